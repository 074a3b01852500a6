#pragma once

#include <functional>

#include "io/dataset.hpp"
#include "io/input_files.hpp"
#include "io/labels.hpp"
#include "io/residues.hpp"

namespace seqkern {

/// Reads the items of one file after another, whatever their formats.
class FileReader {
public:
    /// Takes some items of one file. Those to which the file gives no id have an empty one.
    using Take = std::function<void(Dataset&&)>;

    FileReader(const InputOptions& options, Parts wanted, Labeller& labeller, const Context& context,
               Take take);

    /// Passes on sequences in batches of about `batch_bytes`, and vectors all at once.
    void read(const std::string& path, size_t batch_bytes);
    /// Notes what it found in all the files.
    void report() const { cleaner_.report(context_.reporter); }

private:
    void read_records(Input& input, Format format);
    void read_table(Input& input);
    /// Passes the batch on if it is full.
    void make_room(Input& input);
    void add_sequence(std::string residues);

    const InputOptions& options_;
    Parts wanted_;
    Labeller& labeller_;
    const Context& context_;
    Take take_;
    ResidueCleaner cleaner_;
    Dataset batch_;
    size_t batch_bytes_ = 0;
    size_t bytes_ = 0;
};

}  // namespace seqkern
