# shellcheck shell=sh disable=SC2154
# The virtual environment. Sourced by scripts that have set $root to the checkout.

# shellcheck source=scripts/system.sh
. "$root/scripts/system.sh"

venv=$root/.venv
python=$venv/bin/python

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

can_make_venv() {
    "$1" -c 'import ensurepip, venv' 2>/dev/null
}

# Sets $base_python, to one that can make an environment if there is such a one.
find_python() {
    if [ -n "${SFRPG_PYTHON:-}" ]; then
        is_recent "$SFRPG_PYTHON" || fail "SFRPG_PYTHON is $SFRPG_PYTHON, which is not Python 3.11 or later."
        base_python=$SFRPG_PYTHON
        return
    fi
    base_python=
    for candidate in python3 python3.13 python3.12 python3.11 python3.14 python; do
        is_recent "$candidate" || continue
        if can_make_venv "$candidate"; then
            base_python=$candidate
            return
        fi
        base_python=${base_python:-$candidate}
    done
    [ -n "$base_python" ] || fail "SFRPG needs Python 3.11 or later. Install it, or name it in SFRPG_PYTHON."
}

make_venv() {
    if ! can_make_venv "$base_python"; then
        python_version=$("$base_python" -c 'import sys; print("%d.%d" % sys.version_info[:2])')
        install_packages venv || {
            say "Python $python_version is missing its venv module."
            explain_packages venv
            exit 1
        }
    fi
    say "Making $venv"
    "$base_python" -m venv --clear "$venv"
}

# An environment holds its own path, so a moved one is of no use; nor is one that pip left half done.
venv_is_sound() {
    [ ! -e "$venv/unfinished" ] &&
        { [ ! -e "$venv/stamp" ] || grep -qxF "$root" "$venv/stamp"; } &&
        grep -qF "$venv" "$venv/bin/activate" 2>/dev/null &&
        is_recent "$python" &&
        "$python" -c 'import pip' 2>/dev/null
}

stamp_for() {
    printf '%s\n' "$root" "$1"
    cat "$root/pyproject.toml" "$root/constraints.txt" | cksum
}

is_installed() {
    stamp=$(cat "$venv/stamp" 2>/dev/null) || return 1
    # The second test notices a system upgrade that replaced Python.
    { [ "$stamp" = "$(stamp_for "$1")" ] || [ "$stamp" = "$(stamp_for '.[dev]')" ]; } &&
        "$python" -c 'import waitress' 2>/dev/null
}

pip_install() {
    (cd "$root" && "$python" -m pip install --quiet --disable-pip-version-check -c constraints.txt "$@") ||
        fail "The Python packages could not be installed. Check the network, then run this again."
}

# Takes "." for the app alone, or ".[dev]" for the app and its test tools.
prepare_venv() {
    is_installed "$1" && return
    find_python
    {
        # Two starts at once take turns. The lock lasts as long as this block holds descriptor 9.
        "$base_python" -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)' 2>/dev/null || true
        is_installed "$1" && return
        venv_is_sound || make_venv
        say "Installing the Python packages. Later starts skip this."
        rm -f "$venv/stamp"
        : >"$venv/unfinished"
        # Installed first, because an isolated build would ignore the pins.
        pip_install hatchling editables
        pip_install --no-build-isolation --editable "$1"
        rm "$venv/unfinished"
        stamp_for "$1" >"$venv/stamp"
    } 9<"$root/scripts/setup.sh"
}
