#pragma once

#include "learn/learner.hpp"
#include "model/model.hpp"

namespace seqkern {

/// What to fit.
struct Method {
    /// Whether fitting it to a part of `items` needs only that part of their Gram matrix.
    bool fits_on_gram(const Items& items) const;
    /// The support of the result counts the view's items from 0.
    Predictor fit(const GramView& gram, const Targets& targets, const Context& context,
                  const std::function<void(double)>& advance) const;

    Expression kernel;
    Learner learner;
    bool scale = false;
    /// Those of a kernel machine, if a file gives them.
    Items centroids = {};
};

/// Every item has features and a target.
Model train_model(const Method& method, Items items, const Targets& targets, const Context& context);

}  // namespace seqkern
