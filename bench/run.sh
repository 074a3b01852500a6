#!/bin/sh
# Builds seqkern, installs its peers, and runs one of the benchmarks of docs/benchmarks.md.
#
#   bench/run.sh speed|accuracy|scale DATA_FOLDER [ROW...]
set -eu
[ $# -ge 2 ] || { echo "usage: $0 speed|accuracy|scale DATA_FOLDER [ROW...]" >&2; exit 2; }
root=$(cd "$(dirname "$0")/.." && pwd)
benchmark=$1
shift

"$root/pipelines/setup.sh" bench
(cd "$root" && cmake --preset release --log-level=WARNING && cmake --build build --target seqkern_cli) >&2
[ -d "$root/.venv" ] || python3 -m venv "$root/.venv"
"$root/.venv/bin/pip" install --quiet --disable-pip-version-check -r "$root/bench/requirements.txt"
# FastSK asks for a pybind11 too old for this Python, so it is built with the one just installed.
[ "$benchmark" != speed ] || "$root/.venv/bin/pip" install --quiet --disable-pip-version-check --no-build-isolation fastsk
exec "$root/.venv/bin/python" "$root/bench/$benchmark.py" "$@"
