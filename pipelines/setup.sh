#!/bin/sh
# Installs the Debian packages that are missing. It uses sudo unless it runs as root.
#
#   pipelines/setup.sh [--prefix FOLDER] [GROUP...]    build (always), test, lint, bench, fuzz, slurm
#
# With --prefix it needs no root: it unpacks them under FOLDER, and FOLDER/activate makes a shell find them.
set -eu

prefix=
if [ "${1:-}" = --prefix ]; then
    mkdir -p "$2"
    prefix=$(cd "$2" && pwd)
    shift 2
fi

packages="g++ cmake ninja-build ccache pkg-config
    libseqan3-dev libeigen3-dev libopenblas-dev libspectra-dev libtbb-dev libdivsufsort-dev libhwy-dev
    zlib1g-dev libarchive-dev libcsv-dev libcli11-dev libfmt-dev nlohmann-json3-dev libxxhash-dev
    libre2-dev libkainjow-mustache-dev"
for group in "$@"; do
    case $group in
        build) ;;
        test) packages="$packages catch2 libsvm-tools python3-venv python3-dev zstd bzip2 xz-utils chromium time dpkg-dev file mcl r-base-core" ;;
        lint) packages="$packages clang-format-19 clang-tidy-19 cppcheck python3-venv" ;;
        fuzz) packages="$packages catch2 clang-19 libclang-rt-19-dev" ;;
        slurm) packages="$packages slurmctld slurmd slurm-client munge iproute2 python3-venv" ;;
        bench) packages="$packages python3-venv time libparasail-dev r-cran-kernlab" ;;
        *) echo "setup.sh: there is no group '$group'; there are build, test, lint, bench, fuzz and slurm" >&2; exit 2 ;;
    esac
done

missing=
for package in $packages; do
    dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
        missing="$missing $package"
done

if [ -n "$prefix" ]; then
    # shellcheck disable=SC2086  # The list is meant to be split.
    exec "$(dirname "$0")/unpack_packages.sh" "$prefix" $missing
fi
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
as_root apt-get update -qq
# shellcheck disable=SC2086  # The list is meant to be split.
as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
