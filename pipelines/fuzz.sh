#!/bin/sh
# Fuzzes the parsers under the sanitizers. What it finds is left in build-fuzz/work/.
#
#   pipelines/fuzz.sh [SECONDS [TARGET...]]    300 seconds for each target, unless told otherwise
set -eu
cd "$(dirname "$0")/.."
root=$PWD
seconds=${1:-300}
[ $# -eq 0 ] || shift
[ $# -gt 0 ] || set -- sequences tables expression model cache npy shard

pipelines/setup.sh fuzz
cmake --preset sanitize --log-level=WARNING
cmake --build build-fuzz --target fuzzer seqkern_cli

mkdir -p build-fuzz/work && cd build-fuzz/work
mkdir -p sequences tables expression model cache npy shard
printf '; title\n>a b\nACDEF GHIKL 10\nxx-*\r\n>b\nKLM\n' > sequences/fasta
printf 'ID   A\nAC   P1;\nSQ   SEQUENCE\n     ACDEF\n//\n' > sequences/flat
printf 'id,seq,label\na,"ACD",x\nb,KLM,y\n' > sequences/table
for padding in '' ' ' '  '; do
    printf 'task;id;label;split\nt;a;1,5;train\nt;1;y;test\n%s' "$padding" > "tables/tasks${#padding}"
    printf 'id\tx\ty\na\t1\t2\n1\t3\t4e2\n%s' "$padding" > "tables/vectors${#padding}"
    printf '1 1:2 5:3\n-1 2:1\n%s' "$padding" > "tables/libsvm${#padding}"
    printf 'id,text\na,Some words\n%s' "$padding" > "tables/text${#padding}"
done
printf '0.5*la(beta=0.5)*(mismatch(k=3,m=1)+rbf(wd(shift=2),gamma=1))+gappy(m=2)+subsequence(k=2)' > expression/strings
printf 'substring(weights=[[AC,1]],alphabet=[IL,DE])+gaussian(covariance=[[1,0],[0,2]])+matern(nu=2.2)' > expression/tables
cp "$root"/tests/stored/*/*.model model/
../seqkern gram "$root/data/toy/pair.fasta" --cache seeds --quiet -o npy/pair.npy
../seqkern gram "$root/data/toy/pair.fasta" --shard 1/1 --quiet -o shard/pair
cp seeds/*/* cache/

printf '%s\n' "$@" | xargs -P "$(nproc)" -I {} env SEQKERN_FUZZ_TARGET={} sh -c \
    '../tests/fuzzer {} -max_total_time="$1" -timeout=30 -artifact_prefix={}- > {}.log 2>&1; s=$?; echo "{}: $(tail -n 1 {}.log)"; exit $s' _ "$seconds"
