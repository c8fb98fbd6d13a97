#!/bin/sh
# Makes .venv, installs the pinned dependencies and calls gem-cascade. `./build.sh --help` lists the commands.
set -eu
cd "$(dirname "$0")"

fail() { echo "$1" >&2; exit 1; }

is_new_enough() { "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

# Windows lays a venv out differently.
venv_python() { if [ -d .venv/Scripts ]; then echo .venv/Scripts/python.exe; else echo .venv/bin/python; fi; }

make_venv() {
    for python in python3 python3.15 python3.14 python3.13 python3.12 python3.11 python py; do
        is_new_enough "$python" || continue
        rm -rf .venv
        "$python" -m venv .venv >/dev/null 2>&1 && return
        rm -rf .venv
        fail "Python's venv module is missing: install it (Debian: python3-venv)."
    done
    fail "Python 3.11 or later is needed: install it from https://www.python.org."
}

[ $# -gt 0 ] || set -- build
case $1 in
    test | bench) wanted='.[dev]' stamp=.venv/installed-dev ;;
    server) wanted='.[server]' stamp=.venv/installed-server ;;
    *) wanted=. stamp=.venv/installed ;;
esac

is_new_enough "$(venv_python)" || make_venv
if ! cmp -s pyproject.toml "$stamp"; then
    echo "Installing Python packages into .venv" >&2
    # The pins' own dependencies may drop a system's wheels, and an older one needs no compiler.
    "$(venv_python)" -m pip install --quiet --disable-pip-version-check --prefer-binary --editable "$wanted" >&2 ||
        fail "The Python packages could not be installed: see pip's message above."
    cp pyproject.toml .venv/installed
    cp pyproject.toml "$stamp"
fi
exec "$(venv_python)" -m game "$@"
