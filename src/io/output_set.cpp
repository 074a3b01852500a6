#include "io/output_set.hpp"

#include <algorithm>
#include <ranges>

namespace seqkern {

OutputSet::OutputSet(std::string path, std::function<void(const std::string&)> check)
    : path_(std::move(path)), check_(std::move(check)) {
    check_(path_);
    files_.emplace_back(path_);
}

void OutputSet::add(const std::string& suffix, const std::string& text) {
    if (!main().is_regular()) return;
    check_(path_ + suffix);
    files_.emplace_back(path_ + suffix).write(text);
}

void OutputSet::add_lines(const std::string& suffix, const std::vector<std::string>& lines) {
    std::string text;
    for (std::string line : lines) {
        std::ranges::replace(line, '\n', ' ');
        text.append(line) += '\n';
    }
    add(suffix, text);
}

void OutputSet::commit() {
    for (OutputFile& file : files_) file.close();
    for (OutputFile& file : std::views::reverse(files_)) file.commit();
}

}  // namespace seqkern
