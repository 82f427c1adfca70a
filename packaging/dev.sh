#!/usr/bin/env bash
# Sets up, builds, runs and checks Sightline. On Debian it installs the packages that are missing.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
sanitized=$root/build-sanitized
unoptimised=$root/build-sanitized-unoptimised
threaded=$root/build-threads
fuzzing=$root/build-fuzz
program=$build/bin/sightline
packages=$build/packages
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sightline
version=$(sed -n 's/^project(Sightline VERSION \([0-9.]*\).*/\1/p' "$root/CMakeLists.txt")

# These let ccache serve precompiled headers, and share its results between checkouts.
export CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime

build_packages=(
    g++ cmake ninja-build ccache mold pkgconf
    qt6-base-dev qt6-svg-dev qt6-declarative-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev fonts-dejavu-core
    qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    nlohmann-json3-dev libpugixml-dev libdeflate-dev libzstd-dev zlib1g-dev libexpected-dev libfmt-dev libre2-dev
    libutf8proc-dev libgif-dev libstb-dev librapidcheck-dev
)
test_packages=(git python3 xvfb xdotool tiled)
bench_packages=(xvfb tiled libtiled-dev qtbase5-dev)
lint_packages=(git python3 clang clang-format clang-tidy libsdl2-dev libsdl2-image-dev)
sanitizer_packages=(clang libclang-rt-dev llvm)
checker_packages=(python3-pil python3-numpy util-linux tiled)
loader_packages=(tiled love chromium xvfb xauth libgl1-mesa-dri)
node_packages=(nodejs npm)
deb_packages=(dpkg-dev file)
deb_check_packages=(
    git python3-pil lintian appstream desktop-file-utils shared-mime-info man-db zsh libsdl2-dev libsdl2-image-dev
)
docs_packages=(python3 git xvfb xauth xdotool openbox imagemagick)

usage() {
    cat <<'TEXT'
Usage: packaging/dev.sh COMMAND

  run [MAP]      Build, then open MAP or the demo level. With no display, render the camera's view to a PNG.
  test           Build and run the tests.
  build          Build the program, at build/bin/sightline.
  package        Build the editor's and the library's .deb, in build/packages.
  tarball [package|test]
                 Build the tarball for other Linux distributions, in build/packages, and run the tests on its Qt.
  windows [package|test]
                 Cross-compile the zip for Windows, in build/packages, and run the tests under wine. The first run
                 builds Qt, and goes on where it stopped if it is interrupted.
  windows-platform
                 Only compile the code that calls Windows.
  bench [ROW]    Measure speed and memory against Debian's Tiled; `bench --help` has the options.
                 With `--against REV` it builds that revision, and compares every row with it.
  lint           Check all code with clang-format and clang-tidy.
  format         Format all code.
  translations   Add new messages to resources/translations, for Qt Linguist.
  docs           Write the manual's list of keys, its screenshots and its animation anew.
  check-packages Check the packages, and build the consumer and the sample game against them.
  fresh-roots [TRIAL...]
                 Try each way in on a system that has nothing else: readme, editor, library, tarball or windows.
  checkers DIR   Hold the program against the checkers, cases and corpus in DIR.
  loaders [DIR...]
                 Load new maps, and conversions of the fixtures or of the maps in DIR, in Phaser and Excalibur.
                 Then have LÖVE and Phaser draw exported maps.
  kills          Kill the program 200 times while it edits and saves, and check that no work is lost.
  sanitize       Run the core tests under AddressSanitizer and UndefinedBehaviorSanitizer.
  monkey [ACTIONS [SEED]]
                 Send random actions to the window under both sanitizers (100000, from seed 1).
  threads [ACTIONS]
                 Run the core tests, then the monkey (2000 actions), under ThreadSanitizer.
  fuzz [SECONDS [READER...]]
                 Fuzz each reader, or those named, under both sanitizers (600 seconds each).
TEXT
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install PACKAGE...
install() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian; make sure that you have the equivalents of: $*" >&2
        return
    fi
    local missing=() package
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}"
    # Commands may run side by side, but apt cannot.
    as_root flock /var/lib/apt apt-get update -qq
    as_root flock /var/lib/apt env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1
    shift
    install "${build_packages[@]}"
    [[ -f $folder/build.ninja ]] && return
    cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold -DCMAKE_INSTALL_PREFIX=/usr \
        -DSIGHTLINE_BUILD_TESTS=ON -DSIGHTLINE_WARNINGS_AS_ERRORS=ON "$@"
}

# compile FOLDER TARGET...
compile() {
    local folder=$1
    shift
    flock "$folder" cmake --build "$folder" --parallel "$(nproc)" --target "$@"
}

build_targets() {
    configure "$build"
    compile "$build" "$@"
}

# Brings in the benchmark's sources that need Tiled's library.
configure_with_tiled() {
    install "${bench_packages[@]}"
    configure "$build"
    cmake "$build" >/dev/null # The library may have been installed just now.
}

