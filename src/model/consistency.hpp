#pragma once

#include "model/model.hpp"

namespace seqkern {

/// Throws unless the parts of a model that was read from a file fit together, so that using it stays in bounds.
void check_consistency(const Model& model);

}  // namespace seqkern
