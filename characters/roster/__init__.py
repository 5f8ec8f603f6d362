"""A user's own characters: listing, adding, copying and deleting them."""
