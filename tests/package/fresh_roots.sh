#!/usr/bin/env bash
# fresh_roots.sh PACKAGE_FOLDER [readme|editor|library|tarball|windows...]: tries each way in on a system that has
# nothing else.
# It needs root, takes the packages from where this machine does, and leaves its roots in build-roots to be looked at.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
packages=$(realpath "$1")
roots=$root/build-roots
trials=("${@:2}")
((${#trials[@]})) || trials=(editor tarball windows library readme)

make_base() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' 'Created-By: Packages' | sed -n 1p)
    rm -rf "$roots/base.new"
    debootstrap --variant=minbase --include=ca-certificates bookworm "$roots/base.new" "$mirror" >/dev/null
    mv "$roots/base.new" "$roots/base"
}

# in_fresh_root NAME: runs the script on standard input there, with a bare clone at /sightline.git and the packages.
in_fresh_root() {
    local new=$roots/$1
    rm -rf "$new"
    cp -a "$roots/base" "$new"
    git clone --quiet --bare --no-hardlinks "$root" "$new/sightline.git"
    find "$packages" -maxdepth 1 -type f -exec cp -t "$new" {} +
    cat >"$new/trial.sh"
    unshare --mount --pid --fork --mount-proc="$new/proc" sh -c 'mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"' \
        "$new" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive bash -euo pipefail -c '
            install() { apt-get install -y -qq --no-install-recommends "$@" >/dev/null; }
            apt-get update -qq
            source /trial.sh'
}

try_readme() {
    in_fresh_root readme <<'SCRIPT'
install git
git clone --quiet /sightline.git /root/sightline
cd /root/sightline
packaging/dev.sh run
test -s build/camera.png
packaging/dev.sh test
SCRIPT
}

# shows_the_demo TRIAL COMMAND...: the command must open the demo game's window, on a display that is outside the root.
shows_the_demo() {
    xvfb-run --auto-servernum --server-args='-screen 0 1366x768x24 -ac' "$root/tests/package/shows_the_demo.sh" \
        "$roots/$1.png" "${@:2}"
}

# shows_the_demo_in NAME WORD...: the same for a program in that root.
shows_the_demo_in() {
    install -d -m 1777 "$roots/$1/tmp/.X11-unix" /tmp/.X11-unix
    shows_the_demo "$1" unshare --mount --pid --fork --kill-child --mount-proc="$roots/$1/proc" sh -c '
        mount --rbind /dev "$0/dev" && mount --bind /tmp/.X11-unix "$0/tmp/.X11-unix" &&
            exec chroot "$0" env -i HOME=/root LANG=C.UTF-8 DISPLAY="$DISPLAY" "$@"' "$roots/$1" "${@:2}"
}

try_editor() {
    in_fresh_root editor <<'SCRIPT'
install /sightline_*.deb
sightline check /usr/share/sightline/samples --reach
SCRIPT
    shows_the_demo_in editor /usr/bin/sightline /usr/share/sightline/samples/meadow.tmx
}

try_tarball() {
    in_fresh_root tarball <<'SCRIPT'
install xz-utils fonts-dejavu-core fontconfig-config
if dpkg-query --show | grep -E '^(lib)?(qt[56]|x11|xcb|gl1)'; then exit 1; fi
mkdir '/root/моя игра'
tar --extract --file /sightline-*.tar.xz --strip-components=1 -C '/root/моя игра'
cd '/root/моя игра'
bin/sightline check share/sightline/samples --reach
bin/sightline render share/sightline/samples/meadow.tmx /root/meadow.png
SCRIPT
    shows_the_demo_in tarball '/root/моя игра/bin/sightline' '/root/моя игра/share/sightline/samples/meadow.tmx'
}

# A new wine prefix knows nothing of the build, so the zip must bring all of its libraries.
try_windows() (
    export WINEPREFIX=$roots/windows WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
    rm -rf "$WINEPREFIX"
    env -u DISPLAY wineboot --init
    unzip -q "$packages"/sightline-*-windows-x64.zip -d "$WINEPREFIX/drive_c/моя игра"
    cd "$WINEPREFIX/drive_c/моя игра"/sightline-*
    env -u DISPLAY wine sightline.exe check samples --reach
    wineserver --wait
    shows_the_demo windows wine sightline-editor.exe 'samples\meadow.tmx'
    wineserver --kill || true
)

try_library() {
    in_fresh_root library <<'SCRIPT'
install /libsightline-dev_*.deb g++ cmake ninja-build git
git clone --quiet /sightline.git /root/sightline
cd /root
try_consumer() {
    cmake -S sightline/tests/consumer -B "$1" -G Ninja "${@:2}" >/dev/null
    cmake --build "$1" --parallel "$(nproc)" -- --quiet
    "$1/consumer"
}
try_consumer found
dpkg --remove libsightline-dev
install nlohmann-json3-dev
try_consumer fetched -DSIGHTLINE_GIT_URL=file:///sightline.git "-DSIGHTLINE_GIT_TAG=$(git -C sightline rev-parse HEAD)"
if dpkg-query --show | grep -E '^(lib)?qt[56]'; then exit 1; fi
SCRIPT
}

mkdir -p "$roots"
[[ -d $roots/base ]] || make_base
for trial in "${trials[@]}"; do
    echo "== $trial"
    "try_$trial"
done
echo "Passed: ${trials[*]}"
