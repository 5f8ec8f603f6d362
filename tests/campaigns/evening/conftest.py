from tests.campaigns.table.conftest import dice_show as dice_show
