#pragma once

#include <list>
#include <string>
#include <vector>

#include "core/row_source.hpp"
#include "io/output_file.hpp"

namespace seqkern {

enum class MatrixFormat : uint8_t { tsv, csv, npy, bin, libsvm, phylip, edges, abc, mtx };

/// The format with this `name`; if that is empty, the one of `path`'s extension, else TSV.
MatrixFormat matrix_format(const std::string& name, const std::string& path);

/// What a matrix's rows and columns are.
struct MatrixNames {
    const std::vector<std::string>& rows;
    const std::vector<std::string>& columns;
    /// For LIBSVM: each row's number, and the table that names those numbers.
    std::vector<double> targets = {};
    std::string classes = {};

    bool square() const { return &rows == &columns; }
};

/// Writes a matrix in one format, with the files of ids or classes that go beside it.
class MatrixWriter {
public:
    /// Opens the files, and refuses at once a matrix that the disk cannot hold.
    MatrixWriter(const std::string& path, MatrixFormat format, MatrixNames names, Dtype dtype);

    const std::string& name() const { return file_.name(); }
    void write(const RowSource& source, Stage& stage);

private:
    void write_beside(const std::string& suffix, const std::string& text);
    std::string header(const RowSource& source, Stage& stage) const;
    std::string text_of(const RowSource& source, size_t first, const GramMatrix& band) const;
    void append_row(const RowSource& source, size_t i, std::span<const double> row, std::string& text) const;

    std::string path_;
    MatrixFormat format_;
    MatrixNames names_;
    OutputFile file_;
    std::list<OutputFile> beside_;
};

}  // namespace seqkern
