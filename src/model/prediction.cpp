#include "model/prediction.hpp"

#include "core/parallel.hpp"
#include "gram/gram.hpp"

namespace seqkern {

namespace {

constexpr size_t most_folded_weights = size_t{1} << 24U;
constexpr size_t most_folded_features = size_t{1} << 22U;

}  // namespace

void adapt(const Model& model, Items& items, const std::string& source, const Context& context) {
    if (model.support.space.kind != VectorSpace::Kind::none) items.conform_to(model.support.space, source);
    model.scaling.apply(items, context);
}

Applier::Applier(const Model& model) : model_(model) {
    if (!model.predictor.functions.empty()) features_ = model.kernel.kernel->features();
    if (features_.exists()) fold();
}

void Applier::fold() {
    const std::vector<Function>& functions = model_.predictor.functions;
    std::vector<std::vector<std::pair<size_t, double>>> uses(model_.support.size());
    for (size_t f = 0; f < functions.size(); ++f) {
        for (size_t k = 0; k < functions[f].terms.size(); ++k)
            uses[functions[f].terms[k]].emplace_back(f, functions[f].coefficients[k]);
    }
    FeatureReader reader(features_);
    for (size_t item = 0; item < uses.size(); ++item) {
        for (const Feature& feature : reader.read(model_.support, item)) {
            const size_t first = index_.add(feature) * functions.size();
            if (first == weights_.size()) weights_.resize(first + functions.size());
            const double value = reader.sign(feature) * feature.value;
            for (const auto& [f, coefficient] : uses[item]) weights_[first + f] += coefficient * value;
        }
        if (weights_.size() > most_folded_weights || index_.size() > most_folded_features) {
            features_ = {};
            index_ = {};
            weights_ = std::vector<double>();
            return;
        }
    }
}

void Applier::predict_folded(const Items& items, Stage& stage, const Consumer& consumer) const {
    constexpr size_t batch = 256;
    const std::vector<Function>& functions = model_.predictor.functions;
    parallel_ordered(ceil_div(items.size(), batch), [&](size_t number) {
        const size_t first = number * batch;
        std::vector<Decision> decisions(std::min(batch, items.size() - first));
        FeatureReader reader(features_);
        for (size_t i = 0; i < decisions.size(); ++i) {
            if (!model_.kernel.kernel->has_features(items, first + i)) continue;
            std::vector<double> values(functions.size());
            for (const Feature& feature : reader.read(items, first + i)) {
                const Index found = index_.find(feature.channel, feature.key);
                if (found == no_index) continue;
                for (size_t f = 0; f < values.size(); ++f)
                    values[f] += feature.value * weights_[found * values.size() + f];
            }
            for (size_t f = 0; f < values.size(); ++f) values[f] += functions[f].bias;
            decisions[i] = model_.predictor.decide_from(std::move(values));
        }
        stage.advance(static_cast<double>(decisions.size()));
        return consumer(first, std::move(decisions));
    });
}

void Applier::predict(const Items& items, const Context& context, Stage& stage,
                      const Consumer& consumer) const {
    if (features_.exists()) return predict_folded(items, stage, consumer);
    const RowSource source = cross_rows(model_.kernel, items, model_.support, context);
    source.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
        std::vector<Decision> decisions(band.rows());
        std::vector<double> similarities(band.columns());
        for (size_t i = 0; i < band.rows(); ++i) {
            if (!model_.kernel.kernel->has_features(items, first + i)) continue;
            band.read(i, similarities);
            decisions[i] = model_.predictor.decide(similarities, source.row_diagonal[first + i]);
        }
        return consumer(first, std::move(decisions));
    });
}

std::vector<Decision> Applier::predict(const Items& items, bool with_scores, const Context& context) const {
    Stage stage(context.reporter, "predict", static_cast<double>(items.size()));
    std::vector<Decision> all(items.size());
    predict(items, context, stage, [&](size_t first, std::vector<Decision> decisions) {
        for (Decision& decision : decisions) {
            if (!with_scores) decision.drop_scores();
            all[first++] = std::move(decision);
        }
        return [] {};
    });
    return all;
}

}  // namespace seqkern
