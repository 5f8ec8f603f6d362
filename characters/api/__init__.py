"""With `characters.models`, all that `campaigns` may import of this app."""
