"""What happens to a character. Each is sent inside the write's transaction, with the arguments named."""

from django.dispatch import Signal

pre_lock = Signal()  # character. For whatever must be locked before it, so that locks keep one order
pre_copy = Signal()  # original, copy. The copy has no revision yet
post_create = Signal()  # character, author
post_edit = Signal()  # character, author, before (a Revision), after (a Draft, not to be changed)
post_touch = Signal()  # character. Something other than its revision has changed
post_set_deleted = Signal()  # character, author. Also when it is brought back
pre_entry = Signal()  # view (as its author sees it), author, entry. A receiver may refuse it
post_entry = Signal()  # character, author, played (a Draft whose last entry is new)
post_roll = Signal()  # character, rolls. Dice for the build
post_check = Signal()  # character, check. Dice in play
