#!/usr/bin/env bash
# Build the sdist, build a wheel from it, and use that far from the checkout with no compiler.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# This tries the packaging, and the tests try the optimised kernels.
export LETTERLOOM_OPTIMIZE=-O0
"$1" -m build --outdir "$work/dist" . >"$work/log" 2>&1 || { cat "$work/log"; exit 1; }
"$1" -m venv "$work/venv"
cd "$work"
CC=false venv/bin/pip install --quiet dist/*.whl
export LETTERLOOM_CACHE=$work/cache
venv/bin/letterloom box solve AIE-RTK-MUL-BOH --json | grep rhubarb
venv/bin/letterloom square find --top 1 --json | grep hidden
venv/bin/letterloom box draw AIE-RTK-MUL-BOH --out box.png --out box.pdf
venv/bin/letterloom publish site --days 1
test -s site/index.html
