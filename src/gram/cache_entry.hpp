// One matrix in the cache: a folder with a list of its items, and its lower triangle in bands of rows.
// Every file appears by an atomic rename and ends with a checksum. Any of them may be missing.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/gram_matrix.hpp"
#include "core/hash.hpp"

namespace seqkern {

class CacheEntry {
public:
    /// Raise it when the layout changes, or any kernel's values do.
    static constexpr uint32_t format_version = 1;
    static constexpr size_t band_rows = 256;

    /// The entry for these items, in this order, under the cache folder `root`.
    CacheEntry(const std::filesystem::path& root, const std::string& kernel, Dtype dtype,
               std::vector<Hash> items);

    /// The entry in `folder`; none if its list is missing, damaged or of another version of the format.
    static std::optional<CacheEntry> open(const std::filesystem::path& folder);

    /// How the folders of this kernel's entries start.
    static std::string name_prefix(const std::string& kernel, Dtype dtype);
    /// Whether `folder` has a name that an entry could have. No other is ever removed.
    static bool is_entry_folder(const std::filesystem::path& folder);

    const std::filesystem::path& folder() const { return folder_; }
    const std::string& kernel() const { return kernel_; }
    Dtype dtype() const { return dtype_; }
    const std::vector<Hash>& items() const { return items_; }
    size_t bands() const { return ceil_div(items_.size(), band_rows); }
    /// What it takes on disk once it is whole.
    size_t full_size() const;

    /// Writes the folder and its list.
    void create() const;
    bool has_band(size_t band) const;
    /// `rows` are that band's alone.
    void write_band(size_t band, const GramMatrix& rows) const;
    /// A band's rows one after another, each up to the diagonal; none if it is missing or damaged.
    std::optional<std::string> read_band(size_t band) const;

    /// How many values come before `row` in the triangle.
    static constexpr size_t values_before(size_t row) { return row * (row + 1) / 2; }

private:
    std::filesystem::path band_path(size_t band) const;
    size_t band_bytes(size_t band) const;
    /// Ends a band's bytes, under the checksum, so that none passes for another.
    std::string band_identity(size_t band) const;

    std::string kernel_;
    Dtype dtype_;
    std::vector<Hash> items_;
    std::filesystem::path folder_;
};

}  // namespace seqkern
