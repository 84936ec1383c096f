# Builds for Windows and checks macOS on Debian. Other scripts source it.
# shellcheck shell=bash

export windows=x86_64-pc-windows-gnu
cache="${XDG_CACHE_HOME:-$HOME/.cache}/minesweeper"

# cross TARGET COMMAND ARGUMENTS...: cargo, with rustup's standard library for the target if that
# is installed, and otherwise with one that is built from conda-forge's copy of its source.
cross() {
    local target=$1 command=$2 version
    shift 2
    if [[ -d "$(rustc --print sysroot)/lib/rustlib/$target" ]]; then
        cargo "$command" --locked --target "$target" "$@"
        return
    fi
    version=$(rustc --version | cut -d' ' -f2)
    local prefix="$cache/rust-src-$version"
    if [[ ! -d "$prefix/lib" ]]; then
        micromamba create -y -q -p "$prefix" -c conda-forge --no-deps "rust-src=$version"
    fi
    # The macro crates are built again whenever RUSTC_BOOTSTRAP changes, and after them all of Bevy,
    # so this build keeps its intermediate files apart.
    CARGO_BUILD_BUILD_DIR="$cache/build-std" \
        RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT="$prefix/lib/rustlib/src/rust/library" \
        cargo "$command" --locked --target "$target" -Zbuild-std=std,panic_unwind "$@"
}

# Makes `wine` and `cross "$windows" test` able to run the program.
prepare_wine() {
    export WINEPREFIX="$cache/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine LC_ALL=C.UTF-8
    mkdir -p "$cache"
    wine wineboot --init
    # Rust's standard library needs this function, which Wine 8 has only under an older name.
    printf 'EXPORTS\nProcessPrng=advapi32.SystemFunction036\n' >"$cache/prng.def"
    x86_64-w64-mingw32-gcc -shared "$cache/prng.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
}
