#include "core/row_source.hpp"

#include <algorithm>

#include "core/parallel.hpp"

namespace seqkern {

RowSource RowSource::of(const GramMatrix& matrix) {
    return {.dtype = matrix.dtype(),
            .row_diagonal = matrix.diagonal(),
            .column_diagonal = matrix.diagonal(),
            .band_rows = 16,
            .band = [matrix](size_t first, size_t count) { return matrix.band(first, count); }};
}

void RowSource::for_each_band(Stage& stage, const Consumer& consumer) const {
    parallel_ordered(ceil_div(rows(), band_rows), [&](size_t number) {
        const size_t first = number * band_rows;
        const size_t count = std::min(band_rows, rows() - first);
        auto last_step = consumer(first, band(first, count));
        stage.advance(static_cast<double>(count));
        return last_step;
    });
}

}  // namespace seqkern
