# shellcheck shell=bash disable=SC2034
# What the installer and the card image share. Each brings its own `run` and `step`.

readonly ACCOUNT=span-kiosk PROGRAM=/opt/span-kiosk DATA=/var/lib/span-kiosk BOOT=/boot/firmware
readonly DEVICE_GROUPS=(audio dialout gpio input render video)
# A console that never blanks and says little, and a restart after a kernel panic.
readonly KERNEL_OPTIONS=(consoleblank=0 quiet logo.nologo panic=10)
# Mode, file in this folder, and where it goes.
readonly FILES=(
    "644 span-kiosk.service /etc/systemd/system/span-kiosk.service"
    "644 span-kiosk-console.service /etc/systemd/system/span-kiosk-console.service"
    "644 span-kiosk-screen.service /etc/systemd/system/span-kiosk-screen.service"
    "644 screen.py $PROGRAM/screen.py"
    "644 gpu.py $PROGRAM/gpu.py"
    "644 console.py $PROGRAM/console.py"
    "644 getty.conf /etc/systemd/system/getty@.service.d/60-span-kiosk.conf"
    "644 udisks.conf /etc/systemd/system/udisks2.service.d/60-span-kiosk.conf"
    "644 manager.conf /etc/systemd/system.conf.d/60-span-kiosk.conf"
    "644 logind.conf /etc/systemd/logind.conf.d/60-span-kiosk.conf"
    "644 journald.conf /etc/systemd/journald.conf.d/60-span-kiosk.conf"
    "644 modules.conf /etc/modules-load.d/60-span-kiosk.conf"
    "644 tmpfiles.conf /etc/tmpfiles.d/60-span-kiosk.conf"
    "644 udev.rules /etc/udev/rules.d/71-span-kiosk.rules"
    "644 polkit.rules /etc/polkit-1/rules.d/60-span-kiosk.rules"
    "755 span-kiosk.sh /usr/local/bin/span-kiosk"
)

make_account() {
    step "Making the user $ACCOUNT"
    local group
    id "$ACCOUNT" &>/dev/null || run useradd --system --user-group --no-create-home \
        --home-dir "$DATA" --shell /usr/sbin/nologin "$ACCOUNT"
    for group in "${DEVICE_GROUPS[@]}"; do
        getent group "$group" >/dev/null || run groupadd --system "$group"
    done
    run usermod --append --groups "$(IFS=, && echo "${DEVICE_GROUPS[*]}")" "$ACCOUNT"
    run install -d -m 750 "$DATA"
    run chown -R "$ACCOUNT:" "$DATA"
}

# FOLDER ENVIRONMENT: where FILES are, and the one in $PROGRAM that is to run.
install_files() {
    local entry mode name place
    for entry in "${FILES[@]}"; do
        read -r mode name place <<<"$entry"
        run install -D -m "$mode" "$1/$name" "$place"
    done
    run sync
    run ln -sfn "$2" "$PROGRAM/current"
    # Under /etc this name can be an alias of reboot.target, which mask refuses to replace.
    run ln -sfn /dev/null /etc/systemd/system/ctrl-alt-del.target
}
