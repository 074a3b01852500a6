#include "gram/cache_entry.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <fstream>

#include "core/text.hpp"
#include "io/output_file.hpp"

namespace seqkern {
namespace {

namespace fs = std::filesystem;

std::string format_line() { return fmt::format("seqkern gram cache {}\n", CacheEntry::format_version); }

constexpr size_t name_part = 32;

std::string list_header(const std::string& kernel, Dtype dtype) {
    return fmt::format("{}{}\n{}\n", format_line(), name_of(dtype), kernel);
}

void write_sealed(const fs::path& path, std::string bytes) {
    seal(bytes);
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

/// The bytes before the checksum; none if they do not match it, or are more than `most`.
std::optional<std::string> read_sealed(const fs::path& path, size_t most) {
    std::error_code error;
    const size_t size = fs::file_size(path, error);
    if (error || size > most + sizeof(Hash)) return std::nullopt;
    std::string bytes(size, '\0');
    std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size));
    return unseal(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

}  // namespace

CacheEntry::CacheEntry(const fs::path& root, const std::string& kernel, Dtype dtype, std::vector<Hash> items)
    : kernel_(kernel),
      dtype_(dtype),
      items_(std::move(items)),
      folder_(root / (name_prefix(kernel, dtype) + hash_of(bytes_of(items_)).hex())) {}

std::string CacheEntry::name_prefix(const std::string& kernel, Dtype dtype) {
    return hash_of(list_header(kernel, dtype)).hex() + '-';
}

bool CacheEntry::is_entry_folder(const fs::path& folder) {
    const std::string name = folder.filename();
    const auto is_hex = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'f'); };
    return name.size() == 2 * name_part + 1 && name[name_part] == '-' &&
           std::ranges::count_if(name, is_hex) == 2 * name_part;
}

std::optional<CacheEntry> CacheEntry::open(const fs::path& folder) {
    const auto bytes = read_sealed(folder / "items", size_t{1} << 30U);
    if (!bytes || !bytes->starts_with(format_line())) return std::nullopt;
    const size_t kernel_start = format_line().size() + 4;
    const size_t kernel_end = bytes->find('\n', kernel_start);
    if (kernel_end == std::string::npos) return std::nullopt;
    std::vector<Hash> items((bytes->size() - kernel_end - 1) / sizeof(Hash));
    if (items.empty()) return std::nullopt;
    std::memcpy(items.data(), bytes->data() + kernel_end + 1, items.size() * sizeof(Hash));
    const Dtype dtype = bytes->substr(format_line().size(), 3) == name_of(Dtype::f32) ? Dtype::f32 : Dtype::f64;
    CacheEntry entry(folder.parent_path(), bytes->substr(kernel_start, kernel_end - kernel_start), dtype,
                     std::move(items));
    return entry.folder_.filename() == folder.filename() ? std::optional(std::move(entry)) : std::nullopt;
}

size_t CacheEntry::full_size() const {
    return values_before(items_.size()) * size_of(dtype_) + items_.size() * sizeof(Hash);
}

void CacheEntry::create() const {
    fs::create_directories(folder_);
    write_sealed(folder_ / "items", list_header(kernel_, dtype_).append(bytes_of(items_)));
}

fs::path CacheEntry::band_path(size_t band) const { return folder_ / fmt::format("band-{}", band); }

size_t CacheEntry::band_bytes(size_t band) const {
    const size_t end = std::min(items_.size(), (band + 1) * band_rows);
    return (values_before(end) - values_before(band * band_rows)) * size_of(dtype_);
}

std::string CacheEntry::band_identity(size_t band) const {
    return fmt::format("{}/{}", folder_.filename().string(), band);
}

bool CacheEntry::has_band(size_t band) const {
    std::error_code ignored;
    return fs::exists(band_path(band), ignored);
}

void CacheEntry::write_band(size_t band, const GramMatrix& rows) const {
    const std::string identity = band_identity(band);
    std::string bytes;
    bytes.reserve(band_bytes(band) + identity.size() + sizeof(Hash));
    for (size_t i = 0; i < rows.rows(); ++i)
        bytes.append(rows.bytes(i, 1).data(), (band * band_rows + i + 1) * size_of(dtype_));
    write_sealed(band_path(band), std::move(bytes.append(identity)));
}

std::optional<std::string> CacheEntry::read_band(size_t band) const {
    const std::string identity = band_identity(band);
    const size_t size = band_bytes(band) + identity.size();
    auto bytes = read_sealed(band_path(band), size);
    if (!bytes || bytes->size() != size || !bytes->ends_with(identity)) return std::nullopt;
    bytes->resize(band_bytes(band));
    return bytes;
}

}  // namespace seqkern
