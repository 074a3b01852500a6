#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <set>

namespace seqkern {

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) c = to_lower(c);
    return lower;
}

std::string_view trim(std::string_view text) {
    constexpr std::array<std::string_view, 3> blanks{" ", "\t", no_break_space};
    for (size_t before = 0; before != text.size();) {
        before = text.size();
        for (const auto blank : blanks) {
            if (text.starts_with(blank)) text.remove_prefix(blank.size());
            if (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string_view first_word(std::string_view text) {
    text = trim(text);
    return text.substr(0, std::min(text.find_first_of(" \t\x01"), text.find(no_break_space)));
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find_first_of(separators, start), text.size());
        if (end > start) parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string joined;
    for (size_t i = 0; i < parts.size(); ++i) joined.append(i == 0 ? "" : separator).append(parts[i]);
    return joined;
}

std::optional<double> parse_number(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    double value = 0;
    const char* const end = text.end();
    const auto result = std::from_chars(text.begin(), end, value);
    if (result.ec != std::errc{} || result.ptr != end || std::isnan(value)) return std::nullopt;
    return value;
}

std::string number_text(double value) { return std::isnan(value) ? "NA" : fmt::format("{}", value + 0.0); }

std::string counted(size_t count, std::string_view noun) {
    if (count == 1) return fmt::format("1 {}", noun);
    return fmt::format("{} {}{}", count, noun, noun.ends_with('s') ? "es" : "s");
}

std::string bytes_text(double bytes) {
    constexpr std::array units{"bytes", "kB", "MB", "GB", "TB", "PB"};
    size_t unit = 0;
    for (; bytes >= 999.5 && unit + 1 < units.size(); ++unit) bytes /= 1024;
    return fmt::format("{:.3g} {}", bytes, units[unit]);
}

std::string quote(std::string_view text) {
    constexpr size_t longest = 60;
    std::string shown(text.substr(0, longest));
    std::ranges::replace_if(shown, [](char c) { return static_cast<unsigned char>(c) < ' '; }, ' ');
    return fmt::format("'{}{}'", shown, text.size() > longest ? "..." : "");
}

std::string examples(const std::vector<std::string>& names) {
    constexpr size_t most = 3;
    std::vector<std::string> shown;
    for (size_t i = 0; i < std::min(most, names.size()); ++i) shown.push_back(quote(names[i]));
    if (names.size() > most) shown.emplace_back("...");
    return join(shown, ", ");
}

bool are_numbers(const std::vector<std::string>& classes) {
    return std::ranges::all_of(classes, [](const std::string& name) { return parse_number(name).has_value(); });
}

std::vector<std::string> sorted_classes(const std::vector<std::string>& labels) {
    std::set<std::string_view> distinct(labels.begin(), labels.end());
    distinct.erase("");
    std::vector<std::string> classes(distinct.begin(), distinct.end());
    if (are_numbers(classes))
        std::ranges::sort(classes, {}, [](const std::string& name) {
            return std::pair(parse_number(name).value_or(0), std::string_view(name));
        });
    return classes;
}

}  // namespace seqkern
