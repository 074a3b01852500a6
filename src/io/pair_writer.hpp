// Matrices as lists of pairs: edges, abc and Matrix Market.
#pragma once

#include <optional>

#include "core/context.hpp"
#include "core/row_source.hpp"
#include "io/output_file.hpp"
#include "io/table_writer.hpp"

namespace seqkern {

/// Which pairs to keep.
struct Thinning {
    bool any() const { return min_similarity || top; }

    std::optional<double> min_similarity = {};
    /// A pair stays if it is among the `top` most similar of its row, or in a square matrix of either item.
    std::optional<size_t> top = {};
};

class PairWriter {
public:
    /// A `square` matrix lists each pair once.
    PairWriter(const RowSource& source, bool square, Thinning thinning, const Context& context);

    /// Without the diagonal of a square matrix. `table` is empty, and gives the separator.
    void write_edges(const std::vector<std::string>& rows, const std::vector<std::string>& columns,
                     const TableText& table, OutputFile& file, Stage& stage) const;
    /// With the diagonal, and without zeros.
    void write_matrix_market(OutputFile& file, Stage& stage) const;

private:
    /// In a square matrix, the row is not after the column.
    struct Pair {
        Index row;
        Index column;
        double value;
    };
    using Consumer = std::function<std::function<void()>(std::span<const Pair>)>;

    bool passes(double value) const { return value >= least_; }
    void collect_top(size_t top, const Context& context);
    void for_each_batch(Stage& stage, const Consumer& consumer) const;

    const RowSource& source_;
    bool square_;
    double least_;
    std::optional<std::vector<Pair>> collected_;
};

}  // namespace seqkern
