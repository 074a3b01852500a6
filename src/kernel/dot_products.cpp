#include "kernel/dot_products.hpp"

#include "core/eigen.hpp"

namespace seqkern {

namespace {

constexpr size_t product_columns = 256;

std::vector<double> squared_lengths(const std::vector<Vector>& vectors) {
    std::vector<double> squares;
    squares.reserve(vectors.size());
    for (const Vector& vector : vectors)
        squares.push_back(
            std::inner_product(vector.values.begin(), vector.values.end(), vector.values.begin(), 0.0));
    return squares;
}

/// With rows of zeros up to a whole number of blocks.
RowMatrix<double> padded_matrix(const std::vector<Vector>& vectors, size_t width, const Context& context) {
    const size_t rows = ceil_div(vectors.size(), product_columns) * product_columns;
    context.require_memory(static_cast<double>(rows * width * sizeof(double)), "the matrix of vectors");
    RowMatrix<double> matrix = RowMatrix<double>::Zero(as_index(rows), as_index(width));
    for (size_t i = 0; i < vectors.size(); ++i) vectors[i].spread({matrix.row(as_index(i)).data(), width});
    return matrix;
}

class DenseProducts final : public PreparedKernel {
public:
    DenseProducts(const std::vector<Vector>& rows, const std::vector<Vector>& columns, size_t width,
                  const Context& context)
        : square_(&rows == &columns), columns_(padded_matrix(columns, width, context)) {
        if (!square_) rows_ = padded_matrix(rows, width, context);
        row_diagonal = squared_lengths(rows);
        column_diagonal = squared_lengths(columns);
    }

    void fill(size_t first_row, Tile out) const override {
        const size_t end_row = first_row + out.rows;
        RowMatrix<double> block(product_rows, product_columns);
        for (size_t top = first_row - first_row % product_rows; top < end_row; top += product_rows) {
            for (size_t left = 0; left < out.columns; left += product_columns) {
                block.noalias() = (square_ ? columns_ : rows_).middleRows(as_index(top), product_rows) *
                                  columns_.middleRows(as_index(left), product_columns).transpose();
                for (size_t i = std::max(top, first_row); i < std::min(top + product_rows, end_row); ++i) {
                    std::copy_n(block.row(as_index(i - top)).data(),
                                std::min(product_columns, out.columns - left), &out(i - first_row, left));
                }
            }
        }
        for (size_t i = first_row; square_ && i < std::min(end_row, out.columns); ++i)
            out(i - first_row, i) = row_diagonal[i];
    }

private:
    bool square_;
    RowMatrix<double> columns_;
    RowMatrix<double> rows_;
};

class SparseProducts final : public PreparedKernel {
public:
    SparseProducts(const std::vector<Vector>& rows, const std::vector<Vector>& columns, size_t width)
        : rows_(rows), holders_(width) {
        for (Index j = 0; j < columns.size(); ++j) {
            for (size_t k = 0; k < columns[j].values.size(); ++k)
                holders_[columns[j].column(k)].emplace_back(j, columns[j].values[k]);
        }
        row_diagonal = squared_lengths(rows);
        column_diagonal = squared_lengths(columns);
    }

    void fill(size_t first_row, Tile out) const override {
        for (size_t i = 0; i < out.rows; ++i) {
            std::ranges::fill(out.row(i), 0);
            const Vector& row = rows_[first_row + i];
            for (size_t k = 0; k < row.values.size(); ++k) {
                for (const auto& [j, value] : holders_[row.column(k)]) {
                    if (j >= out.columns) break;
                    out(i, j) += row.values[k] * value;
                }
            }
        }
    }

private:
    const std::vector<Vector>& rows_;
    std::vector<std::vector<std::pair<Index, double>>> holders_;
};

}  // namespace

bool is_dense(const Items& rows, const Items& columns) {
    size_t values = 0;
    for (const Vector& vector : columns.vectors) values += vector.values.size();
    return 8 * values >= columns.size() * common_width(rows, columns) && values > 0;
}

PreparedPtr prepare_dot_products(const std::vector<Vector>& rows, const std::vector<Vector>& columns,
                                 size_t width, bool dense, const Context& context) {
    if (dense) return std::make_unique<DenseProducts>(rows, columns, width, context);
    return std::make_unique<SparseProducts>(rows, columns, width);
}

}  // namespace seqkern
