#include "model/model_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "core/text.hpp"
#include "io/cbor.hpp"
#include "io/input.hpp"
#include "kernel/expression.hpp"
#include "model/consistency.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

constexpr std::string_view signature = "seqkern model\n";

/// By `Predictor::Rule` and by `VectorSpace::Kind`.
constexpr std::array<std::string_view, 4> rule_names{"margin", "neighbors", "value", "shares"};
constexpr std::array<std::string_view, 5> space_names{"none", "named", "numbered", "indexed", "words"};

/// Every stored field, for both directions.
template <class Archive, class AnyModel>
void transfer(const Archive& file, AnyModel& model) {
    file.field("kernel", model.kernel.text);
    file.choice("dtype", model.kernel.dtype, dtype_names);
    file.field("unknown", model.unknown);
    file.field("classes", model.classes);
    file.field("learner", model.learner);
    file.field("learner_options", model.learner_options);
    file.field("program_version", model.program_version);
    file.field("training_items", model.training_items);
    file.field("training_hash", model.training_hash);

    file.field("support_ids", model.support.ids);
    file.field("support_sequences", model.support.sequences);
    file.list("support_vectors", model.support.vectors, [](const Archive& part, auto& vector) {
        part.array("values", vector.values);
        part.array("columns", vector.columns);
    });
    file.choice("vector_space", model.support.space.kind, space_names);
    file.field("column_names", model.support.space.names);
    file.field("label_column", model.label_column);
    file.field("threshold", model.threshold);
    file.array("means", model.scaling.means);
    file.array("deviations", model.scaling.deviations);

    auto& predictor = model.predictor;
    file.choice("rule", predictor.rule, rule_names);
    file.array("support_targets", predictor.support_targets);
    file.list("functions", predictor.functions, [](const Archive& part, auto& function) {
        part.array("terms", function.terms);
        part.array("coefficients", function.coefficients);
        part.array("slacks", function.slacks);
        part.field("bias", function.bias);
        part.field("squared_norm", function.squared_norm);
    });
    file.array("sigmoids", predictor.sigmoids);
    file.field("neighbors", predictor.neighbors);
    file.field("centered", predictor.ranking.centered);
    file.array("offsets", predictor.ranking.offsets);
    file.array("votes", predictor.votes);
}

}  // namespace

std::string encode_model(const Model& model) {
    Json map;
    transfer(CborWriter{map}, model);
    std::string bytes(signature);
    bytes.append(bytes_of(std::array{model_format_version}));
    Json::to_cbor(map, bytes);
    seal(bytes);
    return bytes;
}

Model decode_model(std::string bytes, const std::string& name) {
    if (!bytes.starts_with(signature))
        throw Error(name, "this is not a seqkern model; `seqkern train` writes one");
    const size_t start = signature.size() + sizeof(model_format_version);
    require_known_format(bytes, signature, model_format_version, name);
    if (!unseal(bytes) || bytes.size() < start) {
        throw Error(
            name, "the model is truncated or damaged: its checksum is wrong; copy it again, or train it again");
    }
    try {
        Model model;
        const Json map = parse_cbor(std::string_view(bytes).substr(start));
        transfer(CborReader{map}, model);
        model.kernel.kernel = parse_expression(model.kernel.text).kernel;
        model.predictor.classes = model.classes.size();
        check_consistency(model);
        return model;
    } catch (const std::exception& error) {
        throw Error(name,
                    fmt::format("the model cannot be used ({}); it may be from a newer version", error.what()));
    }
}

Model load_model(const std::string& path, const Context& context) {
    Input input(path, context.memory);
    return decode_model(input.starts_with(signature) ? input.rest() : "", input.name());
}

}  // namespace seqkern
