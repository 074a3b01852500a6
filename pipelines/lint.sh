#!/bin/sh
# Runs the formatters' checks and the linters. It needs the build folder and .venv of pipelines/test.sh.
set -eu
cd "$(dirname "$0")/.."

pipelines/setup.sh lint
.venv/bin/pip install --quiet --disable-pip-version-check 'ruff~=0.17.0' 'mypy~=2.5.0'
.venv/bin/ruff format --check .
.venv/bin/ruff check .
git ls-files '*.py' '*.pyi' ':!tests' | xargs .venv/bin/mypy

git ls-files '*.cpp' '*.hpp' | xargs clang-format-19 --dry-run --Werror
# Clang cannot parse SeqAn3's reader, so its one source file gets cppcheck instead.
cppcheck --quiet --error-exitcode=1 --enable=warning,performance,portability --std=c++20 src/io/seqan_reader.cpp
git ls-files '*.cpp' ':!src/io/seqan_reader.cpp' | xargs -n 1 -P "$(nproc)" pipelines/tidy.sh
