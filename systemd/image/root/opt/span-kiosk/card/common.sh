# shellcheck shell=bash disable=SC2034
# What the card's own scripts share.

export PATH=/usr/sbin:/usr/bin
# CARD has links to the partitions, from the initramfs. KIOSK is also seen as /var/lib/span-kiosk.
readonly CARD=/run/span-kiosk-card KIOSK=/data/kiosk SCRATCH=/data/cache/scratch
readonly DROP_INS=/run/systemd/system/span-kiosk.service.d
readonly SPARE=(--config /opt/span-kiosk/card/spare.config --defenv /dev/null)
# It starts small and grows some hundred times, so the sizes are those for a large one.
readonly DATA_FORMAT=(-q -F -t ext4 -T default -b 4096 -i 65536 -J size=32 -m 1 -L span-kiosk-data)

# FOLDER. It is given as an argument, since fw_setenv cuts the lines of a script at 1,024 bytes.
keep_spare() {
    local files
    files=$(tar -cz -C "$1" --mtime=@0 --ignore-failed-read settings.toml pin.json | base64 -w0)
    [[ $files == "$(fw_printenv "${SPARE[@]}" -n files)" ]] || fw_setenv "${SPARE[@]}" files "$files"
}

# FOLDER
take_spare() {
    fw_printenv "${SPARE[@]}" -n files | base64 -d | tar -xz -C "$1"
}
