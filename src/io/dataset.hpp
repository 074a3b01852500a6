#pragma once

#include <functional>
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

    void add(std::string_view id, std::string label, size_t line);
    void append(Dataset more);

    /// The memory that an item takes beside its content.
    static constexpr size_t bytes_per_item = 3 * sizeof(std::string) + sizeof(Origin);

    Items items;
    std::vector<std::string> files;
    std::vector<Origin> origins;
    /// For each item, its label, or an empty string if it has none.
    std::vector<std::string> labels;
    /// Whether there is any source of labels.
    bool labelled = false;
    /// A number for each item's group, where the caller gives them and no file does.
    Indices groups;
};

/// Reads the items of every path, and their labels unless `labels` is null.
Dataset read_dataset(const InputOptions& input, Parts wanted, const LabelOptions* labels,
                     const Context& context);

/// Passes on sequences in batches of about `batch_bytes`, so that there is no limit on their total size.
/// Vectors come as one batch.
void stream_dataset(const InputOptions& input, Parts wanted, size_t batch_bytes, const Context& context,
                    const std::function<void(Dataset&&)>& take);

}  // namespace seqkern
