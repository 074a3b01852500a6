#pragma once

#include <string>
#include <string_view>

#include "core/types.hpp"

namespace seqkern {

/// A file that appears whole or not at all: it is written under no name or a hidden one, and `commit` renames
/// it. Standard output (an empty path, or "-"), a pipe or a device is written to directly.
class OutputFile {
public:
    explicit OutputFile(const std::string& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    const std::string& name() const { return name_; }
    /// Whether it is a file on disk, beside which others may be written.
    bool is_regular() const { return !temporary_.empty(); }

    /// Refuses at once if the disk has no room for `bytes`.
    void require_room(double bytes) const;
    void write(std::string_view bytes);
    /// Writes out all that is buffered, so that nothing but the renaming can still fail.
    void close();
    void commit();

private:
    void write_through(std::string_view bytes) const;
    [[noreturn]] void fail() const;

    std::string name_;
    std::string destination_;
    std::string temporary_;
    int descriptor_ = -1;
    bool unnamed_ = false;
    std::string buffer_;
};

}  // namespace seqkern
