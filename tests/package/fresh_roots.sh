#!/usr/bin/env bash
# fresh_roots.sh PACKAGE_FOLDER [readme|editor|library...]: tries each way in on a Debian 12 that has nothing else.
# It needs root, takes the packages from where this machine does, and leaves its roots in build-roots to be looked at.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
packages=$(realpath "$1")
roots=$root/build-roots
trials=("${@:2}")
((${#trials[@]})) || trials=(editor library readme)

make_base() {
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Codename: bookworm' 'Created-By: Packages' | sed -n 1p)
    rm -rf "$roots/base.new"
    debootstrap --variant=minbase --include=ca-certificates bookworm "$roots/base.new" "$mirror" >/dev/null
    mv "$roots/base.new" "$roots/base"
}

# in_fresh_root NAME: runs the script on standard input there, with a bare clone at /sightline.git and the .deb files.
in_fresh_root() {
    local new=$roots/$1
    rm -rf "$new"
    cp -a "$roots/base" "$new"
    git clone --quiet --bare --no-hardlinks "$root" "$new/sightline.git"
    cp "$packages"/*.deb "$new/"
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

try_editor() {
    in_fresh_root editor <<'SCRIPT'
install /sightline_*.deb
demo=/usr/share/sightline/samples/meadow.tmx
sightline render $demo /root/meadow.png
install xvfb xauth xdotool imagemagick
xvfb-run -s '-screen 0 1366x768x24' sh -ec "
    sightline $demo &
    timeout 30 xdotool search --sync --onlyvisible --name meadow.tmx
    sleep 3
    import -window root /root/window.png"
# The demo's grass is all that is green in the window.
convert /root/window.png -fx 'g > r + 0.1 && g > b + 0.1' -format '%[fx:mean > 0.05]' info: | grep -qx 1
SCRIPT
}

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
