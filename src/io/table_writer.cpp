#include "io/table_writer.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <utility>

#include "core/text.hpp"

namespace seqkern {

void append_number(std::string& text, double value, Dtype dtype) {
    if (value == 0 || std::isnan(value)) {
        text.append(value == 0 ? "0" : "NA");
        return;
    }
    std::array<char, 32> digits{};
    char* const first = digits.data();
    char* const last = first + digits.size();
    if (value == std::trunc(value) && std::abs(value) < 1e15) {
        text.append(first, std::to_chars(first, last, static_cast<std::int64_t>(value)).ptr);
    } else if (dtype == Dtype::f32) {
        text.append(first, std::to_chars(first, last, static_cast<float>(value)).ptr);
    } else {
        text.append(first, std::to_chars(first, last, value).ptr);
    }
}

TableText TableText::for_path(std::string_view path) {
    return TableText(to_lower(path).ends_with(".csv") ? ',' : '\t');
}

void TableText::start_cell() {
    if (std::exchange(in_row_, true)) text_ += separator_;
}

TableText& TableText::text(std::string_view cell) {
    start_cell();
    const bool formula = separator_ == ',' && cell.find_first_of("=+-@\t\r") == 0 && !parse_number(cell);
    const bool quoted =
        cell.find_first_of(separator_ == ',' ? ",;\"\t\r\n" : "\t\r\n") != std::string_view::npos ||
        cell.starts_with('"');
    if (quoted) text_ += '"';
    if (formula) text_ += '\'';
    for (const char c : cell) text_.append(quoted && c == '"' ? 2 : 1, c);
    if (quoted) text_ += '"';
    return *this;
}

TableText& TableText::number(double value, Dtype dtype) {
    start_cell();
    append_number(text_, value, dtype);
    return *this;
}

TableText& TableText::end_row() {
    text_ += '\n';
    in_row_ = false;
    return *this;
}

TableText& TableText::row(const std::vector<std::string>& cells) {
    for (const std::string& cell : cells) text(cell);
    return end_row();
}

std::string TableText::take() { return std::exchange(text_, {}); }

}  // namespace seqkern
