#include "workflow/catalogue.hpp"

#include <fmt/core.h>

#include "kernel/registry.hpp"
#include "learn/registry.hpp"

namespace seqkern {

std::string kernel_catalogue() {
    std::string text =
        "Kernels (combine them with +, * and weights; each also takes normalize=true or false):\n";
    for (const KernelEntry& entry : kernel_table) {
        const std::string call =
            entry.arguments.empty()
                ? std::string(entry.name)
                : fmt::format("{}({}{})", entry.name, entry.takes_kernel ? "[KERNEL,]" : "", entry.arguments);
        text += fmt::format("  {:<58} {}\n", call, entry.summary);
    }
    return text;
}

std::string learner_catalogue() {
    std::string text = "Learners:\n";
    for (const LearnerEntry& entry : learner_table)
        text += fmt::format("  {:<10} {:<38} {}\n", entry.name, entry.summary, entry.options);
    return text;
}

}  // namespace seqkern
