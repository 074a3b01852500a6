// The cache folder as a whole: finding entries, and keeping within the cap.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "gram/cache_entry.hpp"

namespace seqkern {

/// $SEQKERN_CACHE, else `seqkern` in the XDG cache folder; empty if the environment names neither.
std::string default_cache_folder();

struct CachedFolder {
    std::filesystem::path path;
    size_t bytes = 0;
    std::filesystem::file_time_type last_used;
};

/// The folders of the entries whose names start with `prefix`, the most recently used first.
std::vector<CachedFolder> cached_folders(const std::filesystem::path& root, const std::string& prefix = {});

void mark_used(const CacheEntry& entry);

/// Removes the entries that were used longest ago, until `entry`, once whole, fits under `cap` with the rest.
void make_room(const CacheEntry& entry, size_t cap);

}  // namespace seqkern
