#include "io/pair_writer.hpp"

#include <fmt/core.h>

namespace seqkern {

PairWriter::PairWriter(const RowSource& source, bool square, Thinning thinning, const Context& context)
    : source_(source),
      square_(square),
      least_(rounded(thinning.min_similarity.value_or(-infinity), source.dtype)) {
    if (thinning.top) collect_top(std::min(*thinning.top, source.columns()), context);
}

void PairWriter::collect_top(size_t top, const Context& context) {
    const size_t room = top + 1;
    context.require_memory(static_cast<double>(source_.rows() * room * sizeof(Pair)), "the pairs of --top");
    std::vector<Pair>& pairs = collected_.emplace(source_.rows() * room, Pair{no_index, no_index, 0});
    Stage stage(context.reporter, "rank", static_cast<double>(source_.rows()));
    source_.for_each_row(stage, [&](size_t number, std::span<double> row) {
        const auto i = static_cast<Index>(number);
        Indices order = all_indices(row.size());
        std::erase_if(order, [&](Index j) { return !passes(row[j]) || (square_ && i == j); });
        const size_t count = std::min(top, order.size());
        std::ranges::partial_sort(order, order.begin() + static_cast<std::ptrdiff_t>(count), {},
                                  [&](Index j) { return std::pair(-row[j], j); });
        order.resize(count);
        if (square_ && passes(row[i])) order.push_back(i);
        Pair* next = &pairs[i * room];
        for (const Index j : order) *next++ = square_ && j < i ? Pair{j, i, row[j]} : Pair{i, j, row[j]};
    });
    const auto place = [](const Pair& pair) { return std::pair(pair.row, pair.column); };
    std::erase_if(pairs, [](const Pair& pair) { return pair.row == no_index; });
    std::ranges::sort(pairs, {}, place);
    pairs.erase(std::ranges::unique(pairs, {}, place).begin(), pairs.end());
    stage.finish(fmt::format("the top {} of {} rows", top, source_.rows()));
}

void PairWriter::for_each_batch(Stage& stage, const Consumer& consumer) const {
    if (collected_) {
        constexpr size_t batch = 100'000;
        for (size_t first = 0; first < collected_->size(); first += batch)
            consumer(std::span(*collected_).subspan(first, std::min(batch, collected_->size() - first)))();
        return;
    }
    source_.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
        std::vector<Pair> pairs;
        band.visit([&](auto values) {
            for (auto i = static_cast<Index>(first); i < first + band.rows(); ++i) {
                for (Index j = square_ ? i : 0; j < band.columns(); ++j) {
                    if (passes(values(i - first, j))) pairs.push_back({i, j, values(i - first, j)});
                }
            }
        });
        return consumer(pairs);
    });
}

void PairWriter::write_edges(const std::vector<std::string>& rows, const std::vector<std::string>& columns,
                             const TableText& table, OutputFile& file, Stage& stage) const {
    for_each_batch(stage, [&](std::span<const Pair> pairs) {
        TableText text = table;
        for (const auto& [row, column, value] : pairs) {
            if (!square_ || row != column)
                text.text(rows[row]).text(columns[column]).number(value, source_.dtype).end_row();
        }
        return [&file, lines = text.take()] { file.write(lines); };
    });
}

void PairWriter::write_matrix_market(OutputFile& file, Stage& stage) const {
    // The header needs the count, so the rows are gone through twice rather than held.
    size_t total = 0;
    for_each_batch(stage, [&](std::span<const Pair> pairs) {
        return
            [&total, count = std::ranges::count_if(pairs, [](const Pair& pair) { return pair.value != 0; })] {
                total += static_cast<size_t>(count);
            };
    });
    stage.advance(-static_cast<double>(source_.rows()));
    file.require_room(6.0 * static_cast<double>(total));
    file.write(fmt::format("%%MatrixMarket matrix coordinate real {}\n{} {} {}\n",
                           square_ ? "symmetric" : "general", source_.rows(), source_.columns(), total));
    for_each_batch(stage, [&](std::span<const Pair> pairs) {
        std::string text;
        for (const auto& [row, column, value] : pairs) {
            if (value == 0) continue;
            // The format holds a symmetric matrix as its lower triangle.
            text.append(std::to_string((square_ ? column : row) + 1))
                .append(" ")
                .append(std::to_string((square_ ? row : column) + 1))
                .append(" ");
            append_number(text, value, source_.dtype);
            text += '\n';
        }
        return [&file, lines = std::move(text)] { file.write(lines); };
    });
}

}  // namespace seqkern
