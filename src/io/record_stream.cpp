#include "io/record_stream.hpp"

#include <fmt/core.h>

#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "io/seqan_reader.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

constexpr size_t batch_bytes = size_t{1} << 18U;
/// Stands before each header, so that SeqAn3 finds none empty and trims none.
constexpr std::string_view header_mark = "=";

}  // namespace

void RecordStream::start(std::string_view header, size_t line) {
    if (fasta_.size() >= batch_bytes) finish();
    end_record();
    if (header.size() > limits::header_length) {
        throw Error(
            place_of(name_, line),
            fmt::format("the header is longer than the limit of {} bytes; shorten it", limits::header_length));
    }
    fasta_.append(">").append(header_mark).append(trim(header)).append("\n");
    lines_.push_back(line);
    open_ = true;
}

void RecordStream::add_residues(std::string_view text, size_t line) {
    if (const std::string cause = append_residues(text, residues_); !cause.empty()) {
        throw Error(place_of(name_, line), cause);
    }
    if (residues_.size() > limits::sequence_length + static_cast<size_t>(residues_.ends_with('*'))) {
        throw Error(place_of(name_, lines_.back()),
                    fmt::format("the sequence is longer than the limit of {} residues; split it",
                                limits::sequence_length));
    }
}

void RecordStream::end_record() {
    if (!std::exchange(open_, false)) return;
    cleaner_.strip(residues_);
    fasta_.append(residues_).append("*\n");
    residues_.clear();
}

void RecordStream::finish() {
    end_record();
    if (lines_.empty()) return;
    auto line = lines_.begin();
    read_regular_fasta(std::exchange(fasta_, {}), [&](std::string& header, std::string& residues) {
        if (const std::string cause = cleaner_.apply_policy(residues); !cause.empty()) {
            throw Error(place_of(name_, *line), cause);
        }
        take_({header.substr(header_mark.size()), std::move(residues), *line++});
    });
    lines_.clear();
}

}  // namespace seqkern
