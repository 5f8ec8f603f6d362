"""The wheel carries everything, and the pins cover what the project asks for."""

import re
import sys
import sysconfig
import tomllib
from importlib.metadata import distributions
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.sfrpg_site.cli.processes import CHECKOUT, serving


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    [wheel] = WheelBuilder(str(CHECKOUT)).build(directory=str(folder), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder / "packages")
    return folder / "packages"


def files_in(folder):
    return {
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts and not path.name.startswith(".")
    }


@pytest.mark.parametrize(
    ("source", "target"),
    [("templates", "sfrpg_site/templates"), ("static", "sfrpg_site/static"), ("characters", "characters")],
)
def test_the_wheel_carries_every_file(unpacked, source, target):
    assert files_in(unpacked / target) == files_in(CHECKOUT / source) != set()


def test_the_wheel_serves_from_another_folder(unpacked, tmp_path):
    [distribution] = distributions(path=[str(unpacked)])
    script = distribution.entry_points["sfrpg"]
    # -S ignores the editable install, so that nothing can come from the checkout.
    launch = f"import sys, {script.module} as cli; sys.exit(cli.{script.attr}())"
    command = [sys.executable, "-S", "-c", launch, "serve"]
    python_path = f"{unpacked}:{sysconfig.get_path('purelib')}:{sysconfig.get_path('platlib')}"
    with serving(tmp_path / "data", command, PYTHONPATH=python_path) as server:
        status, page = server.request("/")
        assert status == 200
        assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', page.decode())
        assert any(".css" in asset for asset in assets)
        assert {asset: server.request(asset)[0] for asset in assets} == dict.fromkeys(assets, 200)


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    lines = [line for line in (CHECKOUT / "constraints.txt").read_text().splitlines() if line[:1] != "#"]
    assert [line for line in lines if not re.fullmatch(r"[\w.-]+==[\w.]+", line)] == []
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
    for wanted in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier, wanted
