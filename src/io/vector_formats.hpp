// Vectors in each format of file.
#pragma once

#include "io/dataset.hpp"
#include "io/documents.hpp"
#include "io/table_reader.hpp"

namespace seqkern {

/// Whether a line is a label and then pairs of index:value.
bool is_libsvm_line(std::string_view line);

/// These two give items whose ids are empty unless the file has them.
Dataset read_libsvm(Input& input);
/// FILE.ids and FILE.column-ids, as `gram` writes them, name the rows and the columns if they are there.
Dataset read_npy(Input& input, size_t budget);

/// The columns of a table that make its rows' vectors: `text`, or else all that have no other role.
class VectorColumns {
public:
    VectorColumns(const TableReader& table, std::initializer_list<std::optional<size_t>> taken,
                  Reporter& reporter);

    /// The vector of the table's present row.
    Vector read();
    const VectorSpace& space() const { return vocabulary_ ? vocabulary_->space() : space_; }

private:
    const TableReader& table_;
    std::vector<size_t> columns_;
    std::optional<Vocabulary> vocabulary_;
    VectorSpace space_{VectorSpace::Kind::named};
};

}  // namespace seqkern
