#pragma once

#include <string_view>
#include <unordered_map>

#include "io/dataset.hpp"
#include "io/table_reader.hpp"

namespace seqkern {

/// An id as a table gives it, without a leading `>`.
std::string_view without_marker(std::string_view id);

/// Joins the ids in a table to the items of a dataset.
///
/// An id names the item with that very id. Failing that, its first word does; failing that, an id such as
/// sp|P12345|NAME_HUMAN, on either side, also stands for each of its parts after the first.
class IdIndex {
public:
    using Place = std::function<std::string()>;

    /// Refuses a dataset with a repeated id.
    explicit IdIndex(const Dataset& data);

    /// The item that a cell of the table's present row names, or `no_index`. An ambiguous one is refused.
    Index find(const TableReader& table, size_t column);
    Index find(const std::string& id, const Place& place);

    /// Notes the rows of the table in `file` that named no item, and refuses it if all did.
    void report(const std::string& file, Reporter& reporter) const;

private:
    Index look_up(std::string_view id, const Place& place) const;

    const Dataset& data_;
    std::unordered_map<std::string_view, Index> ids_;
    std::unordered_multimap<std::string_view, Index> parts_;
    bool any_matched_ = false;
    std::vector<std::string> unmatched_;
};

}  // namespace seqkern
