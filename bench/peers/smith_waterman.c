// smith_waterman FASTA OUT: every pair's Smith-Waterman score by parasail, as a bare matrix of floats.
#include <parasail.h>
#include <parasail/io.h>
#include <parasail/matrices/blosum62.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) {
    if (argc != 3) return 2;
    const parasail_sequences_t* const set = parasail_sequences_from_file(argv[1]);
    const size_t count = set->l;
    float* const scores = malloc(count * count * sizeof(float));
#pragma omp parallel for schedule(dynamic)
    for (size_t i = 0; i < count; ++i) {
        const parasail_string_t query = set->seqs[i].seq;
        parasail_profile_t* const profile = parasail_profile_create_sat(query.s, query.l, &parasail_blosum62);
        for (size_t j = 0; j <= i; ++j) {
            const parasail_string_t subject = set->seqs[j].seq;
            parasail_result_t* const result = parasail_sw_striped_profile_sat(profile, subject.s, subject.l, 11, 1);
            scores[i * count + j] = scores[j * count + i] = result->score;
            parasail_result_free(result);
        }
        parasail_profile_free(profile);
    }
    FILE* const output = fopen(argv[2], "wb");
    return fwrite(scores, sizeof(float), count * count, output) != count * count || fclose(output) != 0;
}
