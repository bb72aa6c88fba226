#!/usr/bin/env bash
# The part of `scripts/platforms windows` that needs a display: under-wine.sh PROGRAM DEVICE_TESTS FOLDER
set -euo pipefail
program=$(realpath "$1") tests=$(realpath "$2") out=$3
export LC_ALL=C.UTF-8
# Wine 8's DirectX 12 opens, but compiles no shader of ours. So it serves only to show that the window gets past it.
export WGPU_BACKEND=vulkan

openbox 2>/dev/null &
trap 'wineserver --kill; kill %1' EXIT

# Passes if the text on stdin holds this pattern.
expect() {
  local text
  text=$(cat)
  grep -Eq "$2" <<<"$text" && echo "ok: $1" && return
  printf 'FAILED: %s\n%s\n' "$1" "$text" >&2
  return 1
}

# Repeats a command until it passes, for a minute at most.
wait_for() {
  for _ in {1..120}; do
    "${@:2}" && echo "ok: $1" && return
    sleep 0.5
  done
  import -window root "$out/windows-failure.png"
  echo "FAILED: $1; the screen is in $out/windows-failure.png" >&2
  return 1
}

# A second drive, like a memory stick.
stick=$out/stick
rm -rf "$stick" "$WINEPREFIX"/drive_c/users/*/AppData/*/celltower
mkdir -p "$stick/Übung 3"
ln -sfn "$stick" "$WINEPREFIX/dosdevices/e:"
cd "$stick/Übung 3"
celltower() { wine "$program" "$@"; }

wrestool --list "$program" | expect 'it has an icon' group_icon
celltower doctor | tee /dev/stderr | expect 'doctor' 'both kernels agree'
for engine in gpu cpu hashlife; do
  celltower life run r-pentomino -g 1103 --engine $engine --json | expect "life run on $engine" '"population": ?116\b'
done
celltower hanoi solve --discs 10 --json | expect 'hanoi solve' '\b1023\b'
celltower life identify pulsar | expect 'life identify' 'period 3'

file='E:\Übung 3\größer als.rle'
celltower life run glider -g 0 -o "$file" >/dev/null
celltower life run "$file" -g 4 --json | expect 'a path with a drive, spaces and umlauts' '"population": ?5\b'
celltower life run pulsar -g 0 -o "$file" >/dev/null
celltower life run 'größer als.rle' -g 1 -o 'e:/Übung 3/größer als.rle' >/dev/null
celltower life run "$file" -g 0 --json | expect 'saving over a file, and over the one that was read' '"population": ?56\b'
find . -type f | wc -l | expect 'no temporary file is left' '^1$'
{ celltower life run glider -g 0 -o 'Q:\lost.rle' 2>&1 || true; } | expect 'a missing drive is named' 'Q:.*does not exist'
celltower hanoi render --discs 4 --resolution 320x180 -o 'E:\Übung 3\türme.png' >/dev/null
identify türme.png | expect 'hanoi render' 'PNG 320x180'

size() { xwininfo -name celltower 2>/dev/null | sed -n 's/^ *\(Width\|Height\): //p' | paste -sd x; }
has_size() { [[ $(size) == "$1" ]]; }
is_drawn() { (($(import -window root -crop 1000x500+50+100 -format %k info:) > 100)); }
has_changed() { ! cmp -s 'größer als.rle' ../before.rle; }

cp 'größer als.rle' ../before.rle
WGPU_BACKEND=dx12,vulkan celltower life "$file" --engine gpu --lang en 2>"$out/windows-window.log" &
window=$!
wait_for 'the window draws' is_drawn
sleep 3
import -window root "$out/windows-life.png"
expect 'it has got past DirectX 12, and says so' 'DirectX 12 has failed, so Vulkan is used' <"$out/windows-window.log"
xdotool key space Home sleep 2 mousemove 200 650 click 1 sleep 1 key ctrl+s
wait_for 'Ctrl + S saves over the file' has_changed
celltower life run "$file" -g 0 --json | expect 'the saved board has the new cell' '"population": ?57\b'
xdotool key ctrl+o sleep 2
import -window root "$out/windows-open.png"
# A double click on the title bar maximises the window.
xdotool key Escape mousemove 400 10 click --repeat 2 1 sleep 3
maximised=$(size)
expect 'the window is maximised' '^1400x8' <<<"$maximised"
xdotool key F3 F5
wait_for 'F5 fills the screen' has_size 1400x900
sleep 2
import -window root "$out/windows-hanoi.png"
xdotool key Escape
wait_for 'Esc leaves it maximised' has_size "$maximised"
xdotool key alt+F4
wait $window
cat "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/celltower/config/settings.json | expect 'closing saves' '"hanoi"'

# `start` gives the program a console of its own, as a double click does.
double_click() { wine start /wait "$(winepath --windows "$program")" "$@"; }
has_one_window() { [[ $(xprop -root _NET_CLIENT_LIST) =~ \#\ 0x[0-9a-f]+$ ]]; }
double_click &
wait_for 'a double click opens the window' is_drawn
wait_for 'and leaves no console' has_one_window
xdotool search --onlyvisible --name '^celltower$' windowactivate --sync key alt+F4
wait $!
echo 'no pattern' >broken.rle
double_click broken.rle &
wait_for 'an error after a double click is shown in a box' xdotool search --onlyvisible --name '^celltower$'
sleep 1
import -window root "$out/windows-error.png"
xdotool key Return
wait $! || true

wine "$tests" conformance:: --skip open_gl
