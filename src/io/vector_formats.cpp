#include "io/vector_formats.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "io/npy_reader.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

/// Indices up to this are columns even if no row has them, so that a list of widths can count on them.
constexpr Index unbroken_indices = 10'000;

std::vector<std::string_view> libsvm_fields(std::string_view line) {
    return split(line.substr(0, line.find('#')), " \t");
}

std::vector<std::string> names_beside(const Input& array, const std::string& suffix, size_t count,
                                      size_t budget) {
    if (!std::filesystem::exists(array.path() + suffix)) return {};
    Input input(array.path() + suffix, budget);
    std::vector<std::string> names;
    for (std::string_view line; input.next_line(line);) {
        if (!trim(line).empty()) names.emplace_back(trim(line));
    }
    if (names.size() != count) {
        throw Error(input.name(), fmt::format("it has {}, and the array has {}; correct or remove it",
                                              counted(names.size(), "id"), count));
    }
    return names;
}

/// A header of numbers is a first row of data, unless they count the columns as pandas and `gram` do.
void check_header(const TableReader& table, const std::vector<std::string>& names, Reporter& reporter) {
    std::set<std::string> seen;
    const auto is_number = [](const std::string& name) { return parse_number(name).has_value(); };
    if (!table.has_known_header() && std::ranges::all_of(names, is_number)) {
        const size_t first = names[0] == "0" ? 0 : 1;
        for (size_t j = 0; j < names.size(); ++j) {
            if (names[j] != std::to_string(first + j))
                table.refuse_header("these are numbers, not names; add a header that names the columns");
        }
        reporter.note(fmt::format("the first row ({}) was read as the names of the columns", examples(names)));
    }
    for (const std::string& name : names) {
        if (!seen.insert(name).second)
            table.refuse_header(fmt::format("two columns are named {}; rename one", quote(name)));
    }
}

}  // namespace

bool is_libsvm_line(std::string_view line) {
    const auto fields = libsvm_fields(line);
    return fields.size() > 1 && fields.back().find(':') != std::string_view::npos && parse_number(fields[0]) &&
           parse_number(fields[1].substr(0, fields[1].find(':'))) &&
           fields[1].find(':') != std::string_view::npos;
}

Dataset read_libsvm(Input& input) {
    Dataset data;
    std::set<Index> indices;
    for (std::string_view line; input.next_line(line);) {
        const auto fields = libsvm_fields(line);
        if (fields.empty()) continue;
        const auto label = parse_number(fields[0]);
        if (!label)
            input.refuse(fmt::format("a line of LIBSVM text starts with a number for its label, not {}",
                                     quote(fields[0])));
        std::vector<std::pair<Index, double>> entries;
        for (const std::string_view field : std::span(fields).subspan(1)) {
            Index index = 0;
            const auto [colon, error] = std::from_chars(field.begin(), field.end(), index);
            const bool paired = error == std::errc{} && colon != field.end() && *colon == ':';
            const double value = paired ? parse_number({colon + 1, field.end()}).value_or(infinity) : infinity;
            if (std::isinf(value))
                input.refuse(
                    fmt::format("{} is not an index, a colon and a finite number; correct it", quote(field)));
            entries.emplace_back(index, value);
            indices.insert(index);
        }
        data.items.vectors.push_back(Vector::sparse(entries));
        if (data.items.vectors.back().values.size() != entries.size())
            input.refuse("an index occurs twice; keep one");
        data.add("", number_text(*label), input.line_number());
    }

    for (Index index = 1; index < std::min(unbroken_indices, *indices.rbegin()); ++index) indices.insert(index);
    const Indices sorted(indices.begin(), indices.end());
    data.items.space.kind = VectorSpace::Kind::indexed;
    for (const Index index : sorted) data.items.space.names.push_back(std::to_string(index));
    for (Vector& vector : data.items.vectors) {
        for (Index& column : vector.columns)
            column = static_cast<Index>(std::ranges::lower_bound(sorted, column) - sorted.begin());
        if (!vector.columns.empty() && vector.columns.back() + 1 == vector.columns.size())
            vector.columns = Indices();
    }
    return data;
}

Dataset read_npy(Input& input, size_t budget) {
    Dataset data;
    data.items.vectors = decode_npy(input.rest(), input.name());
    const size_t rows = data.items.vectors.size();
    const size_t width = data.items.vectors[0].values.size();
    const auto ids = names_beside(input, ".ids", rows, budget);
    for (size_t i = 0; i < rows; ++i) data.add(ids.empty() ? "" : ids[i], "", i + 1);
    data.items.space = {VectorSpace::Kind::named, names_beside(input, ".column-ids", width, budget)};
    if (data.items.space.names.empty()) data.items.space = VectorSpace::numbered(width);
    return data;
}

VectorColumns::VectorColumns(const TableReader& table, std::initializer_list<std::optional<size_t>> taken,
                             Reporter& reporter)
    : table_(table) {
    if (const auto text = table.find({"text"})) {
        columns_ = {*text};
        vocabulary_.emplace();
        return;
    }
    for (size_t column = 0; column < table.header().size(); ++column) {
        if (std::ranges::count(taken, column) > 0) continue;
        columns_.push_back(column);
        space_.names.push_back(table.header()[column]);
    }
    if (columns_.empty())
        table.refuse_header(
            "the kernel compares vectors, and there is no column of numbers or of text; add some, or "
            "--vectors");
    check_header(table, space_.names, reporter);
}

Vector VectorColumns::read() {
    if (vocabulary_) return vocabulary_->count(table_.cell(columns_[0]), table_.place());
    Vector vector;
    vector.values.reserve(columns_.size());
    for (const size_t column : columns_) vector.values.push_back(table_.number(column));
    return vector;
}

}  // namespace seqkern
