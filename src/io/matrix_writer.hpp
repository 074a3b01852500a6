#pragma once

#include "io/output_set.hpp"
#include "io/pair_writer.hpp"

namespace seqkern {

enum class MatrixFormat : uint8_t { tsv, csv, npy, bin, libsvm, phylip, edges, abc, mtx };

/// The format with this `name`; if that is empty, the one of `path`'s extension, else TSV.
MatrixFormat matrix_format(const std::string& name, const std::string& path);

constexpr bool lists_pairs(MatrixFormat format) {
    return format == MatrixFormat::edges || format == MatrixFormat::abc || format == MatrixFormat::mtx;
}

/// What a matrix's rows and columns are.
struct MatrixNames {
    bool square() const { return columns.empty(); }
    const std::vector<std::string>& column_ids() const { return square() ? rows : columns; }

    std::vector<std::string> rows;
    /// Empty if they are the rows.
    std::vector<std::string> columns;
    /// The rows' labels, if they have any.
    std::vector<std::string> labels;
};

/// Writes a matrix in one format, with the files of ids or classes that go beside it.
class MatrixWriter {
public:
    /// It refuses at once a matrix that the disk cannot hold.
    MatrixWriter(OutputSet& files, MatrixFormat format, const MatrixNames& names, Dtype dtype,
                 Thinning thinning);

    void write(const RowSource& source, const Context& context);

private:
    std::string header(const RowSource& source) const;
    void append_row(const RowSource& source, size_t i, std::span<const double> row, std::string& text) const;

    OutputSet& files_;
    MatrixFormat format_;
    const MatrixNames& names_;
    Thinning thinning_;
    std::vector<double> label_numbers_;
};

}  // namespace seqkern
