from tests.campaigns.table.conftest import dice_show as dice_show
from tests.campaigns.table.conftest import tam as tam
