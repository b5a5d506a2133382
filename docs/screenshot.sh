#!/usr/bin/env bash
# Plays a real game in xterm and saves docs/game.png: the game in play, and its review.
# Needs `wordle` on PATH, and Debian's xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core.
set -euo pipefail
picture=$(cd "$(dirname "$0")" && pwd)/game.png
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1200x900x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY WORDLE_HOME=$scratch LANG=C.UTF-8
unset NO_COLOR WORDLE_THEME WORDLE_KEYBOARD WORDLE_HARD

xterm -fa 'DejaVu Sans Mono' -fs 13 -geometry 70x27+0+0 -b 16 -bg '#121213' -fg '#e8e8e8' \
    -e env COLORTERM=truecolor wordle play --code "$(wordle challenge prism)" &
window=$(xdotool search --sync --onlyvisible --class xterm)
xdotool mousemove 2 2
sleep 1

send() { xdotool type "$1"; sleep "${2:-1}"; }
send $'crate\r'
send $'solid\r'
send $'brisk\r'
send pri
import -window "$window" "$scratch/playing.png"
send $'sm\r'
send r 4
import -window "$window" "$scratch/review.png"
convert "$scratch/playing.png" "$scratch/review.png" +append -strip "$picture"
