#!/usr/bin/env bash
# Plays real games in xterm and saves the README's pictures, game.png and more.png.
# Needs `wordle` on PATH, and Debian's xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core.
set -euo pipefail
docs=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1200x1000x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY WORDLE_HOME=$scratch LANG=C.UTF-8
unset NO_COLOR WORDLE_THEME WORDLE_KEYBOARD WORDLE_HARD

open() {
    xterm -fa 'DejaVu Sans Mono' -fs 12 -geometry "$1+0+0" -b 16 -bg '#121213' -fg '#e8e8e8' \
        -e env COLORTERM=truecolor wordle "${@:2}" &
    window=$(xdotool search --sync --onlyvisible --pid $!)
    xdotool mousemove 2 2
    sleep 1
}
send() { xdotool type --delay 40 "$1"; sleep "${2:-1}"; }
guess() { for word; do send "$word"$'\r'; done; }
snap() { import -window "$window" "$scratch/$1.png"; }
close() { kill $!; wait $! || true; }

open 76x36 play "$(wordle challenge prism)"
guess crate solid brisk
send pri
snap playing
guess sm
send r 4
snap review
close
convert "$scratch"/{playing,review}.png +append -strip "$docs/game.png"

open 80x24 play "$(wordle challenge prism cloud mango shelf)"
guess crate solid cloud nymph
send pri
snap boards
close
open 72x24 play "$(wordle challenge --lang ru книга)"
guess океан линия
snap russian
close
convert "$scratch"/{boards,russian}.png +append -strip "$docs/more.png"
