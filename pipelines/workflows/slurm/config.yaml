# A Snakemake profile for Slurm. It needs no accounting database. $SBATCH_PARTITION, $SBATCH_ACCOUNT and
# $SBATCH_TIMELIMIT give what your cluster requires.
executor: cluster-generic
cluster-generic-submit-cmd: >-
  mkdir -p slurm-logs && sbatch --parsable --job-name=seqkern-{rule} --cpus-per-task={threads}
  --mem={resources.mem_mb} --output=slurm-logs/%x-%j.log
cluster-generic-status-cmd: status.sh
cluster-generic-cancel-cmd: scancel
jobs: 100
retries: 2
latency-wait: 60
rerun-incomplete: true
keep-going: true
