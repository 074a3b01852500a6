#pragma once

#include "evaluate/audit.hpp"
#include "io/output_file.hpp"

namespace seqkern {

/// predictions.tsv: each task's test items, in the order of the input.
void write_predictions(const Items& items, const std::vector<Trial>& trials, const Audit& audit,
                       OutputFile& file);

/// metrics.tsv: a row for each trial, and their mean.
std::string metrics_table(const std::vector<Trial>& trials);

/// search.tsv: each trial's candidates.
std::string search_table(const std::vector<Trial>& trials, const Method& method);

/// audit.tsv: properties and their values.
std::string audit_table(const Audit& audit, bool numbers);

}  // namespace seqkern
