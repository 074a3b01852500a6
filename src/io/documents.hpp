#pragma once

#include <locale>
#include <string>
#include <unordered_map>

#include "core/vectors.hpp"
#include "io/table_reader.hpp"

namespace seqkern {

/// Turns documents into counts of words. A word is a run of letters and digits of any script, in lower case.
class Vocabulary {
public:
    /// The counts of the document in a cell of the table's present row.
    Vector count(const TableReader& table, size_t column);
    const VectorSpace& space() const { return space_; }

private:
    std::locale unicode_{"C.UTF-8"};
    std::unordered_map<std::wstring, Index> columns_;
    VectorSpace space_{VectorSpace::Kind::words};
};

}  // namespace seqkern
