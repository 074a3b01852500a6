#include "io/id_index.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

std::vector<std::string_view> parts_of(std::string_view id) {
    const size_t bar = id.find('|');
    return bar == std::string_view::npos ? std::vector<std::string_view>{} : split(id.substr(bar), "|");
}

}  // namespace

std::string_view without_marker(std::string_view id) { return id.starts_with('>') ? trim(id.substr(1)) : id; }

IdIndex::IdIndex(const Dataset& data) : data_(data), ids_(data.items.size()) {
    for (Index i = 0; i < data.items.size(); ++i) {
        const std::string& id = data.items.ids[i];
        if (const auto [first, added] = ids_.emplace(id, i); !added) {
            throw Error(data.place(i),
                        fmt::format("the id {} is also at {}; a table cannot be joined to both, so rename one",
                                    quote(id), data.place(first->second)));
        }
        for (const auto part : parts_of(id)) parts_.emplace(part, i);
    }
}

Index IdIndex::find(const TableReader& table, size_t column) {
    return find(table.cell(column), [&] { return table.place(); });
}

Index IdIndex::find(const std::string& id, const Place& place) {
    const Index item = look_up(without_marker(id), place);
    if (item == no_index) unmatched_.push_back(id);
    any_matched_ |= item != no_index;
    return item;
}

void IdIndex::report(const std::string& file, Reporter& reporter) const {
    if (!any_matched_) {
        throw Error(file, fmt::format("none of its ids ({}) is in {} ({}); make them the same",
                                      examples(unmatched_), data_.name(), examples(data_.items.ids)));
    }
    if (unmatched_.empty()) return;
    reporter.note(fmt::format("{}: ignored {} whose id is not in {}: {}", file,
                              counted(unmatched_.size(), "row"), data_.name(), examples(unmatched_)));
}

Index IdIndex::look_up(std::string_view id, const Place& place) const {
    if (const auto same = ids_.find(id); same != ids_.end()) return same->second;
    id = first_word(id);
    if (const auto same = ids_.find(id); same != ids_.end()) return same->second;

    Index found = no_index;
    const auto take = [&](Index item) {
        if (found != no_index && found != item) {
            throw Error(place(), fmt::format("{} could be {} or {}; write the id in full", quote(id),
                                             quote(data_.items.ids[std::min(found, item)]),
                                             quote(data_.items.ids[std::max(found, item)])));
        }
        found = item;
    };
    for (auto [part, end] = parts_.equal_range(id); part != end; ++part) take(part->second);
    for (const auto part : parts_of(id)) {
        if (const auto same = ids_.find(part); same != ids_.end()) take(same->second);
    }
    return found;
}

}  // namespace seqkern
