#!/usr/bin/env bash
# Signs a root file system as an update. Usage: bundle.sh ROOT_FILE VERSION KEY_FOLDER BUNDLE
set -euo pipefail

folder=$(mktemp -d "$4.XXXX")
trap 'rm -r "$folder"' EXIT
cp --reflink=auto "$1" "$folder/root.squashfs"
cat >"$folder/manifest.raucm" <<MANIFEST
[update]
$(grep '^compatible=' "$(dirname "$0")/root/etc/rauc/system.conf")
version=$2

[bundle]
format=plain

[image.rootfs]
filename=root.squashfs
MANIFEST
rm -f "$4"
rauc bundle --cert "$3/certificate.pem" --key "$3/key.pem" \
    --mksquashfs-args='-noD -noF -quiet -no-progress' "$folder" "$4"
