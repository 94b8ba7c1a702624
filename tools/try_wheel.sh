#!/usr/bin/env bash
# Build a wheel from the sdist, and do the main jobs with it far from the checkout, with no compiler.
#
#     tools/try_wheel.sh PYTHON [lowest]
#
# With `lowest`, everything that builds or runs it is at the lowest version that we declare.
set -euo pipefail
python=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$python" -m venv "$work/venv"
install=("$work/venv/bin/pip" install --quiet)
extras=
if [[ ${2:-} == lowest ]]; then
    "$python" tools/lowest_versions.py >"$work/lowest.txt"
    install+=(--constraint "$work/lowest.txt")
    extras='[dask]'
fi
"${install[@]}" build Cython setuptools

# A copy, so that this build and others beside it cannot touch each other's generated C.
mkdir "$work/source"
find src setup.py pyproject.toml MANIFEST.in README.md LICENSE \
    \( -name '*.c' -o -name '*.so' -o -name '*.egg-info' -o -name __pycache__ \) -prune \
    -o -type f -print | tar -c -T - | tar -x -C "$work/source"
# This tries the packaging, and the tests try the optimised kernels.
LETTERLOOM_OPTIMIZE=-O0 "$work/venv/bin/python" -m build --no-isolation --outdir "$work/dist" \
    "$work/source" >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }

wheel=("$work"/dist/*.whl)
CC=false "${install[@]}" "${wheel[0]}$extras"
"$work/venv/bin/python" tools/main_jobs.py
