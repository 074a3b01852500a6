#pragma once

#include <string>
#include <string_view>

#include "core/reporter.hpp"
#include "core/types.hpp"

namespace seqkern {

/// Half of the memory that the machine, or this process's cgroup, allows.
size_t default_memory_budget();

/// What every stage of one job shares.
struct Context {
    Reporter& reporter;
    size_t memory = default_memory_budget();
    std::string cache_folder = {};  ///< Empty: no cache.
    size_t cache_size = 0;
    uint64_t seed = 0;

    bool fits(double bytes) const { return bytes <= static_cast<double>(memory); }
    /// Refuses `what` if it needs more than the memory budget.
    void require_memory(double bytes, std::string_view what) const;
};

}  // namespace seqkern
