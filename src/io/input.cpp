#include "io/input.hpp"

#include <fmt/core.h>

#include <cstring>
#include <utility>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

std::string place_of(std::string_view file, size_t line) { return fmt::format("{}, line {}", file, line); }

Input::Input(const std::string& path, size_t budget)
    : path_(path), name_(display_name(path)), bytes_(path), budget_(budget) {}

void Input::refuse(const std::string& cause) const { throw Error(place_of(name_, line_number_), cause); }

bool Input::read_more() {
    const std::string_view more = bytes_.read();
    consumed_ += more.size();
    if (consumed_ > budget_) {
        throw Error(name_, fmt::format("it holds more than the memory budget of {}; raise --memory or split it",
                                       bytes_text(static_cast<double>(budget_))));
    }
    if (!previewing_) {
        buffer_.erase(0, start_);
        start_ = 0;
    }
    buffer_.append(more);
    return !more.empty();
}

bool Input::starts_with(std::string_view bytes) {
    while (buffer_.size() - start_ < bytes.size() && read_more()) {
    }
    return std::string_view(buffer_).substr(start_).starts_with(bytes);
}

bool Input::next_line(std::string_view& line) {
    // Stops at a line end or a NUL, with one more byte in view unless the input has ended.
    size_t length = 0;
    do {
        length += std::strcspn(buffer_.c_str() + start_ + length, "\r\n");
    } while (start_ + length + 1 >= buffer_.size() && read_more());
    if (start_ == buffer_.size()) return false;

    ++line_number_;
    const std::string_view end = std::string_view(buffer_).substr(start_ + length);
    if (end.starts_with('\0'))
        refuse("this is binary data or UTF-16, and UTF-8 text is wanted; save it as that");
    line = std::string_view(buffer_).substr(start_, length);
    if (line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    start_ += length + (end.starts_with("\r\n") ? 2 : std::min<size_t>(1, end.size()));
    return true;
}

std::vector<std::string> Input::preview(size_t count) {
    const size_t start = start_;
    const size_t line_number = line_number_;
    previewing_ = true;
    std::vector<std::string> lines;
    for (std::string_view line; lines.size() < count && next_line(line);) {
        if (!trim(line).empty()) lines.emplace_back(line);
    }
    previewing_ = false;
    start_ = start;
    line_number_ = line_number;
    return lines;
}

std::string Input::rest() {
    while (read_more()) {
    }
    return std::exchange(buffer_, {});
}

}  // namespace seqkern
