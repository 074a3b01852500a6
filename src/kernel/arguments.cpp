#include "kernel/arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

std::string Value::text() const {
    if (list.empty()) return word;
    std::vector<std::string> parts;
    parts.reserve(list.size());
    for (const Value& part : list) parts.push_back(part.text());
    return fmt::format("[{}]", join(parts, ","));
}

Arguments::Arguments(std::string kernel, std::vector<std::string> names, Values given, Values defaults,
                     const TableLoader& load, Expression inner)
    : kernel_(std::move(kernel)),
      names_(std::move(names)),
      given_(std::move(given)),
      defaults_(std::move(defaults)),
      load_(load),
      inner_(std::move(inner)) {
    for (const auto& [name, value] : given_) {
        if (std::ranges::find(names_, name) == names_.end()) {
            refuse(name, fmt::format("there is no such argument; {} takes {}", kernel_, join(names_, ", ")));
        }
    }
}

void Arguments::refuse(std::string_view name, const std::string& cause) const {
    if (const auto file = files_.find(name); file != files_.end()) throw Error(file->second, cause);
    throw UsageError(fmt::format("{}({}=...)", kernel_, name), cause);
}

void Arguments::exclude(std::string_view name, std::string_view other) const {
    if (has(name) && has(other)) refuse(name, fmt::format("give either this or {}, not both", other));
}

const Value& Arguments::value(std::string_view name) const {
    if (const auto given = given_.find(name); given != given_.end()) return given->second;
    if (const auto usual = defaults_.find(name); usual != defaults_.end()) return usual->second;
    refuse(name, "this argument is needed");
}

void Arguments::record(std::string_view name, std::string text) {
    recorded_[std::string(name)] = std::move(text);
}

double Arguments::checked(std::string_view name, const Value& value, Range range) const {
    const double number = parse_number(value.word).value_or(not_available);
    if ((range.includes_low ? number >= range.low : number > range.low) && number <= range.high) return number;
    std::string wanted = "a finite number";
    if (range.low > -Range::any) {
        wanted = fmt::format(fmt::runtime(range.includes_low ? "a number of {} or more" : "a number above {}"),
                             range.low);
    }
    if (range.high < Range::any) wanted += fmt::format(", and at most {}", range.high);
    refuse(name, fmt::format("{} is not {}", quote(value.text()), wanted));
}

double Arguments::number(std::string_view name, Range range) {
    const double number = checked(name, value(name), range);
    record(name, number_text(number));
    return number;
}

size_t Arguments::integer(std::string_view name, size_t low, size_t high) {
    const double whole = number(name, Range::between(static_cast<double>(low), static_cast<double>(high)));
    if (whole != std::floor(whole)) refuse(name, fmt::format("{} is not a whole number", whole));
    return static_cast<size_t>(whole);
}

std::vector<double> Arguments::numbers(std::string_view name, Range range) {
    if (value(name).list.empty()) refuse(name, "give a list of numbers, such as [1,0.5]");
    std::vector<double> numbers;
    Value canonical;
    for (const Value& part : value(name).list) {
        numbers.push_back(checked(name, part, range));
        canonical.list.push_back({.word = number_text(numbers.back())});
    }
    record(name, canonical.text());
    return numbers;
}

bool Arguments::flag(std::string_view name, bool otherwise) {
    if (!has(name)) return otherwise;
    const std::string word = to_lower(value(name).word);
    if (word != "true" && word != "false") refuse(name, "give true or false");
    if ((word == "true") != otherwise) record(name, word);
    return word == "true";
}

bool Arguments::is_table(std::string_view name) const {
    const Value& given = value(name);
    return given.list.empty() ? given.quoted || !parse_number(given.word) : !given.list.front().list.empty();
}

std::vector<Value> Arguments::table(std::string_view name) {
    if (!is_table(name)) refuse(name, "give a file's name in quotes, or a list of rows such as [[1,0],[0,1]]");
    const Value& given = value(name);
    if (!given.list.empty()) return given.list;
    if (!load_) refuse(name, "no file can be read here");
    files_.emplace(name, given.word);
    std::vector<Value> rows;
    for (auto& cells : load_(given.word)) {
        Value& row = rows.emplace_back();
        for (std::string& cell : cells) row.list.push_back({.word = std::move(cell)});
    }
    if (rows.empty()) refuse(name, "the file has no rows");
    return rows;
}

std::string Arguments::canonical_text() const {
    std::vector<std::string> parts;
    if (inner_.kernel) parts.push_back(inner_.text);
    for (const std::string& name : names_) {
        if (const auto found = recorded_.find(name); found != recorded_.end())
            parts.push_back(name + "=" + found->second);
    }
    return parts.empty() ? kernel_ : fmt::format("{}({})", kernel_, join(parts, ","));
}

}  // namespace seqkern
