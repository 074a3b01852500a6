#include "core/parallel.hpp"

#include <cblas.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <tbb/task_group.h>

#include <algorithm>
#include <atomic>

namespace seqkern {

void with_threads(size_t threads, const std::function<void()>& job) {
    // TBB splits the work, and BLAS would round differently if it split it too.
    if (openblas_get_num_threads() != 1) openblas_set_num_threads(1);
    if (threads == 0) threads = static_cast<size_t>(tbb::info::default_concurrency());
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
    tbb::task_arena(static_cast<int>(threads)).execute(job);
}

size_t thread_count() { return static_cast<size_t>(tbb::this_task_arena::max_concurrency()); }

void parallel_for(size_t count, const std::function<void(size_t)>& body) {
    std::atomic<size_t> next = 0;
    const auto worker = [&](size_t) {
        try {
            for (size_t i = next++; i < count; i = next++) body(i);
        } catch (...) {
            next = count;
            throw;
        }
    };
    // An isolated context keeps a failure elsewhere from cancelling this loop halfway without an exception.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(size_t{0}, std::min(count, thread_count()), worker, tbb::simple_partitioner(), context);
}

void parallel_ordered(size_t count, const std::function<std::function<void()>(size_t)>& body,
                      size_t most_ahead) {
    using Step = std::function<void()>;
    size_t next = 0;
    const auto number = [&](tbb::flow_control& flow) {
        if (next == count) flow.stop();
        return next++;
    };
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_pipeline(
        std::clamp<size_t>(most_ahead, 1, 2 * thread_count()),
        tbb::make_filter<void, size_t>(tbb::filter_mode::serial_in_order, number) &
            tbb::make_filter<size_t, Step>(tbb::filter_mode::parallel, [&](size_t i) { return body(i); }) &
            tbb::make_filter<Step, void>(tbb::filter_mode::serial_in_order, [](const Step& step) { step(); }),
        context);
}

struct Overlap::Group : tbb::task_group {};

Overlap::Overlap() : group_(std::make_unique<Group>()) {}

Overlap::~Overlap() {
    try {
        wait();
    } catch (...) {  // NOLINT(bugprone-empty-catch): the caller is failing already
    }
}

void Overlap::start(std::function<void()> step) {
    wait();
    group_->run(std::move(step));
}

void Overlap::wait() { group_->wait(); }

}  // namespace seqkern
