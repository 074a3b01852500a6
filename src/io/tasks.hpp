#pragma once

#include <string>
#include <vector>

#include "io/dataset.hpp"

namespace seqkern {

/// One learning problem over some of a dataset's items, which carries its own labels.
struct Task {
    struct Member {
        Index item;
        bool test;
        std::string label;  ///< Empty if it has none.
    };

    std::string name;
    std::vector<Member> members;  ///< In the dataset's order.
};

/// Reads a table with the columns task, id, label and split.
std::vector<Task> read_tasks(const std::string& path, const Dataset& data, std::string_view missing,
                             const Context& context);

}  // namespace seqkern
