# shellcheck shell=bash
# The part of dev.sh that builds for Windows.

windows_build=$root/build-windows
windows_libraries=$cache/windows
mingw_packages=(g++-mingw-w64-x86-64-posix)
windows_packages=(libz-mingw-w64-dev dpkg-dev xz-utils perl python3-six unicode-data librsvg2-bin icoutils zip)
wine_packages=(wine wine64 xvfb xauth)

# Compiles the code that calls Windows, which needs none of the cross-compiled libraries but their headers.
check_windows_platform() {
    install "${build_packages[@]}" "${mingw_packages[@]}"
    local headers=$build/portable-headers
    mkdir -p "$headers"
    ln -sf /usr/include/{fmt,tl,libdeflate.h} "$headers"
    (cd "$root" && printf '#include "%s"\n' core/platform/*.cpp core/platform/windows/*.cpp >"$build/windows-platform.cpp")
    ccache x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Wconversion -Werror -Wno-subobject-linkage \
        -I"$root" -I"$root/core/include" -isystem "$headers" -c "$build/windows-platform.cpp" -o "$build/windows-platform.obj"
    echo "core/platform compiles for Windows"
}

configure_windows() {
    install "${build_packages[@]}" "${mingw_packages[@]}" "${windows_packages[@]}"
    "$root/packaging/windows/libraries.sh" "$windows_libraries"
    local prefix=$windows_libraries/prefix
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig
    configure "$windows_build" -DCMAKE_TOOLCHAIN_FILE="$root/packaging/windows/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" \
        -DCMAKE_PREFIX_PATH="$prefix" -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" \
        -DCMAKE_EXE_LINKER_FLAGS= -DSIGHTLINE_INSTALL=OFF -DSIGHTLINE_SCRIPTS=OFF -DSIGHTLINE_SVG=OFF
}

# in_wine COMMAND...: runs it on a display and in a Windows of its own, which finds the build's libraries.
# wine drops the variables whose names begin with QT_, and passes on those that begin with WINEQT_ in their place.
in_wine() {
    local runtime
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    WINEPREFIX=$windows_build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8 \
        WINEPATH="$windows_libraries/prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib" \
        WINEQT_QPA_FONTDIR=/usr/share/fonts/truetype/dejavu xvfb-run --auto-servernum "$@"
}

# windows [package|test]: both, unless one is named.
windows() {
    expect_half "$@"
    configure_windows
    if [[ ${1:-package} == package ]]; then
        compile "$windows_build" sightline sightline-editor
        rm -f "$packages"/*.zip
        "$root/packaging/windows/zip.sh" "$windows_build" "$windows_libraries" "$packages/sightline-$version-windows-x64.zip"
    fi
    if [[ ${1:-test} == test ]]; then
        install "${wine_packages[@]}"
        compile "$windows_build" all
        in_wine sh -c 'wineboot --init && exec "$@"' sh ctest --test-dir "$windows_build" --output-on-failure --parallel 2
    fi
}
