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
    constexpr size_t bytes_per_value = 32;  // As it is computed, as it is stored, and as text.
    parallel_ordered(
        ceil_div(rows(), band_rows),
        [&](size_t number) {
            const size_t first = number * band_rows;
            const size_t count = std::min(band_rows, rows() - first);
            auto last_step = consumer(first, band(first, count));
            stage.advance(static_cast<double>(count));
            return last_step;
        },
        memory / (band_rows * (columns() + 1) * bytes_per_value));
}

void RowSource::for_each_row(Stage& stage, const std::function<void(size_t, std::span<double>)>& take) const {
    for_each_band(stage, [&](size_t first, const GramMatrix& values) {
        std::vector<double> row(values.columns());
        for (size_t i = 0; i < values.rows(); ++i) {
            values.read(i, row);
            take(first + i, row);
        }
        return [] {};
    });
}

}  // namespace seqkern
