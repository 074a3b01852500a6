#!/bin/sh
# The sanitize preset's compiler launcher. Clang cannot compile SeqAn3, so GCC takes those files, without sanitizers.
case "$*" in
    *src/io/seqan_reader.cpp* | *src/kernel/seqan_tables.cpp*) ;;
    *) exec ccache "$@" ;;
esac
shift
for argument; do
    shift
    case $argument in -fsanitize* | -fno-sanitize* | -fgnuc-version*) ;; *) set -- "$@" "$argument" ;; esac
done
exec ccache g++ "$@"
