#!/bin/sh
# Runs the program's tests under the address and undefined-behaviour sanitizers. It needs pipelines/test.sh's .venv.
set -eu
cd "$(dirname "$0")/.."

pipelines/setup.sh fuzz
cmake --preset sanitize --log-level=WARNING
cmake --build build-fuzz
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
ctest --test-dir build-fuzz --output-on-failure
SEQKERN_PROGRAM=$PWD/build-fuzz/seqkern .venv/bin/pytest -m 'not memory' --ignore tests/python --ignore tests/test_install.py "$@"
