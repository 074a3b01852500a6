#pragma once

#include <compare>
#include <span>
#include <string>
#include <string_view>

#include "core/types.hpp"

namespace seqkern {

/// A 128-bit XXH3 hash: the identity of some content, and the checksum of stored bytes.
struct Hash {
    uint64_t high = 0;
    uint64_t low = 0;

    auto operator<=>(const Hash&) const = default;
    std::string hex() const;
};

Hash hash_of(std::string_view bytes);

/// The bytes that hold `values`.
template <class Range>
std::string_view bytes_of(const Range& values) {
    return {reinterpret_cast<const char*>(std::data(values)), std::size(values) * sizeof(*std::data(values))};
}

/// Appends the checksum of `bytes` to them.
void seal(std::string& bytes);
/// Takes off the checksum that `seal` appended. False if it is not that of the bytes before it.
bool unseal(std::string& bytes);

}  // namespace seqkern
