// The jobs for a caller whose items and results are in memory, such as Python. Each runs inside `run_job`.
#pragma once

#include "io/given_items.hpp"
#include "model/model.hpp"
#include "seqkern/jobs.hpp"

namespace seqkern {

/// Without `columns`, the square matrix of the rows.
GramMatrix gram_of(const GivenItems& rows, const std::optional<GivenItems>& columns,
                   const KernelOptions& options, const std::string& unknown, const Context& context);

/// Of the job's input it reads only `unknown`. `groups` has a number for each item, or is empty.
Model train_on(const GivenItems& given, const std::vector<std::string>& labels, const Indices& groups,
               const FitJob& job, const Context& context);

std::vector<Decision> predict_for(const Model& model, const GivenItems& given, const Context& context);

}  // namespace seqkern
