#!/bin/sh
# span-kiosk as the exhibit runs it: the same user, settings and data.
set -eu
export SPAN_KIOSK_DATA_DIR=/var/lib/span-kiosk
export SPAN_KIOSK_CONFIG=/var/lib/span-kiosk/settings.toml
export SDL_VIDEODRIVER=kmsdrm SDL_AUDIODRIVER=alsa
program=/opt/span-kiosk/current/bin/span-kiosk

case $(id -un) in
span-kiosk) exec "$program" "$@" ;;
root) exec runuser -u span-kiosk -- "$program" "$@" ;;
*) exec sudo "$0" "$@" ;;
esac
