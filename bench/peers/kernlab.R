# Rscript kernlab.R FASTA OUT: the normalised spectrum of a FASTA file with one line for each sequence.
arguments <- commandArgs(TRUE)
sequences <- as.list(grep(">", readLines(arguments[1]), value = TRUE, invert = TRUE))
gram <- kernlab::kernelMatrix(kernlab::stringdot(type = "spectrum", length = 3), sequences)
writeBin(as.vector(gram), arguments[2])
