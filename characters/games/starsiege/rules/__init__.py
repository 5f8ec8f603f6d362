"""StarSiege, with its conversion to Castles & Crusades."""
