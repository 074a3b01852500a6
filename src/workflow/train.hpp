#pragma once

#include "io/dataset.hpp"
#include "model/training.hpp"
#include "seqkern/jobs.hpp"

namespace seqkern {

/// All of `train` between reading the items and writing the model.
Model fit_model(const FitJob& job, const Method& method, const Dataset& data, const Context& context);

}  // namespace seqkern