run() {
    build_targets sightline
    # The demo opens from a copy, so that saving it does not change the checkout.
    cp -ru "$root/resources/samples" "$build/"
    local map=${1:-$build/samples/meadow.tmx}
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        exec "$program" "$map"
    fi
    local view
    view=$("$program" camera "$map" --json | sed -E 's/.*"width":([0-9]+).*"height":([0-9]+).*/\1x\2/')
    "$program" render "$map" "$build/camera.png" --camera "$view" --hide-shapes
    echo "There is no display, so the camera's view was rendered to $build/camera.png"
}

package() {
    install "${deb_packages[@]}"
    build_targets installables
    rm -f "$packages"/*.deb
    cpack --config "$build/CPackConfig.cmake"
}

# configure_sanitized FOLDER SANITIZERS [CMAKE OPTION...]
configure_sanitized() {
    install "${sanitizer_packages[@]}"
    configure "$1" -DCMAKE_CXX_COMPILER=clang++ -DSIGHTLINE_WARNINGS_AS_ERRORS=OFF -DCMAKE_EXE_LINKER_FLAGS= \
        -DCMAKE_CXX_FLAGS_RELEASE=-O1 "-DCMAKE_CXX_FLAGS=-gline-tables-only -D_GLIBCXX_ASSERTIONS -Xclang -fno-pch-timestamp \
         -fsanitize=$2 -fno-sanitize-recover=all" "${@:3}"
}

# monkey [ACTIONS [SEED]]: each core plays its share, with seeds of its own.
monkey() {
    local actions=${1:-100000} seed=${2:-1} folder=$sanitized type=Release cores
    cores=$(nproc)
    # Optimising doubles the time of the build, which only a long run wins back.
    ((actions > 10000)) || folder=$unoptimised type=None
    configure_sanitized "$folder" address,undefined -DCMAKE_BUILD_TYPE=$type
    compile "$folder" monkey
    seq "$seed" 1000 $((seed + 1000 * (cores - 1))) |
        xargs -P "$cores" -I SEED "$folder/bin/monkey" --actions $(((actions + cores - 1) / cores)) --seed SEED
}

# threads [ACTIONS]
threads() {
    configure_sanitized "$threaded" thread "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -DSIGHTLINE_THREAD_SANITIZER"
    compile "$threaded" core_tests monkey
    local options="halt_on_error=1 second_deadlock_stack=1 ${TSAN_OPTIONS:-}"
    TSAN_OPTIONS=$options "$threaded/bin/core_tests"
    # Debian's Qt is not instrumented, so the sanitizer would see its allocations and copies but not its locks. The
    # option that prevents this hides races in our own calls of memcpy too, which is why the core tests run without it.
    TSAN_OPTIONS="ignore_noninstrumented_modules=1 $options" "$threaded/bin/monkey" --actions "${1:-2000}"
}

# build_revision_bench REV: builds that revision's benchmark with its own script, in build-against/COMMIT.
build_revision_bench() {
    local commit
    commit=$(git -C "$root" rev-parse --verify "$1^{commit}")
    other_bench=$root/build-against/$commit/build/bin/sightline_bench
    [[ -x $other_bench ]] && return
    mkdir -p "$root/build-against/$commit"
    git -C "$root" archive "$commit" | tar -x -C "$root/build-against/$commit"
    "$root/build-against/$commit/packaging/dev.sh" build sightline_bench
}

# bench [OPTION...]: the value of `--against` is a program if there is such a file, and otherwise a revision.
bench() {
    local options=() option previous='' other_bench
    for option in "$@"; do
        if [[ $previous == --against && ! -f $option ]]; then
            build_revision_bench "$option"
            option=$other_bench
        fi
        options+=("$option")
        previous=$option
    done
    configure_with_tiled
    compile "$build" sightline_bench
    "$build/bin/sightline_bench" "${options[@]}"
}

# fuzz [SECONDS [READER...]]: what a run learns and finds stays in build-fuzz/fuzz/READER.
fuzz() {
    local seconds=${1:-600} readers=("${@:2}") reader
    ((${#readers[@]})) || mapfile -t readers < <(basename -s _fuzzer.cpp "$root"/tests/fuzz/*_fuzzer.cpp)
    configure_sanitized "$fuzzing" address,undefined,fuzzer-no-link -DSIGHTLINE_BUILD_EDITOR=OFF -DSIGHTLINE_BUILD_FUZZERS=ON
    compile "$fuzzing" "${readers[@]/%/_fuzzer}"
    for reader in "${readers[@]}"; do
        mkdir -p "$fuzzing/fuzz/$reader/corpus"
        (cd "$fuzzing/fuzz/$reader" &&
            "$fuzzing/bin/${reader}_fuzzer" -max_total_time="$seconds" -max_len=8192 -timeout=20 -rss_limit_mb=4096 \
                corpus "$root/tests/fixtures" "$root/tests/fuzz/seeds")
    done
}

checkers() {
    install "${checker_packages[@]}"
    build_targets sightline ui_tests
    "$1/tools/check-commands" "$program"
    "$1/tools/check-maps" "$program" "$1/cases"
    # The expected pictures of these three are wrong, so they get every step that compares none:
    # - inputnot/rules.tmx shows markers for an SVG sheet, which Tiled draws as we do once it has Qt's SVG plug-in;
    # - tilemap-v1.tmx shows markers for a tileset that Tiled draws as we do once its path is repaired;
    # - formosa.json lacks its tile objects of size 0, which the case json-unsized-tile-object wants drawn.
    local wrong_pictures='inputnot/rules\.tmx|tilemap-v1\.tmx|formosa\.json'
    "$1/tools/check-maps" "$program" "$1/corpus" --skip "$wrong_pictures"
    "$1/tools/check-maps" "$program" "$1/corpus" --only "$wrong_pictures" --steps save rename tile
    python3 "$root/tests/interchange/differential_test.py" "$program" "$1/corpus"
    if [[ -d $1/projects/automapping ]]; then
        python3 "$root/tests/interchange/automapping_test.py" "$program" "$1/projects/automapping"
    fi
    if [[ -d $1/projects/aseprite ]]; then
        python3 "$root/tests/interchange/aseprite_test.py" "$program" "$1/projects/aseprite"
    fi
    if [[ -d $1/projects/ldtk ]]; then
        "$root/tests/interchange/ldtk_test.py" "$program" "$1/projects/ldtk"
    fi
    SIGHTLINE_MORE_MAPS=$1/corpus "$build/bin/ui_tests" LabelsTest
}

# loaders [DIR...]
loaders() {
    install "${loader_packages[@]}"
    # Debian's npm conflicts with other builds of Node.js, which bring their own.
    command -v npm >/dev/null || install "${node_packages[@]}"
    build_targets sightline new_maps
    local source=$root/tests/interchange/loaders modules=$build/loaders
    mkdir -p "$modules"
    cp "$source"/package{,-lock}.json "$modules"
    (cd "$modules" && npm ci --ignore-scripts --no-audit --no-fund --prefer-offline)
    (($#)) || set -- "$root/tests/fixtures" "$root/resources/samples"
    node "$source/loaders_test.cjs" "$modules" "$build/bin" "$@"
    node "$root/tests/interchange/engines/pixels_test.cjs" "$modules" "$program"
}

docs() {
    install "${docs_packages[@]}"
    build_targets sightline ui_tests
    SIGHTLINE_WRITE_KEYS=1 "$build/bin/ui_tests" CanvasTest theKeyListComesFromTheTable
    "$root/docs/images/screenshots.sh" "$program"
}

sources() {
    git -C "$root" ls-files -z --cached --others --exclude-standard '*.cpp' '*.h'
}

# expect_half [WORD]: `tarball` and `windows` take one of two words, or none.
expect_half() {
    [[ ${1:-test} == package || ${1:-test} == test ]] && return
    usage
    exit 2
}

source "$root/packaging/tarball/commands.sh"
source "$root/packaging/windows/commands.sh"

command=${1:-}
shift || true
case $command in
build) build_targets "${@:-sightline}" ;;
run) run "$@" ;;
test)
    install "${build_packages[@]}" "${test_packages[@]}"
    build_targets all
    ctest --test-dir "$build" --output-on-failure --parallel 2 "$@"
    ;;
kills)
    install "${build_packages[@]}" "${test_packages[@]}"
    build_targets sightline
    python3 "$root/tests/kill/kill_test.py" "$program" "$@"
    ;;
docs) docs ;;
translations) build_targets translations ;;
package) package ;;
tarball) tarball "$@" ;;
windows) windows "$@" ;;
windows-platform) check_windows_platform ;;
check-packages)
    install "${deb_check_packages[@]}"
    package
    "$root/tests/package/check_packages.sh" "$build"
    ;;
fresh-roots)
    install debootstrap git xvfb xauth xdotool openbox imagemagick unzip "${wine_packages[@]}"
    package
    for kind in tarball windows; do
        [[ " ${*:-$kind} " != *" $kind "* ]] || "$0" "$kind" package
    done
    as_root "$root/tests/package/fresh_roots.sh" "$packages" "$@"
    ;;
monkey) monkey "$@" ;;
threads) threads "$@" ;;
bench) bench "$@" ;;
lint)
    install "${lint_packages[@]}"
    configure_with_tiled
    build_targets all
    (cd "$root" && sources | xargs -0 clang-format --dry-run -Werror)
    python3 "$root/.ci/tidy.py" "$build" "$@"
    ;;
checkers) checkers "${1:?name the folder that holds tools, cases and corpus}" ;;
loaders) loaders "$@" ;;
sanitize)
    configure_sanitized "$sanitized" address,undefined
    compile "$sanitized" core_tests
    "$sanitized/bin/core_tests" "$@"
    ;;
fuzz) fuzz "$@" ;;
format)
    install "${lint_packages[@]}"
    (cd "$root" && sources | xargs -0 clang-format -i)
    ;;
*)
    usage
    [[ $command == help || $command == --help ]] || exit 2
    ;;
esac
