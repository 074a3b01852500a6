#include "model/model.hpp"

#include <fmt/core.h>

#include "core/text.hpp"

#include "gram/gram.hpp"

namespace seqkern {

void adapt(const Model& model, Items& items, const std::string& source, const Context& context) {
    if (model.support.space.kind != VectorSpace::Kind::none) items.conform_to(model.support.space, source);
    model.scaling.apply(items, context);
}

void predict(const Model& model, const Items& items, const Context& context, const DecisionConsumer& consumer) {
    Stage stage(context.reporter, "predict", static_cast<double>(items.size()));
    const RowSource source = cross_rows(model.kernel, items, model.support, context);
    source.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
        std::vector<Decision> decisions(band.rows());
        std::vector<double> similarities(band.columns());
        for (size_t i = 0; i < band.rows(); ++i) {
            if (!model.kernel.kernel->has_features(items, first + i)) continue;
            band.read(i, similarities);
            decisions[i] = model.predictor.decide(similarities, source.row_diagonal[first + i]);
        }
        return consumer(first, std::move(decisions));
    });
    stage.finish(counted(items.size(), "item"));
}

}  // namespace seqkern
