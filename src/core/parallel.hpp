// The project's use of TBB. Work is split by number, never by thread, so results do not depend on threads.
#pragma once

#include <functional>
#include <memory>

#include "core/types.hpp"

namespace seqkern {

/// Runs `job` with `threads` threads at its disposal; 0 stands for all the CPUs that the process may use.
void with_threads(size_t threads, const std::function<void()>& job);

size_t thread_count();

/// Calls `body` for 0, 1, ..., count - 1 side by side, and starts them in that order.
void parallel_for(size_t count, const std::function<void(size_t)>& body);

/// Like `parallel_for`, but each call returns a last step, and those run one at a time, in order.
/// Only a few calls run ahead of the last steps, which bounds the memory that they hold.
void parallel_ordered(size_t count, const std::function<std::function<void()>(size_t)>& body,
                      size_t most_ahead = std::numeric_limits<size_t>::max());

/// Runs one step at a time beside the caller, which meanwhile prepares the next.
class Overlap {
public:
    Overlap();
    Overlap(const Overlap&) = delete;
    Overlap& operator=(const Overlap&) = delete;
    ~Overlap();

    /// Waits for the step before, whose exception it passes on, and starts this one.
    void start(std::function<void()> step);
    void wait();

private:
    struct Group;
    std::unique_ptr<Group> group_;
};

/// `parallel_for` over many small calls, which threads take `batch` at a time.
template <class Body>
void parallel_for_each(size_t count, size_t batch, const Body& body) {
    parallel_for(ceil_div(count, batch), [&](size_t number) {
        for (size_t i = number * batch; i < std::min(count, (number + 1) * batch); ++i) body(i);
    });
}

}  // namespace seqkern
