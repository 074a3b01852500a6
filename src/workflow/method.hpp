#pragma once

#include "model/training.hpp"
#include "seqkern/jobs.hpp"

namespace seqkern {

/// Checks a job's kernels and learner, and reads the centroids and the background that it names.
Method load_method(const FitJob& job, const Context& context);

/// Every path that the job reads.
std::vector<std::string> files_of(const FitJob& job, const Method& method);

}  // namespace seqkern
