#include "gram/cache.hpp"

#include <algorithm>
#include <cstdlib>

namespace seqkern {
namespace {

namespace fs = std::filesystem;

/// What is in a folder, as far as it can be read: another run may be changing it.
std::vector<fs::path> paths_in(const fs::path& folder) {
    std::vector<fs::path> paths;
    std::error_code error;
    for (fs::directory_iterator next(folder, error); !error && next != fs::directory_iterator();
         next.increment(error)) {
        paths.push_back(next->path());
    }
    return paths;
}

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

std::string default_cache_folder() {
    if (std::string folder = environment("SEQKERN_CACHE"); !folder.empty()) return folder;
    if (const std::string folder = environment("XDG_CACHE_HOME"); !folder.empty()) return folder + "/seqkern";
    const std::string home = environment("HOME");
    return home.empty() ? home : home + "/.cache/seqkern";
}

std::vector<CachedFolder> cached_folders(const fs::path& root, const std::string& prefix) {
    std::vector<CachedFolder> folders;
    for (const fs::path& path : paths_in(root)) {
        if (!CacheEntry::is_entry_folder(path) || !path.filename().string().starts_with(prefix)) continue;
        std::error_code error;
        CachedFolder& folder = folders.emplace_back(CachedFolder{path, 0, fs::last_write_time(path, error)});
        for (const fs::path& file : paths_in(path)) {
            const size_t size = fs::file_size(file, error);
            folder.bytes += error ? 0 : size;
        }
    }
    std::ranges::sort(folders, std::greater{}, &CachedFolder::last_used);
    return folders;
}

void mark_used(const CacheEntry& entry) {
    std::error_code ignored;
    fs::last_write_time(entry.folder(), fs::file_time_type::clock::now(), ignored);
}

void make_room(const CacheEntry& entry, size_t cap) {
    size_t total = entry.full_size();
    for (const CachedFolder& other : cached_folders(entry.folder().parent_path())) {
        if (other.path.filename() == entry.folder().filename()) continue;
        total += other.bytes;
        if (std::error_code ignored; total > cap) fs::remove_all(other.path, ignored);
    }
}

}  // namespace seqkern
