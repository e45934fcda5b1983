# shellcheck shell=bash
# What build-aux/run, build-aux/test and .ci/run share: installing packages, building and testing.
# Nothing here changes the working directory, so a caller's relative paths stay valid.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

has_program() {
    command -v "$1" >/dev/null
}

has_apt() {
    has_program apt-get && has_program dpkg-query
}

# is_present PACKAGE PROBE. A copy that dpkg does not know, such as meson from pip, counts too.
is_present() {
    local package=$1 probe=$2
    if has_apt && dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q ' installed$'; then
        return 0
    fi
    case $probe in
    program:*) has_program "${probe#*:}" ;;
    module:*) pkg-config --exists "${probe#*:}" 2>/dev/null ;;
    *) ! has_apt ;;
    esac
}

# missing_packages STAGE…: prints "PACKAGE PROBE" for each package that is needed and absent.
missing_packages() {
    local stage package probe
    while read -r stage package probe; do
        if [[ " $* " == *" $stage "* ]] && ! is_present "$package" "$probe"; then
            echo "$package $probe"
        fi
    done <"$root/build-aux/packages.txt"
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif [[ -t 0 ]]; then
        sudo "$@"
    else
        sudo --non-interactive "$@"
    fi
}

apt_install() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    # One unreachable source fails the update, though the others may hold all that we need.
    as_root "${apt[@]}" update || true
    as_root "${apt[@]}" install --yes --no-install-recommends "$@"
}

# install_packages STAGE…
install_packages() {
    local missing packages package probe
    missing=$(missing_packages "$@")
    [[ -n $missing ]] || return 0

    if ! has_apt; then
        echo "Coregauge needs these. Install them with your package manager, then try again:" >&2
        while read -r package probe; do
            echo "  ${probe/:/ } (Debian calls it $package)" >&2
        done <<<"$missing"
        return 1
    fi

    mapfile -t packages <<<"$(cut -d ' ' -f 1 <<<"$missing")"
    echo "Installing ${packages[*]}" >&2
    if ! { ((EUID == 0)) || has_program sudo; } || ! apt_install "${packages[@]}" >&2; then
        echo "The packages could not be installed. Run this as root, then try again:" >&2
        echo "  apt-get update && apt-get install --no-install-recommends ${packages[*]}" >&2
        return 1
    fi
}

is_configured() {
    [[ -f $1/build.ninja ]]
}

# configure DIRECTORY MESON_OPTION…: options that are not named stay as they are.
configure() {
    local directory=$1
    shift
    if is_configured "$directory"; then
        meson configure "$directory" "$@"
    else
        meson setup "$directory" "$root" "$@"
    fi
}

# run_tests DIRECTORY [MESON_TEST_OPTION…]: ends with the line "N passed, N failed, N skipped".
run_tests() {
    local directory=$1 status=0
    shift
    local log=$directory/meson-logs/testlog.json
    rm -f "$log"
    meson test -C "$directory" --no-rebuild --print-errorlogs "$@" || status=$?
    "$root/build-aux/count-tests" "$log" || status=$?
    return "$status"
}
