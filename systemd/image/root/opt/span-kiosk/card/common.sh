# shellcheck shell=bash disable=SC2034
# What the card's own scripts share.

export PATH=/usr/sbin:/usr/bin
# CARD has links to the partitions, from the initramfs. KIOSK is also seen as /var/lib/span-kiosk.
readonly CARD=/run/span-kiosk-card KIOSK=/data/kiosk SCRATCH=/data/cache/scratch
readonly DROP_INS=/run/systemd/system/span-kiosk.service.d
readonly SPARE=(--config /opt/span-kiosk/card/spare.config --defenv /dev/null)
# It starts small and grows some hundred times, so the sizes are those for a large one.
readonly DATA_FORMAT=(-q -F -t ext4 -T default -b 4096 -i 65536 -J size=32 -m 1 -L span-kiosk-data)
