#!/bin/sh
# Starts a one-node Slurm on loopback, in a network namespace of its own, and runs both workflows on it.
# It kills one job midway, and checks that the merged matrix is still that of a single run. Run it as root,
# after pipelines/test.sh.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
if [ "${1:-}" != inside ]; then
    "$root/pipelines/setup.sh" slurm
    exec unshare --net "$0" inside
fi
ip link set lo up
ip address add 127.0.0.2/8 dev lo

work=$(mktemp -d)
daemons=
# shellcheck disable=SC2086  # The list is meant to be split.
trap 'kill $daemons; wait; rm -rf "$work"' EXIT
chmod 755 "$work"
cd "$work"
ln -s "$root/data" "$root/build" .
mkdir state spool
export SLURM_CONF="$work/slurm.conf" PATH="$root/.venv/bin:$PATH"
cat > slurm.conf <<END
ClusterName=loopback
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$work/munge.socket
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SlurmdParameters=config_overrides
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
MailProg=/bin/true
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=8 RealMemory=8000
PartitionName=all Nodes=ALL Default=YES State=UP
END

mungekey --create --keyfile=munge.key
munged --foreground --socket="$work/munge.socket" --key-file="$work/munge.key" --pid-file="$work/munge.pid" \
    --seed-file="$work/munge.seed" 2> munged.log &
daemons=$!
wait_until() {
    for _ in $(seq 600); do "$@" > /dev/null 2>&1 && return; sleep 0.1; done
    echo "check_slurm.sh: gave up waiting for: $*" >&2
    tail ./*.log >&2
    exit 1
}
wait_until test -S munge.socket
slurmctld -D > slurmctld.log 2>&1 &
daemons="$daemons $!"
slurmd -D > slurmd.log 2>&1 &
daemons="$daemons $!"
wait_until sh -c 'sinfo --noheader --format=%t | grep -qx idle'

workflow() {
    flow=$root/pipelines/workflows/$1
    shift
    snakemake --snakefile "$flow.smk" --configfile "$flow.yaml" --profile "$root/pipelines/workflows/slurm" "$@"
}
workflow matrix --config kernel=subsequence > matrix.log 2>&1 &
running=$!
wait_until grep -q '^read ' -r slurm-logs
victim=$(grep -l '^read ' slurm-logs/* | head -n 1 | sed 's/.*-\([0-9]*\)\.log/\1/')
scancel "$victim"
wait $running || { cat matrix.log; exit 1; }
grep -q 'Trying to restart' matrix.log || { echo "job $victim ended before it could be killed" >&2; exit 1; }
workflow proteomes > proteomes.log 2>&1 || { cat proteomes.log; exit 1; }

build/seqkern gram data/proteins.fasta -k subsequence --no-cache --quiet --format npy | cmp - results/matrix/matrix.npy
squeue --states=all --sort=i --format='%i %j %T'
head -n 4 results/proteomes/summary.tsv
echo "Both workflows ran on Slurm, and job $victim was killed and run again."
