"""Where Pango is, on systems that do not find it by themselves.

The scripts run this file, which exits with 0 if Pango is installed. So it imports nothing of the app.
"""

import ctypes
import os
import sys
from pathlib import Path, PureWindowsPath

MAC_FOLDERS = ["/opt/homebrew/lib", "/usr/local/lib", "/opt/local/lib", "/usr/lib"]  # Homebrew and MacPorts
WINDOWS_FOLDERS = [
    r"C:\msys64\ucrt64\bin",
    r"C:\msys64\mingw64\bin",
    r"C:\Program Files\GTK3-Runtime Win64\bin",
]


def search_path(platform: str = sys.platform) -> dict[str, str]:
    """The variables that lead the renderer to Pango. What the host has set comes first."""
    if platform == "darwin":
        name, separator, folders = "DYLD_FALLBACK_LIBRARY_PATH", ":", MAC_FOLDERS
        if homebrew := os.environ.get("HOMEBREW_PREFIX"):
            folders = [f"{homebrew}/lib", *folders]
    elif platform == "win32":
        conda = str(PureWindowsPath(sys.base_prefix, "Library", "bin"))
        name, separator, folders = "WEASYPRINT_DLL_DIRECTORIES", ";", [*WINDOWS_FOLDERS, conda]
    else:
        return {}
    found = {name: separator.join(filter(None, [os.environ.get(name), *folders]))}
    if platform == "win32":  # WeasyPrint finds the names that MSYS2 does not use only on the PATH
        found["PATH"] = f"{found[name]};{os.environ.get('PATH', '')}"
    return found


def is_installed() -> bool:
    if path := next(iter(search_path().values()), None):
        return any(any(Path(folder).glob("*pangoft2-1.0*")) for folder in path.split(os.pathsep))
    try:
        ctypes.CDLL("libpangoft2-1.0.so.0")
    except OSError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(0 if is_installed() else 1)
