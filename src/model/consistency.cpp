#include "model/consistency.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

void require(bool condition) {
    if (!condition) throw Error("its parts do not fit together");
}

void check_support(const Items& support, const KernelTraits& traits) {
    require(support.sequences.size() == (traits.parts.sequences ? support.size() : 0));
    require(support.vectors.size() == (traits.parts.vectors && !traits.precomputed ? support.size() : 0));
    require((support.space.kind != VectorSpace::Kind::none) == (traits.parts.vectors && !traits.precomputed));
    for (const auto& [values, columns] : support.vectors) {
        require(values.size() <= support.space.width() && (columns.empty() || columns.size() == values.size()));
        require(std::ranges::is_sorted(columns) && (columns.empty() || columns.back() < support.space.width()));
    }
    for (const std::string& sequence : support.sequences) require(sequence.size() <= limits::sequence_length);
}

}  // namespace

void check_consistency(const Model& model) {
    check_support(model.support, model.kernel.kernel->traits());
    require(model.scaling.means.size() == model.scaling.deviations.size() &&
            model.scaling.means.size() <= model.support.space.width());
    const Predictor& predictor = model.predictor;
    const size_t support = model.support.size();
    const size_t classes = model.classes.size();
    require(predictor.support_targets.size() == support);
    const bool by_votes =
        predictor.rule == Predictor::Rule::neighbors || predictor.rule == Predictor::Rule::shares;
    for (const double target : predictor.support_targets) {
        require(classes == 0 || (!by_votes && std::isnan(target)) ||
                (target >= 0 && target < static_cast<double>(classes)));
    }
    for (const Function& function : predictor.functions) {
        require(function.coefficients.size() == function.terms.size());
        require(function.slacks.empty() || function.slacks.size() == function.terms.size());
        require(std::ranges::all_of(function.terms, [&](Index term) { return term < support; }));
    }
    require(predictor.rule == Predictor::Rule::value ? classes == 0 : classes >= 2);
    require(predictor.functions.size() == (by_votes ? 0 : classes > 2 ? classes : 1));
    require(predictor.sigmoids.empty() ||
            (classes > 0 && predictor.sigmoids.size() == predictor.functions.size()));
    require(!by_votes || (support > 0 && predictor.votes.size() == classes));
    require((predictor.rule == Predictor::Rule::neighbors) == (predictor.neighbors > 0) &&
            predictor.neighbors <= support);
    require(predictor.neighbors == 0 || predictor.ranking.offsets.size() == support);
}

}  // namespace seqkern
