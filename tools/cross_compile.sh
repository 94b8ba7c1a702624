#!/usr/bin/env bash
# Compile the kernels for the platforms that this machine is not, with `zig cc`.
#
#     tools/cross_compile.sh PYTHON [link]
#
# PYTHON has `ziglang`, and has built the kernels in place. Each platform's own Python headers come
# from conda-forge, and the results are left in build/cross/. Zig is Clang: this does not try MSVC.
# `link` makes modules that can be imported, for which Zig first spends minutes on a C runtime.
set -euo pipefail
shopt -s globstar failglob
python=$1
link=${2:-}
version=3.12

compile() {
    local platform=$1 target=$2 headers=$3 suffix=$4 kernel module
    local home=$PWD/build/cross/$platform
    local output=(-shared "${@:5}")
    [[ $link ]] || { output=(-c) suffix=o; }
    [[ -d $home/python ]] || micromamba create --quiet --yes --no-deps --channel conda-forge \
        --platform "$platform" --prefix "$home/python" "python=$version" >/dev/null
    for kernel in src/**/*.pyx; do
        module=$home/${kernel%.pyx}.$suffix
        mkdir -p "$(dirname "$module")"
        "$python" -m ziglang cc -target "$target" "${LETTERLOOM_OPTIMIZE:--O0}" -g0 \
            -fno-sanitize=undefined -ffp-contract=off -Werror=implicit-function-declaration \
            -I "$home/python/$headers" "${kernel%.pyx}.c" -o "$module" "${output[@]}"
    done
    echo "The kernels compile for $target."
}

compile win-64 x86_64-windows-gnu include pyd "build/cross/win-64/python/libs/python${version/./}.lib"
compile osx-arm64 aarch64-macos "include/python$version" so -undefined dynamic_lookup
