#!/usr/bin/env bash
# Plays real games in xterm and saves the README's pictures: demo.gif, game.png and more.png.
# Needs `wordle` on PATH, and Debian's xvfb, xterm, xdotool, imagemagick and fonts-dejavu-core.
set -euo pipefail
docs=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT

Xvfb -displayfd 3 -screen 0 1200x1000x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(<"$scratch/display")
export DISPLAY WORDLE_HOME=$scratch LANG=C.UTF-8
unset LANGUAGE LC_ALL WORDLE_MESSAGES NO_COLOR WORDLE_THEME WORDLE_KEYBOARD WORDLE_HARD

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

# Adds the window to the animation, where it stays for this many hundredths of a second.
frames=()
frame() {
    local name=frame-${#frames[@]}
    snap "$name"
    frames+=(-delay "$1" "$scratch/$name.png")
}
# Types a word letter by letter, and records its tiles as they turn over.
record_guess() {
    for letter in $(fold -w1 <<<"$1"); do
        send "$letter" 0.1
        frame 16
    done
    send $'\r' 0
    for _ in 1 2 3; do frame 10; done
    sleep 1
    frame 90
}

# These games give the stats something to show.
for game in 'crate lemon' 'crate solid bound mound' 'crate slate plate' 'crate chart chair'; do
    tr ' ' '\n' <<<"$game" | wordle play "$(wordle challenge "${game##* }")" >/dev/null
done

open 80x24 play "$(wordle challenge prism)"
frame 80
for word in crate solid brisk prism; do record_guess "$word"; done
frame 250
snap ending
send r 4
frame 500
snap review
close
convert -loop 0 "${frames[@]}" -layers Optimize "$docs/demo.gif"
convert "$scratch"/{ending,review}.png +append -strip "$docs/game.png"

open 80x24 play "$(wordle challenge prism cloud mango shelf)"
guess crate solid cloud nymph
send pri
snap boards
close
WORDLE_MESSAGES=ru open 80x24 play "$(wordle challenge --lang ru книга)"
guess океан линия
snap russian
close
convert "$scratch"/{boards,russian}.png +append -strip "$docs/more.png"
