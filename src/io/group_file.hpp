#pragma once

#include "core/groups.hpp"
#include "io/dataset.hpp"

namespace seqkern {

/// Joins the items that a table puts in one group. It has a column of ids and one of groups, or else is
/// MMseqs2's table of clusters: no header, and a representative then a member, with each representative as its
/// own member.
void join_listed_groups(const std::string& path, const std::string& group_column, const Dataset& data,
                        Groups& groups, const Context& context);

}  // namespace seqkern
