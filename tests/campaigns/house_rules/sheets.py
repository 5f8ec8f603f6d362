"""Reading spreadsheets without a campaign."""

from campaigns.house_rules.spreadsheets.rows import ImportTarget
from campaigns.house_rules.spreadsheets.upload import SheetUpload
from characters.games.starflight.rules.catalogue import Catalogue


def built_in(section, model=Catalogue):
    catalogue = model.built_in()
    return ImportTarget(model.sections()[section], catalogue, catalogue.by_key(section))


def read(to, content):
    data = content.encode() if isinstance(content, str) else content
    return list(SheetUpload(to, data, {}).entries().values())


def gear(content):
    return read(built_in("equipment"), content)
