"""The files in a game's data/ folder."""

import tomllib
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any


def package_of(module: str) -> str:
    """The package of the game whose rules a module is part of."""
    return module.partition(".rules.")[0]


def data_file(module: str, name: str) -> Traversable:
    return files(package_of(module)) / "data" / name


def load_toml(module: str, name: str) -> dict[str, Any]:
    return tomllib.loads(data_file(module, f"{name}.toml").read_text(encoding="utf-8"))
