#pragma once

#include <functional>
#include <list>

#include "io/output_file.hpp"

namespace seqkern {

/// A file and those that go beside it, such as FILE.ids. None appears until all are whole.
/// Nothing is written beside standard output, a pipe or a device.
class OutputSet {
public:
    /// `check` is given each path before it is opened, and may refuse it.
    OutputSet(std::string path, std::function<void(const std::string&)> check);

    OutputFile& main() { return files_.front(); }
    void add(const std::string& suffix, const std::string& text);
    void add_lines(const std::string& suffix, const std::vector<std::string>& lines);
    void commit();

private:
    std::string path_;
    std::function<void(const std::string&)> check_;
    std::list<OutputFile> files_;
};

}  // namespace seqkern
