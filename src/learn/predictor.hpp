// What every learner produces: a rule that decides from an item's kernel values with the support items.
#pragma once

#include <span>
#include <vector>

#include "core/types.hpp"
#include "learn/nearest.hpp"

namespace seqkern {

/// f(x) = sum over k of coefficients[k] * K(support item terms[k], x) + bias.
struct Function {
    /// Keeps the items whose coefficient is not 0, with their slacks if there are any.
    static Function of(std::span<const double> coefficients, double bias, std::span<const double> slacks = {});

    double operator()(std::span<const double> similarities) const;

    Indices terms;
    std::vector<double> coefficients;
    double bias = 0;
    /// How far each term's item falls short of its margin; empty for a learner without one.
    std::vector<double> slacks;
    double squared_norm = not_available;  ///< |w|^2.
};

/// Turns a function's value f into the probability 1 / (1 + exp(-(slope f + offset))).
struct Sigmoid {
    double slope = 1;
    double offset = 0;
};

struct Decision {
    /// A score for each of a thousand classes, for every item, would fill the memory.
    void drop_scores() {
        scores = std::vector<double>();
        probabilities = std::vector<double>();
    }

    /// The number of a class, or the predicted number. NaN for an item with no feature.
    double value = not_available;
    double score = not_available;
    /// Of two classes, what orders items from the negative to the positive.
    double ranking = not_available;
    double probability = not_available;  ///< Of the predicted class.
    bool rejected = false;               ///< Its score is below a threshold, so it is left unassigned.
    Index neighbor = no_index;           ///< A support item.
    std::vector<double> scores = {};     ///< This and the next are by class.
    std::vector<double> probabilities = {};
};

struct Predictor {
    enum class Rule : uint8_t {
        margin,     ///< One function whose sign tells two classes apart, or the greatest of one for each class.
        neighbors,  ///< The vote of the nearest support items.
        value,      ///< The value of one function.
        shares,     ///< Each class's share of the similarity to the support items.
    };

    /// `similarities` are an item's kernel values with the support items, and `self` that with itself.
    Decision decide(std::span<const double> similarities, double self) const;
    /// From the value of each function.
    Decision decide_from(std::vector<double> values) const;
    bool has_probabilities() const { return neighbors > 1 || rule == Rule::shares || !sigmoids.empty(); }

    /// Takes functions whose terms are training items, and makes those that any uses the support.
    void set_functions(std::vector<Function> over_training_items, size_t training_items);

    Rule rule = Rule::margin;
    size_t classes = 0;
    /// The training items that it needs, and the target of each; NaN for a centroid.
    Indices support = {};
    std::vector<double> support_targets = {};
    std::vector<Function> functions = {};
    std::vector<Sigmoid> sigmoids = {};  ///< One for each function, or none.

    size_t neighbors = 0;
    Ranking ranking = {};
    std::vector<double> votes = {};  ///< What an item of each class counts for.
};

/// Refuses similarities that cannot be taken as shares.
void require_non_negative(std::span<const double> similarities);

}  // namespace seqkern
