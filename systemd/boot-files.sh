# shellcheck shell=bash
# The installer's edits to cmdline.txt and config.txt, and how it chooses them. A function that
# reads or writes them takes their folder first. It needs common.sh.

readonly COPY_SUFFIX=.before-span-kiosk
readonly BLOCK_START='# span-kiosk: begin' BLOCK_END='# span-kiosk: end'
readonly VIDEO_NOTE='# Any video= in cmdline.txt is there by choice.'

# Says what is wrong, and fails, if the files are not fit to edit.
check_boot_files() {
    if [[ ! -f $1/config.txt ]]; then
        echo "$1/config.txt is missing."
    elif [[ $(grep -c '[^[:space:]]' "$1/cmdline.txt") != 1 ]] || ! grep -q 'root=' "$1/cmdline.txt"; then
        echo "$1/cmdline.txt should be one line that names root=."
    elif [[ $(grep -c "^$BLOCK_START" "$1/config.txt") != $(grep -c "^$BLOCK_END" "$1/config.txt") ]]; then
        echo "$1/config.txt has only one of the lines '$BLOCK_START' and '$BLOCK_END'."
    else
        return 0
    fi
    return 1
}

# FOLDER VIDEO RTC. VIDEO is a mode, none or keep. RTC is a chip or none.
edit_boot_files() {
    local options=("${KERNEL_OPTIONS[@]}") names=("${KERNEL_OPTIONS[@]%%=*}") words
    [[ $2 == keep ]] || names=(video "${names[@]}")
    [[ $2 == keep || $2 == none ]] || options=("video=$2" "${options[@]}")
    mapfile -t words < <(_options_of "$1/cmdline.txt" -v "${names[@]}")
    _rewrite "$1/cmdline.txt" "${words[*]} ${options[*]}"

    local rest block=("$BLOCK_START" "$VIDEO_NOTE" '[all]' disable_splash=1)
    rest=$(_config_without_block "$1")
    grep -q '^dtoverlay=vc4-kms-v3d' <<<"$rest" || block+=(dtoverlay=vc4-kms-v3d)
    [[ $3 == none ]] || block+=(dtparam=i2c_arm=on "dtoverlay=i2c-rtc,$3")
    _rewrite "$1/config.txt" "$(printf '%s\n' "$rest" '' "${block[@]}" "$BLOCK_END")"
}

# Takes out only the installer's edits: the copies may name a root partition that has since changed.
revert_boot_files() {
    local names=(video "${KERNEL_OPTIONS[@]%%=*}") words
    if [[ -f $1/cmdline.txt$COPY_SUFFIX ]]; then
        mapfile -t words < <(
            _options_of "$1/cmdline.txt" -v "${names[@]}"
            _options_of "$1/cmdline.txt$COPY_SUFFIX" -- "${names[@]}"
        )
        _rewrite "$1/cmdline.txt" "${words[*]}"
    fi
    if grep -q "^$BLOCK_START" "$1/config.txt"; then
        _rewrite "$1/config.txt" "$(_config_without_block "$1")"
    fi
}

# FOLDER DRM_FOLDER. The kiosk chooses among a screen's own modes, so none is forced here.
#
# The first release wrote a line such as video=HDMI-A-1:1920x1080@60D, which lit that port even with
# no screen on it. That line goes. If its size was not the automatic one, someone chose it, and so
# it stays without the D. Any other video= is someone's own, and is kept.
choose_video() {
    local line port size own_size
    line=$(_options_of "$1/cmdline.txt" -- video)
    if [[ -z $line ]]; then
        echo none
    elif [[ $line =~ ^video=(HDMI-A-[0-9]):([0-9]+x[0-9]+)@60D$ ]] && _is_from_first_release "$1" "$line"; then
        port=${BASH_REMATCH[1]} size=${BASH_REMATCH[2]}
        own_size=$(_sizes_listed "$2" "$port" | sed -n 1p)
        if [[ $size == 1920x1080 || $size == "${own_size:-$size}" ]]; then echo none; else echo "$port:$size@60"; fi
    else
        echo keep
    fi
}

# FOLDER DRM_FOLDER VIDEO
explain_video() {
    local before size=${3#*:} listed
    before=$(_options_of "$1/cmdline.txt" -- video)
    case $3 in
    keep) echo "  Keeping $before." ;;
    none) echo "  ${before:+Removing $before. }The kiosk chooses among the screen's own modes." ;;
    *)
        echo "  Video mode: $3."
        size=${size%%[!0-9x]*} listed=$(_sizes_listed "$2" "${3%%:*}")
        grep -qx "$size" <<<"$listed" || echo "  No screen on ${3%%:*} lists $size, so it may stay dark."
        ;;
    esac
}

# FOLDER LINE
_is_from_first_release() {
    [[ -f $1/cmdline.txt$COPY_SUFFIX ]] && ! grep -qF -- "$2" "$1/cmdline.txt$COPY_SUFFIX" &&
        ! grep -q "^$VIDEO_NOTE" "$1/config.txt"
}

# DRM_FOLDER PORT. The screen's own size comes first. A port that is only forced on has no EDID.
_sizes_listed() {
    local output
    for output in "$1"/card*-"$2"; do
        [[ ! -f $output/edid || $(wc -c <"$output/edid") == 0 ]] || cat "$output/modes"
    done
}

# Other chips share its address, so check the bits that a DS3231 always reads as zero: three in its
# status register and six in its temperature. Its month is never zero. I2C is off on a new card.
ds3231_answers() {
    local month status fraction
    [[ -e /sys/bus/i2c/devices/i2c-1 ]] || dtparam i2c_arm=on || return
    modprobe i2c-dev && udevadm settle &&
        month=$(i2cget -y 1 0x68 0x05) &&
        status=$(i2cget -y 1 0x68 0x0f) &&
        fraction=$(i2cget -y 1 0x68 0x12) &&
        ((month & 0x1f && !(status & 0x70) && !(fraction & 0x3f)))
} &>/dev/null

# The clock chip that an earlier run enabled, if any.
enabled_rtc() {
    tr -d '\r' <"$1/config.txt" | sed -n "/^$BLOCK_START/,/^$BLOCK_END/s/^dtoverlay=i2c-rtc,//p"
}

# FILE FLAG NAME...: the options with (--) or without (-v) these names, one a line.
_options_of() {
    local file=$1 flag=$2 IFS='|'
    shift 2
    tr -s '[:space:]' '\n' <"$file" | grep . | grep -E "$flag" "^($*)(=|\$)" || true
}

# Lines added after the block were under its [all], so they get one of their own.
_config_without_block() {
    tr -d '\r' <"$1/config.txt" | sed -e "/^$BLOCK_END/{\$!a [all]" -e '}' -e "/^$BLOCK_START/,/^$BLOCK_END/d"
}

# Keeps a copy of the file as first found. A power cut leaves the old text or the new.
_rewrite() {
    [[ $(<"$1") != "$2" ]] || return 0
    if [[ ${dry_run:-} ]]; then
        echo "  would edit $1, and keep a copy:"
        diff "$1" - <<<"$2" | sed -n 's/^[<>]/    &/p' || true
        return
    fi
    [[ -e $1$COPY_SUFFIX ]] || cp "$1" "$1$COPY_SUFFIX"
    printf '%s\n' "$2" >"$1.new"
    sync "$1.new" "$1$COPY_SUFFIX"
    mv "$1.new" "$1"
    sync "$(dirname "$1")"
}
