#!/usr/bin/env bash
# screenshots.sh PROGRAM: takes the manual's pictures of the real window, on a display and in a home of its own.
set -euo pipefail

if [[ -z ${SIGHTLINE_OWN_DISPLAY:-} ]]; then
    SIGHTLINE_OWN_DISPLAY=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1366x788x24' "$0" "$@"
fi
program=$(realpath "$1")
images=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$scratch"' EXIT
export HOME=$scratch LANG=C.UTF-8 QT_QPA_PLATFORM=xcb
unset "${!XDG_@}"
openbox &

# start MAP [PREFERENCE...]
start() {
    rm -rf "$HOME/.config/sightline" "$HOME/.local" "$HOME/maps"
    mkdir -p "$HOME/.config/sightline"
    printf '%s\n' '[General]' "${@:2}" >"$HOME/.config/sightline/sightline.conf"
    cp -r "$images/../../resources/samples" "$HOME/maps"
    "$program" "$HOME/maps/$1" 2>/dev/null &
    editor=$!
    timeout 30 xdotool search --sync --onlyvisible --name "$1" >/dev/null
    sleep 2
}

keys() { xdotool key --delay 300 "$@"; }

# click X Y, and drag X Y X Y..., from the window's corner.
click() { drag "$@"; }
drag() {
    local window
    window=$(xdotool getactivewindow)
    xdotool mousemove --window "$window" "$1" "$2" sleep 0.2 mousedown 1
    while shift 2 && (($#)); do
        xdotool sleep 0.1 mousemove --window "$window" "$1" "$2"
    done
    xdotool mouseup 1 sleep 0.5
}

# shoot NAME: the active window.
shoot() {
    sleep 1
    import -window "$(xdotool getactivewindow)" -strip -define png:compression-level=9 "$images/$1.png"
    kill "$editor"
    wait "$editor" || true
}

start meadow.tmx
keys ctrl+p
xdotool type chest
keys Return ctrl+slash
shoot editor

start cavern.tmx objects.names=false
keys F7 F12
sleep 10
keys ctrl+p
xdotool type gem
keys Return 0
shoot routes

start cavern.tmx
keys ctrl+F5
sleep 2
keys ctrl+Tab
shoot rules

start shore.tmx
keys ctrl+F5
sleep 2
shoot set-up

start meadow.tmx view.darkTheme=false view.grid=true objects.names=false
keys F7
click 60 160
keys t
click 1125 695
drag 560 560 620 580 680 560
shoot tiles

start cliffs.tmx objects.names=false
click 60 159
click 1325 220
keys ctrl+e
xdotool mousemove --window "$(xdotool getactivewindow)" 600 300 click --repeat 3 5
drag 330 280 400 280 470 280 470 312 400 312
keys q
click 470 280
shoot live

start meadow.tmx
cp -r "$images/../../examples/scripts" "$HOME/maps/extensions"
keys alt+s c
for line in tiled.activeAsset.layers 'sightline.doors().length' 'tiled.activeAsset.layerAt(9)'; do
    xdotool type "$line"
    keys Return
done
sleep 6
shoot scripts

start meadow.tmx language=ru
keys ctrl+comma ctrl+Tab Tab
xdotool type Ctrl+Shift
shoot preferences
