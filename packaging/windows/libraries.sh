#!/usr/bin/env bash
# Usage: libraries.sh FOLDER
#
# Cross-compiles Qt and the other libraries for Windows from Debian's source packages, and installs them in
# FOLDER/prefix. A run that was interrupted goes on where it stopped, and a finished library is built again only if its
# options or the toolchain change.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
mkdir -p "$1"/{apt/lists/partial,sources,builds,done,prefix/{include,share/cmake,translations}}
cache=$(cd "$1" && pwd)
prefix=$cache/prefix
toolchain=$(grep -v "^#" "$here/mingw.cmake" | cksum)
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# Runs apt-get with lists of its own, so that the machine's configuration needs no `deb-src` line.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack PACKAGE: leaves its source, with Debian's patches, in sources/PACKAGE.
unpack() {
    [[ -d $cache/sources/$1 ]] && return
    if [[ -z ${listed:-} ]]; then
        # shellcheck disable=SC2016 # apt-get fills these in.
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Identifier: Packages' |
            sort -u >"$cache/apt/sources.list"
        source_apt update
        listed=yes
    fi
    local download=$cache/sources/$1.download
    rm -rf "$download"
    mkdir "$download"
    (cd "$download" && source_apt source --download-only "$1" && dpkg-source -x ./*.dsc unpacked >/dev/null)
    mv "$download/unpacked" "$cache/sources/$1"
    rm -r "$download"
}

# library PACKAGE FOLDER [CMAKE OPTION...]: FOLDER has the CMakeLists.txt, and may be relative to the source.
library() {
    local package=$1 build=$cache/builds/$1
    # Other options or another toolchain mean another build.
    local recipe="$toolchain ${*:3}"
    [[ -f $cache/done/$package && $(<"$cache/done/$package") == "$recipe" ]] && return
    echo "Building $package for Windows"
    unpack "$package"
    if [[ ! -f $build/recipe || $(<"$build/recipe") != "$recipe" ]]; then
        rm -rf "$build"
        (cd "$cache/sources/$package" && cmake -S "$2" -B "$build" -G Ninja --no-warn-unused-cli \
            -DCMAKE_TOOLCHAIN_FILE="$cache/mingw.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_INSTALL_PREFIX="$prefix" \
            -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DSOURCE="$PWD" "${@:3}")
        echo "$recipe" >"$build/recipe"
    fi
    cmake --build "$build" --parallel "$(nproc)"
    cmake --install "$build" --strip >/dev/null
    echo "$recipe" >"$cache/done/$package"
    rm -rf "$build"
}

# Qt remembers the path of the toolchain file, and the cache may outlive this checkout.
cmp -s "$here/mingw.cmake" "$cache/mingw.cmake" || cp "$here/mingw.cmake" "$cache"

# These are only headers, which serve any system.
cp -ru /usr/include/{nlohmann,tl} "$prefix/include"
cp -ru /usr/share/cmake/{nlohmann_json,tl-expected} "$prefix/share/cmake"
# So do the translations of Qt's own words.
cp -u /usr/share/qt6/translations/qtbase_*.qm "$prefix/translations"

library fmtlib . -DFMT_DOC=OFF -DFMT_TEST=OFF
library pugixml .
library libzstd build/cmake -DZSTD_BUILD_PROGRAMS=OFF -DZSTD_BUILD_SHARED=OFF -DZSTD_LEGACY_SUPPORT=OFF
for package in libdeflate utf8proc re2 giflib libstb; do
    library "$package" "$here/../cmake/small-libraries" -DPACKAGE="$package"
done

# Debian's own Qt, which has the same version, lends the tools that run during the build.
qt=(-DBUILD_SHARED_LIBS=ON -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake"
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF)
for feature in concurrent dbus direct2d network opengl printsupport sql tabletevent vulkan xml zstd textodfwriter \
    textmarkdownwriter pdf mdiarea wizard calendarwidget lcdnumber tuiotouch; do
    unused+=("-DFEATURE_$feature=OFF")
done
# Qt 6.4 builds one font database only with Direct2D, but would use it without.
if [[ ! -f $cache/done/qt6-base ]]; then
    unpack qt6-base
    integration=$cache/sources/qt6-base/src/plugins/platforms/windows/qwindowsintegration.cpp
    sed -i 's/^#if QT_CONFIG(directwrite3)$/& \&\& QT_CONFIG(direct2d)/' "$integration"
fi
library qt6-base . "${qt[@]}" "${unused[@]}" -DINPUT_opengl=no -DFEATURE_system_zlib=ON
library qt6-imageformats . "${qt[@]}"
