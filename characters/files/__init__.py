"""Characters that travel: exporting, importing and copying as text."""
