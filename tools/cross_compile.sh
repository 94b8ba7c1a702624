#!/usr/bin/env bash
# Compile the kernels for the platforms that this machine is not, with `zig cc`.
#
#     tools/cross_compile.sh PYTHON
#
# PYTHON has `ziglang`, and has built the kernels in place. Each platform's own Python headers come
# from conda-forge, and the modules are left in build/cross/. Zig is Clang: this does not try MSVC.
set -euo pipefail
python=$1
version=3.12

compile() {
    local platform=$1 target=$2 headers=$3 suffix=$4 kernel module
    local home=$PWD/build/cross/$platform
    shift 4
    [[ -d $home/python ]] || micromamba create --quiet --yes --no-deps --channel conda-forge \
        --platform "$platform" --prefix "$home/python" "python=$version" >/dev/null
    for kernel in $(git ls-files '*.pyx'); do
        module=$home/${kernel%.pyx}.$suffix
        mkdir -p "$(dirname "$module")"
        "$python" -m ziglang cc -target "$target" -shared "${LETTERLOOM_OPTIMIZE:--O0}" -g0 \
            -fno-sanitize=undefined -ffp-contract=off -Werror=implicit-function-declaration \
            -I "$home/python/$headers" "${kernel%.pyx}.c" -o "$module" "$@"
    done
    echo "The kernels compile for $target."
}

compile win-64 x86_64-windows-gnu include pyd "build/cross/win-64/python/libs/python${version/./}.lib"
compile osx-arm64 aarch64-macos "include/python$version" so -undefined dynamic_lookup
