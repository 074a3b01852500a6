#include "io/table_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/text.hpp"
#include "io/csv_parser.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

constexpr size_t sampled_rows = 30;

/// A column's name for comparison: in lower case, without the `#` that some tools put before a header.
std::string plain_name(std::string_view cell) {
    return to_lower(trim(cell.substr(cell.starts_with('#') ? 1 : 0)));
}

bool is_known(std::string_view cell, const std::vector<std::string>& names) {
    return !cell.empty() &&
           std::ranges::any_of(names, [&](const auto& name) { return to_lower(name) == plain_name(cell); });
}

size_t filled_width(const Cells& cells) {
    size_t width = cells.size();
    while (width > 0 && cells[width - 1].empty()) --width;
    return width;
}

/// The number of cells that the most rows have (the greater of equals), and how many rows those are.
std::pair<size_t, size_t> commonest_width(const std::deque<TableReader::Row>& rows) {
    std::map<size_t, size_t> counts;
    for (const auto& row : rows)
        ++counts[filled_width(row.cells) > 1 ? filled_width(row.cells) : row.cells.size()];
    std::pair<size_t, size_t> commonest{1, 0};
    for (const auto& [width, count] : counts) {
        if (width > 1 && count >= commonest.second) commonest = {width, count};
    }
    return commonest;
}

char choose_separator(Input& input, const std::vector<std::string>& known_names) {
    std::vector<std::string> lines = input.preview(sampled_rows);
    if (lines.empty()) throw Error(input.name(), "the file is empty");
    if (lines[0].size() == 5 && to_lower(lines[0]).starts_with("sep=")) return lines[0][4];
    if (is_known(lines[0], known_names)) return CsvParser::no_separator;
    char best = CsvParser::no_separator;
    size_t most = 0;
    for (const char separator : {'\t', ';', ',', ' '}) {
        CsvParser parser(separator);
        std::deque<TableReader::Row> rows;
        for (const std::string& line : lines) {
            if (Cells cells; parser.add_line(line, cells)) rows.push_back({std::move(cells)});
        }
        const size_t alike = commonest_width(rows).second;
        // Spaces also occur in titles and inside cells, so they count only where nothing else fits half the
        // rows.
        if (alike > most && (separator != ' ' || 2 * most < rows.size())) {
            best = separator;
            most = alike;
        }
    }
    return best;
}

}  // namespace

TableReader::TableReader(Input& input, const std::vector<std::string>& known_names)
    : input_(input),
      separator_(choose_separator(input, known_names)),
      parser_(std::make_unique<CsvParser>(separator_)) {
    while (ahead_.size() < sampled_rows && read_row()) {
    }
    if (ahead_.empty()) throw Error(input.name(), "the table has no rows");
    const size_t width = commonest_width(ahead_).first;
    const auto is_full = [&](const Row& row) {
        return filled_width(row.cells) >= std::min(width, std::max<size_t>(2, width - 1));
    };
    const auto is_header = [&](const Row& row) {
        const auto known =
            std::ranges::count_if(row.cells, [&](const auto& cell) { return is_known(cell, known_names); });
        return known > 1 || (known == 1 && is_full(row) && is_known(row.cells[0], known_names));
    };
    auto header = std::ranges::find_if(ahead_, is_header);
    if (header == ahead_.end()) header = std::ranges::find_if(ahead_, is_full);
    if (header == ahead_.end()) header = ahead_.begin();
    header_ = header->cells;
    header_.resize(filled_width(header_));
    header_line_ = header->line;
    has_known_header_ =
        std::ranges::any_of(header_, [&](const auto& cell) { return is_known(cell, known_names); });
    ahead_.erase(ahead_.begin(), header + 1);
}

TableReader::~TableReader() = default;

std::pair<size_t, size_t> TableReader::id_and_value(std::initializer_list<std::string_view> id_names,
                                                    std::string_view usual, std::string_view named,
                                                    std::string_view option) {
    auto id = find(id_names);
    auto value = named.empty() ? find({usual}) : require(named);
    if (header_.size() == 2) {
        if (!has_known_header_) ahead_.push_front({header_, header_line_});
        id = id.value_or(1 - value.value_or(1));
        value = value.value_or(1 - *id);
    }
    return {id ? *id : require("id", "; name it with --id-column"),
            value ? *value : require(usual, fmt::format("; name it with {}", option))};
}

bool TableReader::read_row() {
    Row row{.cells = {}, .line = input_.line_number() + 1};
    for (std::string_view line; input_.next_line(line);) {
        if (parser_->add_line(line, row.cells)) {
            ahead_.push_back(std::move(row));
            return true;
        }
        if (!parser_->inside_quotes()) row.line = input_.line_number() + 1;
    }
    if (parser_->inside_quotes())
        throw Error(place_of(input_.name(), row.line), "a quote opens here and is never closed");
    return false;
}

bool TableReader::next() {
    if (ahead_.empty() && !read_row()) return false;
    row_ = std::move(ahead_.front());
    ahead_.pop_front();
    if (row_.cells.size() < header_.size() || filled_width(row_.cells) > header_.size()) {
        refuse(fmt::format("this row has {}, and line {} has {}; give every row the same columns",
                           counted(row_.cells.size(), "cell"), header_line_, header_.size()));
    }
    return true;
}

std::optional<size_t> TableReader::find(std::initializer_list<std::string_view> names) const {
    for (const std::string_view name : names) {
        const auto matches = [&](const std::string& cell) {
            return !name.empty() && plain_name(cell) == to_lower(name);
        };
        if (std::ranges::count_if(header_, matches) > 1) {
            refuse_header(fmt::format("two columns are named {}; rename one", quote(name)));
        }
        if (const auto found = std::ranges::find_if(header_, matches); found != header_.end())
            return found - header_.begin();
    }
    return std::nullopt;
}

size_t TableReader::require(std::string_view name, std::string_view remedy) const {
    if (const auto column = find({name})) return *column;
    refuse_header(fmt::format("there is no column {} among {}{}", quote(name), examples(header_), remedy));
}

std::string TableReader::value(size_t column) const {
    if (separator_ != ';') return cell(column);
    std::string with_point = cell(column);
    std::ranges::replace(with_point, ',', '.');
    return parse_number(with_point) ? with_point : cell(column);
}

double TableReader::number(size_t column) const {
    const auto number = parse_number(separator_ == ';' ? value(column) : cell(column));
    if (number && std::isfinite(*number)) return *number;
    refuse(fmt::format("column {} has {} where a finite number is wanted; correct it or remove the row",
                       quote(header_[column]), cell(column).empty() ? "an empty cell" : quote(cell(column))));
}

void TableReader::refuse(const std::string& cause) const { throw Error(place(), cause); }

void TableReader::refuse_header(const std::string& cause) const {
    throw Error(place_of(input_.name(), header_line_), cause);
}

std::vector<Cells> read_cells(const std::string& path, size_t budget) {
    Input input(path, budget);
    CsvParser parser(choose_separator(input, {}));
    std::vector<Cells> rows;
    for (std::string_view line; input.next_line(line);) {
        Cells cells;
        if (line.starts_with('#') || line.starts_with("sep=") || !parser.add_line(line, cells)) continue;
        cells.resize(filled_width(cells));
        rows.push_back(std::move(cells));
    }
    return rows;
}

}  // namespace seqkern
