#pragma once

#include <functional>

namespace seqkern {

/// The job that the arguments ask for; for --help and --version, one that prints them.
/// A wrong call throws `UsageError`.
std::function<void()> parse_command_line(int argc, const char* const* argv);

}  // namespace seqkern
