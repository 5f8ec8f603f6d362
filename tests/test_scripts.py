"""scripts/run and scripts/test on a pretend machine, whose pip and package manager only keep a log."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parents[1]
APT_PANGO = "apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"

# The launcher runs in a real Python, which takes the pretend one for itself.
AS_PRETEND_PYTHON = """
import os, sys
_, sys._base_executable, *sys.argv = sys.argv
sys.path[0] = os.path.dirname(__file__ := sys.argv[0])
exec(open(__file__).read())
"""
PYTHON = f"""
case "$*" in
    *launch.py*) exec '{sys.executable}' -S -c '{AS_PRETEND_PYTHON}' "$0" "$@" ;;
    *"(3, 11)"*) [ ! -e "$MACHINE/old-python" ] ;;
    *ensurepip*) [ ! -e "$MACHINE/no-venv" ] ;;
    -c*) ;;
    *pango.py) [ ! -e "$MACHINE/no-pango" ] ;;
    "-m venv"*)
        echo venv >>"$MACHINE/log"
        rm -rf "$4" && mkdir -p "$4/bin" && ln -s "$0" "$4/bin/python" && echo "$4" >"$4/bin/activate" ;;
    "-m pip"*) echo "pip $*" >>"$MACHINE/log"; [ ! -e "$MACHINE/offline" ] ;;
    *) printf '%s\\n' "$PWD" "$@" ;;
