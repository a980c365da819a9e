# shellcheck shell=bash
# For the scripts that build for another system. They read it from the top of the checkout.

target_folder=$(realpath -m "${CARGO_TARGET_DIR:-target}")

package_version() {
    cargo pkgid | sed 's/.*[#@]//'
}

# cargo_for TARGET COMMAND ARGUMENTS...
# Uses rustup's target if it can be had, and else builds the standard library from its source.
cargo_for() {
    local target=$1 command=$2 sysroot=$target_folder/sysroot parts=std
    shift 2
    if [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target"; then
        cargo "$command" --locked --target "$target" "$@"
        return
    fi
    [[ -d $sysroot ]] || copy_sysroot_with_source "$sysroot"
    [[ $target != wasm32-* ]] || parts=std,panic_abort
    PATH=$sysroot/bin:$PATH RUSTC=$sysroot/bin/rustc RUSTC_BOOTSTRAP=1 \
        "$sysroot/bin/cargo" "$command" --locked -Zbuild-std=$parts --target "$target" "$@"
}

copy_sysroot_with_source() {
    local own source=$target_folder/rust-src
    own=$(rustc --print sysroot)
    if [[ ! -d $own/lib/rustlib/src ]]; then
        micromamba create --yes --no-deps --prefix "$source" --channel conda-forge \
            "rust-src=$(rustc --version | cut -d' ' -f2)"
    fi
    rm -rf "$1.part"
    mkdir -p "$1.part"
    cp -a "$own"/{bin,lib} "$1.part"
    [[ -d $own/lib/rustlib/src ]] || ln -s "$source/lib/rustlib/src" "$1.part/lib/rustlib/src"
    mv "$1.part" "$1"
}

# Unpacks Debian's arm64 libraries into $arm64_root without installing them, and points cargo there.
prepare_arm64() {
    local work=$target_folder/arm64 package
    arm64_root=$work/root
    scripts/install-tools --only gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
    if [[ ! -d $arm64_root ]]; then
        local apt=(apt-get --quiet -o APT::Architecture=arm64 -o APT::Architectures=arm64
            -o Dir::State::lists="$work/lists" -o Dir::State::status="$work/status"
            -o Dir::Cache="$work/cache" -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)")
        mkdir -p "$work"/{lists/partial,cache/archives/partial,packages}
        : >"$work/status"
        "${apt[@]}" update
        "${apt[@]}" install --yes --download-only --no-install-recommends libasound2 libudev1 \
            libgcc-s1 libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
        for package in "$work"/cache/archives/*.deb; do
            dpkg-deb --extract "$package" "$arm64_root.part"
            dpkg-deb --raw-extract "$package" "$work/packages/$(dpkg-deb --field "$package" Package)"
        done
        mv "$arm64_root.part" "$arm64_root"
    fi
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS="-L $arm64_root/usr/lib/aarch64-linux-gnu"
    export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L $arm64_root"
}

# Makes a prefix in which wine can run the program. Without a display, wine hangs.
prepare_wine() {
    export WINEPREFIX=$target_folder/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
    [[ -d $WINEPREFIX ]] || wineboot --init

    # Wine 8 lacks a library that every Windows since 10 has, and that Rust takes its random numbers from.
    local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -f $library ]] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'SOURCE'
unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *data, unsigned long long size) {
    return SystemFunction036(data, size);
}
SOURCE
}
