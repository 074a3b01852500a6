#!/bin/sh
# Installs what is missing, builds seqkern with its tests, and runs them. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/.."

pipelines/setup.sh test
[ -d .venv ] || python3 -m venv .venv
.venv/bin/pip install --quiet --disable-pip-version-check -r tests/requirements.txt

cmake --preset develop --log-level=WARNING
cmake --build build
cmake --install build --component python --prefix "$(.venv/bin/python -c 'import site; print(site.getsitepackages()[0])')"
ctest --test-dir build --output-on-failure
.venv/bin/pytest "$@"