esac
"""
MANAGER = """
echo "${0##*/} $*" >>"$MACHINE/log"
[ ! -e "$MACHINE/offline" ] && rm -f "$MACHINE/no-pango" "$MACHINE/no-venv"
"""


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.checkout = folder / "my games" / "sfrpg"
        self.bin = folder / "bin"
        self.bin.mkdir()
        shutil.copytree(CHECKOUT / "scripts", self.checkout / "scripts")
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(CHECKOUT / name, self.checkout)
        for name in ("dirname", "env", "ln", "mkdir", "rm", "sh", "true"):
            (self.bin / name).symlink_to(shutil.which(name))
        for name in ("chromium", "pdftoppm", "pdftotext"):
            self.program(name, "")
        self.program("python3", PYTHON)
        self.program("id", "echo 1000")

    def program(self, name, body):
        (self.bin / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.bin / name).chmod(0o755)

    def state(self, *names):
        for name in ("old-python", "no-venv", "no-pango", "offline"):
            (self.folder / name).unlink(missing_ok=True)
        for name in names:
            (self.folder / name).touch()

    def run(self, script, *arguments):
        (self.folder / "log").write_text("")
        result = subprocess.run(
            [self.checkout / "scripts" / script, *arguments],
            cwd=self.folder,
            env={"PATH": str(self.bin), "MACHINE": str(self.folder)},
            capture_output=True,
            text=True,
            timeout=30,
        )
        self.log = (self.folder / "log").read_text().splitlines()
        return result


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_run_installs_the_pins_and_serves_from_the_current_folder(machine):
    result = machine.run("run", "--port", "8123")
    command = str(machine.checkout / ".venv/bin/sfrpg")
    assert result.stdout.splitlines() == [str(machine.folder), command, "serve", "--port", "8123"]
    assert machine.log[0] == "venv"
    assert all("-c constraints.txt" in line for line in machine.log[1:])
    assert machine.log[-1].endswith("--editable .")


def test_a_second_start_installs_nothing(machine):
    machine.run("run")
    assert machine.run("run").stderr == ""
    assert machine.log == []


def test_the_test_tools_are_added_once_and_serve_both_scripts(machine):
    machine.run("run")
    machine.run("test")
    assert "venv" not in machine.log
    assert machine.log[-1].endswith("--editable .[dev]")
    for script in ("run", "test"):
        assert machine.run(script).returncode == 0
        assert machine.log == []


@pytest.mark.parametrize("name", ["pyproject.toml", "constraints.txt"])
def test_changed_dependencies_are_installed(machine, name):
    machine.run("run")
    (machine.checkout / name).write_text("changed")
    machine.run("run")
    assert machine.log[-1].endswith("--editable .")


def test_a_moved_checkout_gets_a_new_environment(machine):
    machine.run("run")
    machine.checkout = machine.checkout.rename(machine.folder / "moved")
    assert machine.run("run").returncode == 0
    assert machine.log[0] == "venv"


def test_a_folder_with_an_accent_is_found_in_any_code_page(machine):
    machine.checkout = machine.checkout.rename(machine.folder / "José")
    machine.run("run")
    (packages := machine.checkout / ".venv/Lib/site-packages").mkdir(parents=True)  # as on Windows
    (packages / "_sfrpg.pth").write_text(str(machine.checkout), encoding="utf-8")
    machine.run("test")
    program = f"{(packages / '_sfrpg.pth').read_text(encoding='ascii')}print(sys.path[-1])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == f"{machine.checkout}\n"


def test_a_failed_install_starts_afresh(machine):
    machine.state("offline")
    result = machine.run("run")
    assert (result.returncode, result.stdout) == (1, "")
    assert "could not be installed" in result.stderr
    machine.state()
    assert machine.run("run").returncode == 0
    assert machine.log[0] == "venv"


def test_an_old_python_is_explained(machine):
    machine.state("old-python")
    result = machine.run("run")
    assert result.returncode == 1
    assert "needs Python 3.11 or later" in result.stderr


def test_a_newer_python_is_found_beside_an_old_default(machine):
    machine.program("python3", "exit 1")
    machine.program("python3.12", PYTHON)
    assert machine.run("run").returncode == 0


def test_a_missing_venv_module_gets_the_line_for_that_python(machine):
    machine.program("apt-get", MANAGER)
    machine.state("no-venv")
    result = machine.run("run")
    assert result.returncode == 1
    package = f"python3.{sys.version_info.minor}-venv"
    assert result.stderr.endswith(f"sudo apt-get update && sudo apt-get install -y {package}\n")


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", f"sudo apt-get update && sudo {APT_PANGO} chromium poppler-utils"),
        ("dnf", "sudo dnf install -y pango chromium poppler-utils"),
        ("pacman", "sudo pacman -S --needed --noconfirm pango chromium poppler"),
        ("apk", "sudo apk add pango harfbuzz-subset font-dejavu chromium poppler-utils"),
        (
            "zypper",
            "sudo zypper --non-interactive install libpango-1_0-0 libharfbuzz-subset0 chromium poppler-tools",
        ),
        ("brew", "brew install pango google-chrome poppler"),
        ("unknown", "pango chromium poppler"),
    ],
)
def test_without_rights_the_tests_stop_with_the_line_to_run(machine, manager, line):
    machine.program(manager, MANAGER)
    machine.program("sudo", "exit 1")
    machine.state("no-pango")
    (machine.bin / "chromium").unlink()
    (machine.bin / "pdftoppm").unlink()
    result = machine.run("test")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith(f": {line}\n")
    assert not any(entry.startswith(manager) for entry in machine.log)


@pytest.mark.parametrize(("name", "body"), [("id", "echo 0"), ("sudo", 'shift; exec "$@"')])
def test_root_or_passwordless_sudo_installs_what_is_missing(machine, name, body):
    machine.program("apt-get", MANAGER)
    machine.program(name, body)
    machine.state("no-pango")
    assert machine.run("test").returncode == 0
    assert machine.log[-2:] == ["apt-get update", APT_PANGO]


def test_the_headless_shell_is_tried_before_the_whole_browser(machine):
    machine.program("apt-get", MANAGER)
    machine.program("id", "echo 0")
    (machine.bin / "chromium").unlink()
    machine.run("test")
    installs = [entry for entry in machine.log if entry.startswith("apt-get install")]
    assert installs == ["apt-get install -y chromium-headless-shell", "apt-get install -y chromium"]


def test_run_serves_without_pango_and_tries_to_install_it_only_once(machine):
    machine.program("apt-get", MANAGER)
    machine.program("id", "echo 0")
    machine.run("run")
    machine.state("no-pango", "offline")
    for expected_log in (["apt-get update"], []):
        result = machine.run("run")
        assert result.stdout.endswith("serve\n")
        assert APT_PANGO in result.stderr
        assert machine.log == expected_log


@pytest.mark.parametrize(
    ("manager", "package"), [("apt-get", "postgresql"), ("dnf", "postgresql-server"), ("brew", "postgresql")]
)
def test_a_missing_postgres_gets_the_line_to_run(machine, manager, package):
    machine.program(manager, MANAGER)
    with (machine.checkout / "scripts/setup.sh").open("a") as script:
        script.write("has_postgres() { false; }\n")  # it looks beyond the pretend machine's PATH
    result = machine.run("test-postgres")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.endswith(f" {package}\n")


@pytest.mark.parametrize(
    ("arguments", "workers"),
    [([], ["-n", "2"]), (["-q"], ["-n", "2"]), (["-n0"], []), (["-k", "a or b"], []), (["scripts::x"], [])],
)
def test_the_whole_suite_runs_on_two_cores(machine, arguments, workers):
    result = machine.run("test", *arguments)
    assert result.stdout.splitlines() == [str(machine.checkout), "-m", "pytest", *workers, *arguments]
