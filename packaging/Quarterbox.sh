#!/bin/sh
# A port for RetroPie (~/RetroPie/roms/ports) or Batocera (/userdata/roms/ports).
# Put the program in a folder named quarterbox beside this script, or install it.
# Select and Start together return to the front end.

folder=$(cd "$(dirname "$0")" && pwd)/quarterbox
program=$folder/quarterbox
[ -x "$program" ] || program=quarterbox
set -- "$program" --fullscreen --data-dir "$folder/data" "$@"

# RetroPie runs its ports on a bare console, where cage provides the display.
if [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
    # cage 0.1.4 will not start without an Xwayland, though the game never uses it.
    export WLR_XWAYLAND=/bin/true
    set -- cage -d -- "$@"
fi
exec "$@"
