#!/bin/sh
# Tells Snakemake how a Slurm job stands.
state=$(squeue --noheader --states=all --jobs="${1%%;*}" --format=%T 2>&1)
case $state in
    # Slurm forgets a job some minutes after it ends. Snakemake then finds out from the job's output files.
    COMPLETED | *"Invalid job id"* | "") echo success ;;
    BOOT_FAIL | CANCELLED | DEADLINE | FAILED | NODE_FAIL | OUT_OF_MEMORY | PREEMPTED | TIMEOUT) echo failed ;;
    *) echo running ;;
esac
