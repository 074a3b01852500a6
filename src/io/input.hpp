#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/types.hpp"
#include "io/byte_stream.hpp"

namespace seqkern {

/// "file, line 7".
std::string place_of(std::string_view file, size_t line);

/// One input, read once from start to end: as lines of UTF-8 text, or as bytes.
/// A line ends at LF, CRLF or a lone CR. A byte-order mark is dropped from the start of any line.
class Input {
public:
    /// It is refused once it has given more than `budget` bytes.
    Input(const std::string& path, size_t budget);

    const std::string& path() const { return path_; }
    const std::string& name() const { return name_; }

    /// Whether the unread bytes start so.
    bool starts_with(std::string_view bytes);
    /// Up to `count` of the lines to come, without blank ones. They are still to be read afterwards.
    std::vector<std::string> preview(size_t count);

    /// Sets `line`, which is valid until the next call. False at the end.
    bool next_line(std::string_view& line);
    size_t line_number() const { return line_number_; }

    /// All the unread bytes.
    std::string rest();

    /// Lets it give another `budget` bytes, for a reader that has let go of those so far.
    void renew_budget() { consumed_ = 0; }

    /// Throws an `Error` about the last line read.
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    bool read_more();

    std::string path_;
    std::string name_;
    ByteStream bytes_;
    size_t budget_;
    size_t consumed_ = 0;
    std::string buffer_;
    size_t start_ = 0;
    bool previewing_ = false;
    size_t line_number_ = 0;
};

}  // namespace seqkern
