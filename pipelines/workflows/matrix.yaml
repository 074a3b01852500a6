sequences: data/proteins.fasta    # A file, or a list of them.
labels: data/families.tsv         # Leave it out if the options or the input give the labels.
kernel: la
shards: 4
goals: [evaluate, train]          # Any of matrix, evaluate and train.
input_options: []                 # For every job that reads the sequences, such as [--unknown, map].
options: [--class-weight, balanced]
evaluate_options: [--folds, 5]
output: results/matrix
threads: 4                        # For each job, as is the next.
memory_mb: 2000
seqkern: build/seqkern
