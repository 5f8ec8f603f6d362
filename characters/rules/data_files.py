"""The files in a game's data/ folder."""

import tomllib
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any


def data_file(package: str, name: str) -> Traversable:
    return files(package) / "data" / name


def load_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(data_file(package, f"{name}.toml").read_text(encoding="utf-8"))
