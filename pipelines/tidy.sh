#!/bin/sh
# Runs clang-tidy on one source file, unless it has passed with the same content, headers and checks.
set -eu
source=$1
passed=${XDG_CACHE_HOME:-$HOME/.cache}/seqkern-tidy

object=$(ninja -C build -t query "$PWD/$source" | grep -m 1 '\.o$')
# shellcheck disable=SC2086  # Splitting drops the indentation.
key=$(ninja -C build -t deps $object | sed -n 's/^    //p' |
    xargs cat "$source" .clang-tidy tests/.clang-tidy CMakeLists.txt | sha256sum | cut -c 1-64)
[ -e "$passed/$key" ] && exit 0

# SeqAn3 accepts only GCC 10 or later, which Clang can pose as.
case $source in *seqan*) as_gcc=--extra-arg=-fgnuc-version=10 ;; *) as_gcc= ;; esac
log=$(clang-tidy-19 -p build --quiet --extra-arg=-w $as_gcc "$source" 2>&1) ||
    { echo "$log"; exit 1; }
mkdir -p "$passed"
touch "$passed/$key"
