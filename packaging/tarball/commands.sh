# shellcheck shell=bash
# The part of dev.sh that makes the tarball for other Linux distributions.

tarball_build=$root/build-tarball
conda=$cache/tarball/conda
# The system root decides the oldest C library that the program runs on. conda-forge's Qt needs that one too.
conda_packages=(
    gxx_linux-64 sysroot_linux-64=2.28 qt6-main libgl-devel patchelf
    fmt nlohmann_json pugixml cpp-expected libdeflate zstd zlib libutf8proc re2 giflib rapidcheck
)

# Makes the environment of conda-forge's compiler and libraries, and then configures the build with it.
configure_tarball() {
    install "${build_packages[@]}" python3 xz-utils
    local compilers=(-DCMAKE_C_COMPILER="$conda/bin/x86_64-conda-linux-gnu-gcc"
        -DCMAKE_CXX_COMPILER="$conda/bin/x86_64-conda-linux-gnu-g++")
    if [[ ! -f $conda/lib/pkgconfig/stb.pc ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "The tarball is built with conda-forge's packages. Install micromamba, and run this again." >&2
            exit 2
        fi
        [[ -x $conda/bin/patchelf ]] ||
            micromamba create --yes --quiet --prefix "$conda" --override-channels --channel conda-forge "${conda_packages[@]}"
        # conda-forge has no stb, which is one header.
        cmake -S "$root/packaging/cmake/small-libraries" -B "$cache/tarball/stb" --fresh -G Ninja "${compilers[@]}" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_INSTALL_PREFIX="$conda" \
            -DPACKAGE=libstb -DSOURCE=/usr/include/stb
        cmake --build "$cache/tarball/stb" --target install
    fi
    export PKG_CONFIG_LIBDIR=$conda/lib/pkgconfig
    configure "$tarball_build" "${compilers[1]}" -DCMAKE_PREFIX_PATH="$conda" -DCMAKE_IGNORE_PREFIX_PATH='/usr;/' \
        -DCMAKE_INSTALL_PREFIX=/usr/local -DCMAKE_EXE_LINKER_FLAGS="-Wl,--as-needed,-rpath-link,$conda/lib" \
        -DCMAKE_BUILD_RPATH="$conda/lib" -DSIGHTLINE_WARNINGS_AS_ERRORS=OFF
}

# tarball [package|test]: both, unless one is named.
tarball() {
    expect_half "$@"
    configure_tarball
    if [[ ${1:-package} == package ]]; then
        local name=sightline-$version-linux-x86_64
        compile "$tarball_build" installables
        rm -rf "${tarball_build:?}/$name"
        cmake --install "$tarball_build" --component editor --strip --prefix "$tarball_build/$name" >/dev/null
        "$root/packaging/tarball/bundle.py" "$conda" "$tarball_build/$name"
        mkdir -p "$packages"
        rm -f "$packages"/*.tar.xz
        tar --create --use-compress-program='xz -T0 -3' --owner=0 --group=0 --file "$packages/$name.tar.xz" \
            -C "$tarball_build" "$name"
        echo "Wrote $packages/$name.tar.xz"
    fi
    if [[ ${1:-test} == test ]]; then
        install "${test_packages[@]}"
        compile "$tarball_build" all
        ctest --test-dir "$tarball_build" --output-on-failure --parallel 2
    fi
}
