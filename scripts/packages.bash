# shellcheck shell=bash
# What scripts/run, scripts/test and .ci/run share. Everything they say goes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev make autoconf automake libtool pkg-config uthash-dev libjansson-dev
    libyajl-dev libzip-dev libnanopb-dev)
# shellcheck disable=SC2034 # for the scripts that source this
test_packages=("${build_packages[@]}" check g++ gperf python3-pytest python3-dev python3-numpy
    groff-base)

# Installs those of the given Debian packages that are missing. Elsewhere, configure names them.
install_missing() {
    command -v dpkg-query >/dev/null || return 0
    local missing sudo=()
    mapfile -t missing < <(comm -23 <(printf '%s\n' "$@" | sort -u) \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null |
            sed -n 's/^installed //p' | sort -u))
    ((${#missing[@]})) || return 0
    echo "Installing missing Debian packages: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq </dev/null >&2
    quietly "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends "${missing[@]}"
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        printf '%s\n' "$output" >&2
        return 1
    }
}

# build_in FOLDER [CONFIGURE ARGUMENT]...: configures the folder if need be, and builds in it.
build_in() {
    local folder=$1
    shift
    if [[ ! -f $folder/Makefile ]]; then
        echo "Building in ${folder#"$root"/}/" >&2
        [[ -x $root/configure ]] || quietly "$root/autogen.sh"
        mkdir -p "$folder"
        (cd "$folder" && quietly "$root/configure" "$@")
    fi
    quietly make -C "$folder" -j "$(getconf _NPROCESSORS_ONLN)"
}
