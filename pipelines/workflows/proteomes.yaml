model: results/matrix/model
proteomes: data                   # A folder.
pattern: "*.fasta"                # Which of its files; all of them if this is left out.
options: [--reject-below, 0]      # For `seqkern predict`.
output: results/proteomes
threads: 4                        # For each job, as is the next.
memory_mb: 1000
seqkern: build/seqkern
