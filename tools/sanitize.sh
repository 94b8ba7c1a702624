#!/usr/bin/env bash
# Run the kernels' tests and the fuzzers under AddressSanitizer and UBSan. Needs GCC on Linux.
# By default it takes a few cases of each test. HYPOTHESIS_PROFILE=long takes all, and fuzzes more.
set -euo pipefail
python=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Other tests may be writing bytecode meanwhile.
find src tests setup.py pyproject.toml README.md LICENSE \
    \( -name '*.so' -o -name __pycache__ \) -prune -o -type f -print |
    tar -c --format=posix -T - | tar -x -C "$work"
cd "$work"
checks="-fsanitize=address,undefined -fno-sanitize-recover=all"
LETTERLOOM_OPTIMIZE=-O0 CFLAGS="$checks" LDFLAGS="$checks" \
    "$python" setup.py --quiet build_ext --inplace

export PYTHONPATH=$work/src ASAN_OPTIONS=detect_leaks=0
cases=6
if [[ ${HYPOTHESIS_PROFILE:-} == long ]]; then
    export PYTHONMALLOC=malloc
    cases=0
fi
LD_PRELOAD=$(gcc -print-file-name=libasan.so) "$python" -m pytest -q -n auto -p no:cacheprovider \
    tests/box/test_against_twin.py tests/box/test_batches.py::test_optima_and_measures \
    tests/box/test_layouts.py::test_small_shapes_against_the_twin \
    tests/box/test_layouts.py::test_many_strips_and_batches_against_the_solver \
    tests/square/test_against_twin.py tests/words/test_index.py \
    tests/test_fuzz.py --cases "$cases" --dist loadfile
