#include "io/labels.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "core/text.hpp"
#include "io/id_index.hpp"
#include "io/input_files.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

int sources_in(const LabelOptions& options) {
    return static_cast<int>(!options.labels.empty()) + static_cast<int>(!options.label_pattern.empty()) +
           static_cast<int>(options.label_by_file);
}

void join_label_file(Dataset& data, const LabelOptions& options, const InputOptions& input_options,
                     const Context& context) {
    IdIndex index(data);
    Input input(options.labels, context.memory);
    TableReader table(input, {"id", "label", input_options.id_column, input_options.label_column});
    const auto [id_column, label_column] = table.id_and_value({input_options.id_column, "id"}, "label",
                                                              input_options.label_column, "--label-column");

    std::vector<size_t> lines(data.items.size());
    while (table.next()) {
        const Index item = index.find(table, id_column);
        if (item == no_index) continue;
        const std::string text = plain_label(table.value(label_column), options.missing);
        if (text.empty()) continue;
        if (!data.labels[item].empty() && data.labels[item] != text) {
            table.refuse(fmt::format("{} has the label {} here and {} on line {}; keep one",
                                     quote(data.items.ids[item]), quote(text), quote(data.labels[item]),
                                     lines[item]));
        }
        data.labels[item] = text;
        lines[item] = table.line();
    }
    index.report(input.name(), context.reporter);
}

void note_case_variants(const Dataset& data, Reporter& reporter) {
    std::map<std::string, std::vector<std::string>> spellings;
    for (const auto label : std::set<std::string_view>(data.labels.begin(), data.labels.end())) {
        spellings[to_lower(label)].emplace_back(label);
    }
    std::vector<std::string> groups;
    for (const auto& [lower, labels] : spellings) {
        if (labels.size() > 1 && groups.size() < 5) groups.push_back(examples(labels));
    }
    if (!groups.empty())
        reporter.note("these labels differ only in case, and are separate classes: " + join(groups, "; "));
}

void note_contradictions(const Dataset& data, Reporter& reporter) {
    std::unordered_map<std::string_view, size_t> first;
    std::vector<std::string> ids;
    for (size_t i = 0; i < data.items.sequences.size(); ++i) {
        if (data.labels[i].empty()) continue;
        const size_t twin = first.emplace(data.items.sequences[i], i).first->second;
        if (data.labels[twin] != data.labels[i])
            ids.push_back(data.items.ids[twin] + " and " + data.items.ids[i]);
    }
    if (ids.empty()) return;
    reporter.note(fmt::format("the same sequence has different labels in {}: {}", counted(ids.size(), "pair"),
                              examples(ids)));
}

}  // namespace

std::string plain_label(std::string_view text, std::string_view missing) {
    text = trim(text);
    if (text == missing) return {};
    const size_t point = text.find('.');
    const std::string_view whole =
        text.substr(0, point).substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    const bool is_whole = point != std::string_view::npos && text.substr(point) == ".0" && !whole.empty() &&
                          std::ranges::all_of(whole, is_digit);
    std::string label(is_whole ? text.substr(0, point) : text);
    for (size_t at = 0; (at = label.find(no_break_space, at)) != std::string::npos;)
        label.replace(at, no_break_space.size(), " ");
    return label;
}

Labeller::Labeller(const LabelOptions* options, std::string column)
    : options_(options), column_(std::move(column)) {
    if (options == nullptr) return;
    if (sources_in(*options) > 1)
        throw UsageError("give only one of --labels, --label-pattern and --label-by-file");
    if (options->label_pattern.empty()) return;
    RE2::Options as_bytes(RE2::Latin1);
    as_bytes.set_log_errors(false);
    pattern_ = std::make_unique<RE2>(options->label_pattern, as_bytes);
    if (!pattern_->ok()) throw UsageError("--label-pattern", pattern_->error());
    if (pattern_->NumberOfCapturingGroups() == 0) {
        throw UsageError("--label-pattern",
                         "put the part that is the label in parentheses, as in 'family=(\\S+)'");
    }
}

Labeller::~Labeller() = default;

bool Labeller::takes_own_labels() { return from_column_ = options_ != nullptr && sources_in(*options_) == 0; }

std::optional<size_t> Labeller::column_in(const TableReader& table) {
    if (options_ == nullptr || sources_in(*options_) > 0) return std::nullopt;
    const auto column = column_.empty() ? table.find({"label"}) : table.require(column_);
    from_column_ |= column.has_value();
    return column;
}

std::string Labeller::of_record(const std::string& path, std::string_view header) const {
    std::string label;
    if (pattern_) RE2::PartialMatch({header.data(), header.size()}, *pattern_, &label);
    return options_ != nullptr && options_->label_by_file ? stem_of(path) : label;
}

void Labeller::finish(Dataset& data, const InputOptions& input, const Context& context) const {
    data.labelled = options_ != nullptr && (from_column_ || sources_in(*options_) > 0);
    if (!data.labelled) return;
    for (std::string& label : data.labels)
        label = plain_label(label, options_->label_by_file ? "" : options_->missing);
    if (!options_->labels.empty()) join_label_file(data, *options_, input, context);
    if (pattern_ && std::ranges::all_of(data.labels, &std::string::empty)) {
        throw Error(data.place(0), fmt::format("--label-pattern {} matches no header, this one included",
                                               quote(options_->label_pattern)));
    }
    note_case_variants(data, context.reporter);
    note_contradictions(data, context.reporter);
}

}  // namespace seqkern
