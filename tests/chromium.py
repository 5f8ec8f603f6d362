import os
import shutil

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def chromium():
    named = os.environ.get("SFRPG_CHROMIUM")
    path = next(filter(None, map(shutil.which, [named] if named else NAMES)), None)
    assert path, "Install Chromium, or name its program in SFRPG_CHROMIUM."
    return path
