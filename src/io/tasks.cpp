#include "io/tasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "io/id_index.hpp"
#include "io/labels.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

std::vector<Task> read_tasks(const std::string& path, const Dataset& data, std::string_view missing,
                             const Context& context) {
    IdIndex index(data);
    Input input(path, context.memory);
    TableReader table(input, {"task", "id", "label", "split"});
    const auto column = [&](std::string_view name) {
        return table.require(name, "; a task table has task, id, label and split");
    };
    const size_t name = column("task");
    const size_t id = column("id");
    const size_t label = column("label");
    const size_t split = column("split");

    std::vector<Task> tasks;
    std::unordered_map<std::string, size_t> numbers;
    while (table.next()) {
        const std::string side = to_lower(table.cell(split));
        if (side != "train" && side != "test")
            table.refuse(fmt::format("the split is {}; write train or test", quote(side)));
        if (table.cell(name).empty()) table.refuse("the task is empty; give every row one");
        const Index item = index.find(table, id);
        if (item == no_index) continue;
        const auto [number, added] = numbers.try_emplace(table.cell(name), tasks.size());
        if (added) tasks.push_back({table.cell(name), {}});
        tasks[number->second].members.push_back(
            {item, side == "test", plain_label(table.value(label), missing)});
    }
    index.report(input.name(), context.reporter);
    for (Task& task : tasks) {
        std::ranges::sort(task.members, {}, &Task::Member::item);
        const auto twice = std::ranges::adjacent_find(task.members, {}, &Task::Member::item);
        if (twice != task.members.end()) {
            throw Error(input.name(), fmt::format("task {} lists {} twice; keep one row", quote(task.name),
                                                  quote(data.items.ids[twice->item])));
        }
    }
    return tasks;
}

}  // namespace seqkern
