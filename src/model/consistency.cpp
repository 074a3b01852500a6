#include "model/consistency.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

void require(bool condition) {
    if (!condition) throw Error("its parts do not fit together");
}

void check_support(const Items& support) {
    require(support.sequences.size() == support.size());
    for (const std::string& sequence : support.sequences) require(sequence.size() <= limits::sequence_length);
}

}  // namespace

void check_consistency(const Model& model) {
    check_support(model.support);
    const Predictor& predictor = model.predictor;
    const size_t support = model.support.size();
    const size_t classes = model.classes.size();
    require(predictor.support_targets.size() == support);
    for (const double target : predictor.support_targets)
        require(target >= 0 && target < static_cast<double>(classes));
    for (const Function& function : predictor.functions) {
        require(function.coefficients.size() == function.terms.size());
        require(function.slacks.empty() || function.slacks.size() == function.terms.size());
        require(std::ranges::all_of(function.terms, [&](Index term) { return term < support; }));
    }
    require(classes >= 2);
    if (predictor.rule == Predictor::Rule::neighbors) {
        require(predictor.neighbors > 0 && predictor.neighbors <= support);
        require(predictor.ranking.offsets.size() == support && predictor.votes.size() == classes);
    } else {
        require(predictor.functions.size() == (classes == 2 ? 1 : classes));
    }
}

}  // namespace seqkern
