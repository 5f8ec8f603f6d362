"""Record sheets and other documents."""

from characters.drawings import embedded
from characters.printing import attachment, typefaces
from characters.printing.dates import local_day
from characters.printing.document import Document, filename, portrait_of
from characters.printing.layout import CardText, Items, layout_of
from characters.printing.orders import ASKING, SheetOrder, orders_for
from characters.printing.record_sheet import sections_of
from characters.printing.responses import (
    DocumentKey,
    chooser,
    chosen_paper,
    deliver,
    omitted_sections,
    to_document,
)
