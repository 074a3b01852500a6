#!/bin/sh
# Runs the main job, away from the checkout, from a wheel and from `pip install` of the last commit.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
"$root/pipelines/setup.sh" test
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -r "$root/data" .

python3 -m venv venv
venv/bin/pip wheel --quiet --no-deps "$root" --wheel-dir wheels
for source in wheels/*.whl "git+file://$root"; do
    venv/bin/pip install --quiet "$source"
    venv/bin/seqkern train data/proteins.fasta --labels data/families.tsv --no-cache --quiet -o model
    venv/bin/python -c 'import seqkern as s; assert s.load("model").predict(s.read_fasta("data/queries.fasta"))[0] == "ThrRS"'
    echo "$source works"
    venv/bin/pip uninstall --quiet --yes seqkern
done
