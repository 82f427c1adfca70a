#!/usr/bin/env bash
# Sets up, builds, runs and checks Sightline. On Debian it installs the packages that are missing.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build=$root/build
sanitized=$root/build-sanitized
program=$build/bin/sightline

build_packages=(
    g++ cmake ninja-build ccache mold pkgconf
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-image-formats-plugins libgl-dev fonts-dejavu-core
    nlohmann-json3-dev libpugixml-dev libdeflate-dev libzstd-dev zlib1g-dev libexpected-dev libfmt-dev libre2-dev
    libutf8proc-dev libgif-dev librapidcheck-dev
)
test_packages=(git python3 xvfb xdotool tiled)
bench_packages=(tiled libtiled-dev qtbase5-dev)
lint_packages=(git python3 clang clang-format clang-tidy)
sanitizer_packages=(clang libclang-rt-dev llvm)
checker_packages=(python3-pil python3-numpy util-linux)

usage() {
    cat <<'TEXT'
Usage: packaging/dev.sh COMMAND

  run [MAP]      Build, then open MAP or the demo level. With no display, render the camera's view to a PNG.
  test           Build and run the tests.
  build          Build the program, at build/bin/sightline.
  bench [ROW]    Measure speed and memory against Debian's Tiled; `bench --help` has the options.
  lint           Check all code with clang-format and clang-tidy.
  format         Format all code.
  docs           Write the manual's list of keys and its animation anew.
  checkers DIR   Hold the program against the checkers, cases and corpus in DIR.
  kills          Kill the program 200 times while it edits and saves, and check that no work is lost.
  sanitize       Run the core tests under AddressSanitizer and UndefinedBehaviorSanitizer.
  fuzz [SECONDS [READER...]]
                 Fuzz each reader, or those named, under both sanitizers (600 seconds each).
TEXT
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
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# configure FOLDER [CMAKE OPTION...]
configure() {
    local folder=$1
    shift
    install "${build_packages[@]}"
    [[ -f $folder/build.ninja ]] && return
    cmake -S "$root" -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE=-O2 \
        -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold \
        -DSIGHTLINE_WARNINGS_AS_ERRORS=ON "$@"
}

# compile FOLDER TARGET...
compile() {
    local folder=$1
    shift
    # These let ccache serve precompiled headers, and share its results between checkouts.
    CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime \
        cmake --build "$folder" --parallel "$(nproc)" --target "$@"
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

build_sanitized() {
    install "${sanitizer_packages[@]}"
    configure "$sanitized" -DCMAKE_CXX_COMPILER=clang++ -DSIGHTLINE_BUILD_EDITOR=OFF -DSIGHTLINE_BUILD_FUZZERS=ON \
        -DSIGHTLINE_WARNINGS_AS_ERRORS=OFF -DCMAKE_EXE_LINKER_FLAGS= \
        "-DCMAKE_CXX_FLAGS_RELEASE=-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS -Xclang -fno-pch-timestamp \
         -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all"
    compile "$sanitized" "$@"
}

# fuzz [SECONDS [READER...]]: what a run learns and finds stays in build-sanitized/fuzz/READER.
fuzz() {
    local seconds=${1:-600} readers=("${@:2}") reader
    ((${#readers[@]})) || mapfile -t readers < <(basename -s _fuzzer.cpp "$root"/tests/fuzz/*_fuzzer.cpp)
    build_sanitized "${readers[@]/%/_fuzzer}"
    for reader in "${readers[@]}"; do
        mkdir -p "$sanitized/fuzz/$reader/corpus"
        (cd "$sanitized/fuzz/$reader" &&
            "$sanitized/bin/${reader}_fuzzer" -max_total_time="$seconds" -max_len=8192 -timeout=20 -rss_limit_mb=4096 \
                corpus "$root/tests/fixtures" "$root/tests/fuzz/seeds")
    done
}

checkers() {
    install "${checker_packages[@]}"
    build_targets sightline
    "$1/tools/check-commands" "$program"
    "$1/tools/check-maps" "$program" "$1/cases"
    # The expected pictures of these three are wrong, so they get every step that compares none:
    # - inputnot/rules.tmx shows markers for an SVG sheet, which Tiled draws as we do once it has Qt's SVG plug-in;
    # - tilemap-v1.tmx shows markers for a tileset that Tiled draws as we do once its path is repaired;
    # - formosa.json lacks its tile objects of size 0, which the case json-unsized-tile-object wants drawn.
    local wrong_pictures='inputnot/rules\.tmx|tilemap-v1\.tmx|formosa\.json'
    "$1/tools/check-maps" "$program" "$1/corpus" --skip "$wrong_pictures"
    "$1/tools/check-maps" "$program" "$1/corpus" --only "$wrong_pictures" --steps save rename tile
}

docs() {
    build_targets sightline ui_tests
    SIGHTLINE_KEYS_PAGE=$root/docs/keys.md "$build/bin/ui_tests" CanvasTest theKeyListComesFromTheTable
    "$program" play "$root/resources/samples/cliffs.tmx" --inputs "$root/docs/images/play.inputs" \
        --record "$root/docs/images/play.gif" --fps 20
}

sources() {
    git -C "$root" ls-files -z --cached --others --exclude-standard '*.cpp' '*.h'
}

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
bench)
    configure_with_tiled
    compile "$build" sightline_bench
    "$build/bin/sightline_bench" "$@"
    ;;
lint)
    install "${lint_packages[@]}"
    configure_with_tiled
    build_targets all
    (cd "$root" && sources | xargs -0 clang-format --dry-run -Werror)
    python3 "$root/.ci/tidy.py" "$build" "$@"
    ;;
checkers) checkers "${1:?name the folder that holds tools, cases and corpus}" ;;
sanitize)
    build_sanitized core_tests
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
