// ASCII text and numbers, the same in every locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/types.hpp"

namespace seqkern {

inline constexpr std::string_view no_break_space = "\xC2\xA0";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }

std::string to_lower(std::string_view text);
/// Without spaces, tabs and no-break spaces at either end.
std::string_view trim(std::string_view text);
std::string_view first_word(std::string_view text);
/// The parts between any of `separators`, without empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// The number that the whole of `text` spells. "inf" is one; "nan" is not.
std::optional<double> parse_number(std::string_view text);
/// The shortest text that reads back as `value`; "NA" for a NaN.
std::string number_text(double value);

/// "1 record", "2 records", "3 classes".
std::string counted(size_t count, std::string_view noun);
/// "1.5 GB".
std::string bytes_text(double bytes);
/// Users' text as a message shows it: in quotes, on one line, and cut if it is long.
std::string quote(std::string_view text);
/// The first few of `names`, quoted.
std::string examples(const std::vector<std::string>& names);

bool are_numbers(const std::vector<std::string>& classes);

/// The distinct labels that are not empty, in order: numeric if all are numbers.
std::vector<std::string> sorted_classes(const std::vector<std::string>& labels);

/// The entry of `table` with this `name`, or null.
template <class Table>
auto find_named(const Table& table, std::string_view name) -> decltype(&*std::begin(table)) {
    for (const auto& entry : table) {
        if (entry.name == name) return &entry;
    }
    return nullptr;
}

/// The names in `table`, as a list for a message.
template <class Table>
std::string names_of(const Table& table) {
    std::vector<std::string> names;
    names.reserve(std::size(table));
    for (const auto& entry : table) names.emplace_back(entry.name);
    return join(names, ", ");
}

}  // namespace seqkern
