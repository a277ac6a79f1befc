# Sourced by the other scripts, from the top of the checkout.

fail() {
    echo "$*" >&2
    exit 1
}

# The pinned packages have no wheels for a newer Python.
is_supported() {
    "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null
}

find_python() {
    if [ -n "${PYTHON:-}" ]; then
        set -- "$PYTHON"
    else
        set -- python3 python python3.14 python3.13 python3.12 python3.11
    fi
    for candidate; do
        if is_supported "$candidate"; then
            echo "$candidate"
            return
        fi
    done
    fail "Patience Hall needs Python 3.11 to 3.14. Install one, or set PYTHON to its path."
}

# use_venv FILE: puts .venv on the PATH, with the project and FILE's packages installed.
use_venv() {
    if ! is_supported .venv/bin/python || [ ! -e .venv/bin/pip ]; then
        python=$(find_python)
        "$python" -m venv --clear .venv ||
            fail "Cannot make a virtualenv. On Debian and Ubuntu: apt install python3-venv"
    fi
    PATH="$PWD/.venv/bin:$PATH"
    stamp=".venv/$1.installed"
    wanted=$(cat "$1" pyproject.toml | cksum)
    if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
        echo "Installing $1 into .venv" >&2
        python -m pip install --quiet --disable-pip-version-check --only-binary=llvmlite,numba \
            -r "$1" --editable . ||
            fail "Cannot install the packages. Numba has wheels for Linux with glibc (not Alpine)" \
                "and for Apple silicon (not Intel Macs). Elsewhere, use Docker: docs/deployment.md"
        echo "$wanted" >"$stamp"
    fi
}
