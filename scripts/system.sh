# shellcheck shell=sh disable=SC2154
# What pip cannot supply: finding it, and installing it or saying how. Sourced by setup.sh.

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

manager=
for candidate in apt-get dnf pacman apk zypper brew; do
    if has "$candidate"; then
        manager=$candidate
        break
    fi
done

if [ "$manager" = brew ]; then
    # macOS does not look in Homebrew's folder for libraries.
    DYLD_FALLBACK_LIBRARY_PATH=$(brew --prefix)/lib:${DYLD_FALLBACK_LIBRARY_PATH:-/usr/local/lib:/usr/lib}
    export DYLD_FALLBACK_LIBRARY_PATH
fi

has_pango() {
    "$python" - 2>/dev/null <<'PYTHON'
import ctypes, sys
ctypes.CDLL("libpangoft2-1.0.dylib" if sys.platform == "darwin" else "libpangoft2-1.0.so.0")
PYTHON
}

has_chromium() {
    [ -z "${SFRPG_CHROMIUM:-}" ] || return 0
    has chromium-headless-shell || has chromium || has chromium-browser || has google-chrome && return
    [ "$(uname)" = Darwin ] || return 1
    for app in Chromium "Google Chrome"; do
        if [ -x "/Applications/$app.app/Contents/MacOS/$app" ]; then
            export SFRPG_CHROMIUM="/Applications/$app.app/Contents/MacOS/$app"
            return
        fi
    done
    return 1
}

has_poppler() {
    has pdftoppm && has pdftotext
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

package_names() {
    case $manager:$1 in
        apt-get:pango) echo libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 ;;
        apk:pango) echo pango harfbuzz-subset font-dejavu ;;
        zypper:pango) echo libpango-1_0-0 libharfbuzz-subset0 ;;
        apt-get:poppler | dnf:poppler | apk:poppler) echo poppler-utils ;;
        zypper:poppler) echo poppler-tools ;;
        dnf:postgres | zypper:postgres) echo postgresql-server ;;
        *:postgres) echo postgresql ;;
        brew:chromium) echo google-chrome ;;
        apt-get:venv) echo "python$python_version-venv" ;;
        pacman:venv | brew:venv) echo python ;;
        *:venv) echo python3 ;;
        *) echo "$1" ;;
    esac
}

# Prints the line that installs the needs (pango, chromium, poppler, postgres, venv), each command after $1.
install_line() {
    prefix=$1
    shift
    names=
    for need; do names="$names $(package_names "$need")"; done
    case $manager in
        apt-get) echo "${prefix}apt-get update && ${prefix}apt-get install -y$names" ;;
        dnf) echo "${prefix}dnf install -y$names" ;;
        pacman) echo "${prefix}pacman -S --needed --noconfirm$names" ;;
        apk) echo "${prefix}apk add$names" ;;
        zypper) echo "${prefix}zypper --non-interactive install$names" ;;
        brew) echo "brew install$names" ;;
    esac
}

# Never asks for a password. Homebrew refuses root, so its line is only ever printed.
install_packages() {
    case $manager in '' | brew) return 1 ;; esac
    if [ "$(id -u)" = 0 ]; then
        elevate=
    elif sudo -n true 2>/dev/null; then
        elevate="sudo -n"
    else
        return 1
    fi
    line=$(install_line "" "$@")
    say "Installing system packages: $line"
    $elevate env DEBIAN_FRONTEND=noninteractive sh -c "$line" </dev/null >&2
}

explain_packages() {
    if [ -z "$manager" ]; then
        say "Install these with your system's package manager: $*"
    elif [ "$(id -u)" = 0 ]; then
        say "To install: $(install_line "" "$@")"
    else
        say "To install: $(install_line "sudo " "$@")"
    fi
}
