#include "model/model.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "core/version.hpp"
#include "gram/gram.hpp"

namespace seqkern {

Model train_model(const Method& method, const Items& items, const Targets& targets, const Context& context) {
    const GramView gram(gram_matrix(method.kernel, items, context), all_indices(items.size()));
    Stage stage(context.reporter, "train", 1);
    Model model;
    model.predictor =
        method.learner.fit(gram, targets, context.reporter, [&](double share) { stage.advance(share); });
    model.support = items.select(model.predictor.support);
    model.kernel = method.kernel;
    model.classes = targets.classes;
    model.learner = method.learner.entry->name;
    model.learner_options = method.learner.given;
    model.program_version = version;
    model.training_items = items.size();
    model.training_hash = hash_of(std::string(bytes_of(items.hashes())).append(bytes_of(targets.values))).hex();
    stage.finish(fmt::format("{} on {}; it keeps {}", model.learner, counted(items.size(), "item"),
                             model.support.size()));
    return model;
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
