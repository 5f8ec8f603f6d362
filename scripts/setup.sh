# shellcheck shell=sh disable=SC2154
# Finds a Python for launch.py, which does the rest. Sourced by scripts that have set $root to the checkout.

venv=$root/.venv
python=$venv/bin/python

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

is_recent() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
}

# Sets $base_python, to one that can make an environment if there is such a one.
find_python() {
    if [ -n "${SFRPG_PYTHON:-}" ]; then
        is_recent "$SFRPG_PYTHON" || fail "SFRPG_PYTHON is $SFRPG_PYTHON, which is not Python 3.11 or later."
        base_python=$SFRPG_PYTHON
        return
    fi
    base_python=
    for candidate in python3 python3.13 python3.12 python3.11 python3.14 python "$python"; do
        is_recent "$candidate" || continue
        if "$candidate" -c 'import ensurepip, venv' 2>/dev/null; then
            base_python=$candidate
            return
        fi
        base_python=${base_python:-$candidate}
    done
    [ -n "$base_python" ] || fail "SFRPG needs Python 3.11 or later. Install it, or name it in SFRPG_PYTHON."
}

find_python
launcher=$root/scripts/launch.py

prepare_venv() {
    "$base_python" "$launcher" prepare "$@"
}

install_packages() {
    "$base_python" "$launcher" install "$@"
}

explain_packages() {
    "$base_python" "$launcher" explain "$@"
}

# Sets $postgres_bin. Debian and Homebrew keep the server's programs off the PATH.
has_postgres() {
    for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb /usr/libexec/postgresql*/initdb \
        /opt/homebrew/opt/postgresql*/bin/initdb /usr/local/opt/postgresql*/bin/initdb; do
        postgres_bin=${initdb%/*}
        [ ! -x "$initdb" ] || return 0
    done
    return 1
}
