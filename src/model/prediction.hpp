#pragma once

#include <functional>

#include "kernel/feature_index.hpp"
#include "model/model.hpp"

namespace seqkern {

/// Puts the vectors of `items` into the model's columns and scale. `source` is the place for a refusal.
void adapt(const Model& model, Items& items, const std::string& source, const Context& context);

/// A model made ready to predict. Where the kernel has features and the functions are few enough, it folds the
/// support items into weights on features, so that a prediction costs only the query's length.
class Applier {
public:
    /// Takes the decisions for the items from `first` on, side by side with others, and returns a last step.
    /// The last steps run one at a time, in the order of the items.
    using Consumer = std::function<std::function<void()>(size_t first, std::vector<Decision> decisions)>;

    explicit Applier(const Model& model);

    /// The items are adapted to the model. It advances `stage` by their number.
    void predict(const Items& items, const Context& context, Stage& stage, const Consumer& consumer) const;
    std::vector<Decision> predict(const Items& items, bool with_scores, const Context& context) const;

    bool is_folded() const { return features_.exists(); }

private:
    void fold();
    void predict_folded(const Items& items, Stage& stage, const Consumer& consumer) const;

    const Model& model_;
    FeatureMap features_;  ///< None unless the model is folded.
    FeatureIndex index_;
    std::vector<double> weights_;  ///< By feature, and then by function.
};

}  // namespace seqkern
