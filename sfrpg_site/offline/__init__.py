"""The app on a home screen, and the copies of sheets that open with no connection."""
