#!/bin/sh
# Installs what is missing, builds seqkern, and classifies the example proteins into results/.
set -eu
cd "$(dirname "$0")/.."

pipelines/setup.sh
cmake --preset release --log-level=WARNING
cmake --build build --target seqkern_cli

build/seqkern evaluate data/proteins.fasta --labels data/families.tsv -k substring -C 1,10,100 \
    -o results
build/seqkern train data/proteins.fasta --labels data/families.tsv -k substring -C 1,10,100 \
    -o results/families.model
build/seqkern predict results/families.model data/queries.fasta -o results/queries.tsv

awk -F '\t' 'NR == 1 { for (i = 1; i <= NF; i++) if ($i == "accuracy") column = i }
    END { printf "\nHeld-out accuracy over 5 folds: %.3f\n", $column }' results/metrics.tsv
echo "The outputs are in $PWD/results:"
ls results
