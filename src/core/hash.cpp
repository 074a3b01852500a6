#include "core/hash.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <array>
#include <bit>

namespace seqkern {

static_assert(std::endian::native == std::endian::little, "stored numbers are little-endian");

std::string Hash::hex() const { return fmt::format("{:016x}{:016x}", high, low); }

Hash hash_of(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    return {hash.high64, hash.low64};
}

void seal(std::string& bytes) { bytes.append(bytes_of(std::array{hash_of(bytes)})); }

bool unseal(std::string& bytes) {
    if (bytes.size() < sizeof(Hash)) return false;
    const std::string checksum = bytes.substr(bytes.size() - sizeof(Hash));
    bytes.resize(bytes.size() - sizeof(Hash));
    return checksum == bytes_of(std::array{hash_of(bytes)});
}

}  // namespace seqkern
