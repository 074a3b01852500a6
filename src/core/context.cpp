#include "core/context.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

size_t default_memory_budget() {
    size_t allowed = static_cast<size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<size_t>(sysconf(_SC_PAGE_SIZE));
    // Each line is "number:controllers:path". A limit anywhere above the process's own group binds it too.
    std::ifstream groups("/proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        const bool version_2 = line.starts_with("0::");
        if (!version_2 && line.find(":memory:") == std::string::npos) continue;
        const std::filesystem::path root = version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/memory";
        std::filesystem::path folder = root;
        for (const auto& part : std::filesystem::path("." + line.substr(line.rfind(':') + 1))) {
            folder /= part;
            std::ifstream file(folder / (version_2 ? "memory.max" : "memory.limit_in_bytes"));
            if (size_t limit = 0; file >> limit) allowed = std::min(allowed, limit);
        }
    }
    return allowed / 2;
}

void Context::require_memory(double bytes, std::string_view what) const {
    if (fits(bytes)) return;
    throw Error(fmt::format("{} needs {}, and the memory budget is {}; raise --memory or give less input", what,
                            bytes_text(bytes), bytes_text(static_cast<double>(memory))));
}

}  // namespace seqkern
