// The table of learners. Option checks, help and model files follow from it.
#pragma once

#include <array>
#include <string_view>

#include "core/sparse_rows.hpp"
#include "learn/gram_view.hpp"
#include "learn/problem.hpp"

namespace seqkern {

/// The support of the result counts the view's items from 0.
using Fit = Predictor(const GramView&, const Problem&);
Fit fit_svm, fit_knn, fit_parzen, fit_logistic, fit_one_class, fit_ridge, fit_machine;

/// The same fit from explicit features.
using FeatureFit = Predictor(const FeatureView&, const Problem&);
FeatureFit fit_svm_features, fit_logistic_features, fit_ridge_features;

/// Fits weights to a matrix of doubles with a row for each item and a column for each centroid.
/// The support of the result counts the centroids.
using DesignFit = Predictor(const GramMatrix& design, const Problem&);
DesignFit fit_machine_to, fit_primal_ridge;

/// Room for such a matrix, if the memory budget allows the fit.
GramMatrix make_design(size_t items, size_t centroids, const Context& context);

struct LearnerEntry {
    std::string_view name;
    /// The options that it takes.
    std::string_view options;
    std::string_view summary;
    Goal goal;
    Fit* fit;
    FeatureFit* fit_features = nullptr;
};

inline constexpr std::array learner_table{
    LearnerEntry{"svm", "-C --nu --class-weight --probability", "support vector machine", Goal::classes,
                 fit_svm, fit_svm_features},
    LearnerEntry{"knn", "--neighbors --rank --class-weight", "nearest neighbours", Goal::classes, fit_knn},
    LearnerEntry{"parzen", "--class-weight", "each class's share of the similarity", Goal::classes, fit_parzen},
    LearnerEntry{"logistic", "-C --nu --class-weight", "kernel logistic regression", Goal::classes,
                 fit_logistic, fit_logistic_features},
    LearnerEntry{"one-class", "--nu", "a family with no negatives", Goal::one_class, fit_one_class},
    LearnerEntry{"ridge", "--lambda --no-intercept", "least-squares regression", Goal::numbers, fit_ridge,
                 fit_ridge_features},
    LearnerEntry{"svr", "-C --nu --epsilon", "support vector regression", Goal::numbers, fit_svm,
                 fit_svm_features},
    LearnerEntry{"machine", "-C --nu --class-weight --centroids --loss --penalty",
                 "a linear model over centroids", Goal::classes, fit_machine},
};

}  // namespace seqkern
