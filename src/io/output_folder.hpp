#pragma once

#include <filesystem>
#include <list>
#include <string>
#include <vector>

#include "io/output_file.hpp"

namespace seqkern {

/// A folder of files that appear together. Without `commit`, it leaves nothing, not even folders that it made.
class OutputFolder {
public:
    explicit OutputFolder(const std::string& path);
    OutputFolder(const OutputFolder&) = delete;
    OutputFolder& operator=(const OutputFolder&) = delete;
    ~OutputFolder();

    std::string path_of(const std::string& name) const { return path_ / name; }
    OutputFile& add(const std::string& name) { return files_.emplace_back(path_of(name)); }
    /// Has `commit` remove an older file of this name, unless one is added in its place.
    void replace(const std::string& name) { outdated_.push_back(path_of(name)); }
    void commit();

private:
    std::filesystem::path path_;
    std::vector<std::filesystem::path> made_;  ///< The deepest first.
    std::list<OutputFile> files_;
    std::vector<std::string> outdated_;
};

}  // namespace seqkern
