#include "evaluate/grouping.hpp"

#include <map>

#include <fmt/core.h>

#include "gram/gram.hpp"
#include "kernel/expression.hpp"

namespace seqkern {

Expression relatedness_kernel() { return parse_expression("spectrum(k=3)"); }

void join_identical(const Items& items, Groups& groups) {
    std::map<Hash, Index> first;
    const std::vector<Hash> hashes =
        (items.sequences.empty() ? items : Items{items.ids, items.sequences}).hashes();
    for (Index item = 0; item < hashes.size(); ++item)
        groups.join(item, first.emplace(hashes[item], item).first->second);
}

void join_similar(const Items& items, double threshold, Groups& groups, const Context& context) {
    Stage stage(context.reporter, "group", static_cast<double>(items.size()));
    const RowSource source = cross_rows(relatedness_kernel(), items, items, context);
    source.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
        std::vector<std::pair<Index, Index>> pairs;
        const Block<float> values = band.block<float>();
        for (size_t i = 0; i < band.rows(); ++i) {
            for (Index j = 0; j < first + i; ++j) {
                if (values(i, j) >= static_cast<float>(threshold)) pairs.emplace_back(first + i, j);
            }
        }
        return [&groups, pairs = std::move(pairs)] {
            for (const auto& [a, b] : pairs) groups.join(a, b);
        };
    });
    stage.finish(fmt::format("sequences with a similarity of {} or more", threshold));
}

}  // namespace seqkern
