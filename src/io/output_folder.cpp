#include "io/output_folder.hpp"

#include "seqkern/error.hpp"

namespace seqkern {

namespace fs = std::filesystem;

OutputFolder::OutputFolder(const std::string& path) : path_(path) {
    for (fs::path missing = path_; missing.has_relative_path() && !fs::exists(missing);
         missing = missing.parent_path()) {
        made_.push_back(missing);
    }
    std::error_code error;
    fs::create_directories(path_, error);
    if (error) throw Error(path, "cannot make this folder: " + error.message());
}

OutputFolder::~OutputFolder() {
    files_.clear();
    std::error_code ignored;
    for (const fs::path& folder : made_) fs::remove(folder, ignored);
}

void OutputFolder::commit() {
    for (OutputFile& file : files_) file.close();
    for (OutputFile& file : files_) {
        file.commit();
        std::erase(outdated_, file.name());
    }
    for (const std::string& path : outdated_) fs::remove(path);
    made_.clear();
}

}  // namespace seqkern
