#include "io/group_file.hpp"

#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "io/id_index.hpp"
#include "io/labels.hpp"

namespace seqkern {

namespace {

struct Membership {
    std::string id;
    std::string group;
    size_t line;
};

bool are_clusters(const std::vector<Membership>& rows) {
    std::set<std::string_view> representatives;
    for (const Membership& row : rows) {
        if (row.id == row.group) representatives.insert(row.id);
    }
    return std::ranges::all_of(rows, [&](const Membership& row) { return representatives.contains(row.id); });
}

std::vector<Membership> read_memberships(Input& input, const std::string& group_column) {
    TableReader table(input, {"id", "group", group_column});
    const auto [id, group] = table.id_and_value({"id"}, "group", group_column, "--group-column");
    std::vector<Membership> rows;
    while (table.next()) rows.push_back({table.cell(id), table.cell(group), table.line()});
    if (!table.has_known_header() && are_clusters(rows)) {
        for (Membership& row : rows) std::swap(row.id, row.group);
    }
    return rows;
}

}  // namespace

void join_listed_groups(const std::string& path, const std::string& group_column, const Dataset& data,
                        Groups& groups, const Context& context) {
    IdIndex index(data);
    Input input(path, context.memory);
    std::unordered_map<std::string, Index> first_members;
    std::vector<bool> listed(data.items.size());
    for (const Membership& row : read_memberships(input, group_column)) {
        const Index item = index.find(row.id, [&] { return place_of(input.name(), row.line); });
        const std::string group = plain_label(row.group, "NA");
        if (item == no_index || group.empty()) continue;
        groups.join(item, first_members.emplace(group, item).first->second);
        listed[item] = true;
    }
    index.report(input.name(), context.reporter);
    if (const auto alone = static_cast<size_t>(std::ranges::count(listed, false)); alone > 0) {
        context.reporter.note(fmt::format("{} gives no group to {}; each is a group of its own", input.name(),
                                          counted(alone, "record")));
    }
}

}  // namespace seqkern
