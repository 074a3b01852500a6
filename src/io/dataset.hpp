#pragma once

#include <string>
#include <vector>

#include "core/context.hpp"
#include "core/items.hpp"
#include "seqkern/options.hpp"

namespace seqkern {

/// Items as they were read, with where each came from.
struct Dataset {
    struct Origin {
        uint32_t file;
        size_t line;
    };

    /// "file, line 7".
    std::string place(size_t i) const;
    /// The files, for a message about all of them.
    std::string name() const;

    void append(const Dataset& more);

    Items items;
    std::vector<std::string> files;
    std::vector<Origin> origins;
    /// For each item, its label, or an empty string if it has none.
    std::vector<std::string> labels;
    /// Whether there is any source of labels.
    bool labelled = false;
};

/// Reads the items of every path, and their labels unless `labels` is null.
Dataset read_dataset(const InputOptions& input, const LabelOptions* labels, const Context& context);

}  // namespace seqkern
