from tests.campaigns.table.conftest import tam as tam
