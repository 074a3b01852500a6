#pragma once

#include <stdexcept>
#include <string>

#pragma GCC visibility push(default)
namespace seqkern {

/// Bad input or a failed run. `what()` is one line: the place, where there is one, then the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& cause) : std::runtime_error(cause) {}
    Error(const std::string& place, const std::string& cause) : std::runtime_error(place + ": " + cause) {}
};

/// A wrong call: options or a kernel expression that no input could make right.
class UsageError : public Error {
public:
    using Error::Error;
};

}  // namespace seqkern
#pragma GCC visibility pop
