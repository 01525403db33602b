# shellcheck shell=bash
# The read-only system: what one root partition holds, and what an update brings.

# Every version must agree on it, since the data outlives them.
readonly ACCOUNT_ID=900

# TREE WHEEL
assemble_root() {
    step "Putting the system together"
    local tree=$1
    copy_tree "$BASE/debian" "$tree"
    mkdir -p "$tree"{"$PROGRAM","$BOOT",/data,/usr/lib/modules,/tmp/wheels}
    cp -a "$BASE/libraries" "$tree$PROGRAM/a"
    cp -a "$BASE/kernel/doc/." "$tree/usr/share/doc"
    cp "$2" "$tree/tmp/wheels"
    install_wheels "$tree"

    cp -r "$SYSTEMD" "$tree/tmp/systemd"
    run() { inside "$tree" "$@"; }
    run groupadd --system --gid "$ACCOUNT_ID" "$ACCOUNT"
    run useradd --system --no-create-home --home-dir "$DATA" --shell /usr/sbin/nologin \
        --uid "$ACCOUNT_ID" --gid "$ACCOUNT_ID" "$ACCOUNT"
    # shellcheck disable=SC2317 # make_account calls these, and must not ask the host.
    (
        id() { run id "$@"; }
        getent() { run getent "$@"; }
        make_account
    )
    install_files /tmp/systemd a
    cp -r --no-preserve=mode "$IMAGE/root/." "$tree"
    chmod 755 "$tree$PROGRAM"/card/{init,care}
    install -m 644 "$KEYS/certificate.pem" "$tree/etc/rauc/keyring.pem"
    printf '[Service]\nEnvironment=SPAN_KIOSK_CARD=%s\n' "$VERSION" |
        install -D -m 644 /dev/stdin "$tree/etc/systemd/system/span-kiosk.service.d/card.conf"
    run systemctl --quiet enable span-kiosk{.service,-probation.timer,-spare.path,-spare.service}
    # Upkeep for a system that changes, which would only wake in the middle of a game.
    run systemctl --quiet mask {apt-daily,apt-daily-upgrade,dpkg-db-backup,e2scrub_all,fstrim}.timer \
        e2scrub_reap.service
    forget_builder "$tree"
}

# TREE
forget_builder() {
    rm -rf "$1"/{tmp/*,root/.cache,var/{log,cache/apt,lib/apt/lists}/*,var/lib/dbus/machine-id} \
        "$1"/etc/{resolv.conf,apt/sources.list,apt/apt.conf.d/*mmdebstrap} \
        "$1"/var/lib/systemd/random-seed
    : >"$1/etc/machine-id"
    # Or systemd would rebuild its caches at every start.
    touch -d '1 minute ago' "$1/usr"
    touch "$1"/{etc,var}/.updated
}
