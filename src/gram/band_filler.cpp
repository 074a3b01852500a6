#include "gram/band_filler.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

BandFiller::BandFiller(const Expression& expression, const Items& rows, const Items& columns,
                       const Context& context)
    : kernel_(expression.kernel->prepare(rows, columns, context)),
      dtype_(expression.dtype),
      tile_rows_(expression.kernel->traits().tile_rows) {
    // The diagonal bounds a Mercer kernel's other values, so it tells at once whether they overflow.
    const auto overflows = [](const std::vector<double>& values) {
        return !std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
    };
    if (!expression.kernel->traits().precomputed &&
        (overflows(row_diagonal()) || overflows(column_diagonal()))) {
        throw Error(fmt::format("the values of {} overflow {}; use --scale, or smaller arguments",
                                quote(expression.text), name_of(dtype_)));
    }
}

std::vector<double> BandFiller::as_stored(std::vector<double> values) const {
    for (double& value : values) value = rounded(value, dtype_);
    return values;
}

void BandFiller::fill(size_t first_row, size_t columns, const GramMatrix& band) const {
    const bool direct = band.dtype() == Dtype::f64;
    const TileBuffer buffer(direct ? 0 : std::min(tile_rows_, band.rows()), columns);
    for (size_t i = 0; i < band.rows(); i += tile_rows_) {
        Tile tile = direct ? band.band(i, 0).block<double>() : buffer.tile();
        tile.rows = std::min(tile_rows_, band.rows() - i);
        tile.columns = columns;
        kernel_->fill(first_row + i, tile);
        if (!direct) band.store(i, tile);
    }
}

}  // namespace seqkern
