"""What a campaign's views and forms share with a character's."""

from characters import portraits
from characters.builder.controls import Control, Option
from characters.builder.game_pages import pages_of
from characters.play.awards import AwardForm
from characters.play.check_form import MAX_SITUATION, MAX_TARGET
from characters.play.dice_form import PlainDiceForm, TypedRollField
from characters.portraits import as_small_picture
from characters.roster.forms import GeneratorForm
from characters.web import rate_limits
from characters.web.errors import refusal_shown_on
from characters.web.fields import AmountField, LineField, LossField, ProseField, WholeCellField, WholeField
from characters.web.file_names import file_stem
from characters.web.http import (
    HtmxRequest,
    address_for_others,
    download,
    is_up_to_date,
    require_get_or_post,
    signed_in_user,
)
from characters.web.lookup import game_named, look_up
from characters.web.markdown import markdown_as_html, plain_as_markdown
from characters.web.paging import PAGE_SIZE, POLL_PARAMETERS, listing, mentions, names_of, page_of, search_in
from characters.web.ship_drawing import ship_drawing
from characters.web.undo import add_undoable_message
