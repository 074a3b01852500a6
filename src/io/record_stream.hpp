#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.hpp"
#include "io/residues.hpp"

namespace seqkern {

struct Record {
    std::string header;  ///< Empty if the input has no headers.
    std::string residues;
    size_t line = 0;
};

/// The line filter in front of SeqAn3. A format's reader hands it headers and residue lines; it checks them,
/// writes them as regular FASTA, and passes on the records that SeqAn3 reads from that, a batch at a time.
class RecordStream {
public:
    /// `name` is what messages call the input.
    RecordStream(std::string name, ResidueCleaner& cleaner, std::function<void(Record&&)> take)
        : name_(std::move(name)), cleaner_(cleaner), take_(std::move(take)) {}

    /// Ends any record before, and starts one at the given line.
    void start(std::string_view header, size_t line);
    void add_residues(std::string_view text, size_t line);
    /// Passes on what it still holds.
    void finish();

private:
    void end_record();

    std::string name_;
    ResidueCleaner& cleaner_;
    std::function<void(Record&&)> take_;
    bool open_ = false;
    std::string residues_;
    std::string fasta_;
    std::vector<size_t> lines_;
};

}  // namespace seqkern
