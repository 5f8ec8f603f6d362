"""Record sheets and other documents."""

from characters.printing import attachment, typefaces
from characters.printing.document import Document, filename, portrait_of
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
