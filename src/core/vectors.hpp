#pragma once

#include <string>

#include "core/types.hpp"

namespace seqkern {

/// Numbers by column. Those that it does not hold are 0.
struct Vector {
    Index column(size_t k) const { return columns.empty() ? static_cast<Index>(k) : columns[k]; }
    double at(size_t column) const;
    /// Sets all of `out`.
    void spread(std::span<double> out) const;
    /// From pairs of a column and its value, in any order.
    static Vector sparse(std::vector<std::pair<Index, double>> entries);

    std::vector<double> values;
    /// The column of each value, in order. Empty if the values fill the columns from the first on.
    Indices columns = {};
};

/// What the columns of some vectors are.
struct VectorSpace {
    enum class Kind : uint8_t {
        none,
        named,     ///< A table's columns.
        numbered,  ///< An array's columns, named from 1.
        indexed,   ///< The indices of LIBSVM text. Any other index is 0.
        words,     ///< The words of documents. Any other word is 0.
    };

    static VectorSpace numbered(size_t width);
    size_t width() const { return names.size(); }

    Kind kind = Kind::none;
    std::vector<std::string> names = {};
};

/// Puts `vectors`, which are in the space `from`, into the columns of `to`. Names decide where both have them.
/// New words or indices widen `to`; any other mismatch is refused, with `source` as the place.
void conform(std::vector<Vector>& vectors, const VectorSpace& from, VectorSpace& to, const std::string& source);

}  // namespace seqkern
