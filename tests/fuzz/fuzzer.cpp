// libFuzzer's entry point. $SEQKERN_FUZZ_TARGET names the parser, which may refuse its input but do nothing
// worse.

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include <unistd.h>

#include "core/parallel.hpp"
#include "core/text.hpp"
#include "gram/gram.hpp"
#include "gram/reuse.hpp"
#include "gram/shards.hpp"
#include "io/dataset.hpp"
#include "io/npy_reader.hpp"
#include "io/tasks.hpp"
#include "kernel/expression.hpp"
#include "model/model_file.hpp"
#include "model/prediction.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

namespace fs = std::filesystem;

const fs::path& scratch() {
    static const fs::path folder = [] {
        const fs::path path = fs::absolute("scratch-" + std::to_string(getpid()));
        fs::create_directories(path);
        return fs::canonical(path);
    }();
    return folder;
}

std::string as_file(const fs::path& name, const std::string& bytes) {
    std::ofstream(scratch() / name, std::ios::binary) << bytes;
    return scratch() / name;
}

/// With the right checksum in place of its last bytes, so that changes get past it.
std::string resealed(std::string bytes) {
    bytes.resize(bytes.size() - std::min(bytes.size(), sizeof(Hash)));
    seal(bytes);
    return bytes;
}

Items two_items() {
    return {{"1", "2"}, {"ACDEFGHIKLMNP", "ACDXWW"}, {{{1, 2}}, {{3, -4}}}, VectorSpace::numbered(2)};
}

InputOptions input_of(const std::string& name, const std::string& bytes) {
    InputOptions input;
    input.paths = {as_file(name, bytes)};
    return input;
}

void sequences(const std::string& bytes, const Context& context) {
    const LabelOptions labels;
    const Dataset data = read_dataset(input_of("in", bytes), {.sequences = true}, &labels, context);
    if (data.items.sequences.size() != data.items.size()) std::abort();
    for (const std::string& sequence : data.items.sequences) {
        if (sequence.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ*") != std::string::npos) std::abort();
    }
}

/// The length chooses among the kinds of table.
void tables(const std::string& bytes, const Context& context) {
    LabelOptions labels;
    if (bytes.size() % 3 == 0) {
        const Items items = read_dataset(input_of("in", bytes), {.vectors = true}, &labels, context).items;
        gram_matrix(parse_expression("rbf"), items, context);
        return;
    }
    if (bytes.size() % 3 == 1) labels.labels = as_file("labels", bytes);
    const Dataset data =
        read_dataset(input_of("in", ">sp|a|b\nACD\n>1\nKLM\n"), {.sequences = true}, &labels, context);
    if (labels.labels.empty()) read_tasks(as_file("tasks", bytes), data, "NA", context);
}

void expression(const std::string& bytes, const Context& context) {
    const Expression parsed = parse_expression(bytes);
    gram_matrix(parsed, two_items(), context);
}

void model(const std::string& bytes, const Context& context) {
    const Model decoded = decode_model(resealed(bytes), "model");
    Items items = two_items();
    adapt(decoded, items, "items", context);
    Applier(decoded).predict(items, true, context);
}

/// The bytes stand in turn for an entry's list and for its band.
void cache(const std::string& bytes, const Context& context) {
    const Context cached{context.reporter, context.memory, scratch() / "cache", size_t{1} << 20U};
    const Expression kernel = parse_expression("spectrum");
    const CacheEntry entry(cached.cache_folder, kernel.text, kernel.dtype, two_items().hashes());
    for (const char* name : {"items", "band-0"}) {
        entry.create();
        as_file(entry.folder() / name, resealed(bytes));
        reuse_cached(kernel, entry.items(), GramMatrix(2, 2, kernel.dtype), cached);
    }
}

void npy(const std::string& bytes, const Context&) { decode_npy(bytes, "array"); }

void shard(const std::string& bytes, const Context& context) {
    constexpr size_t length_at = 18;
    const size_t header = bytes.size() < length_at + 2
                              ? 0
                              : length_at + 8 + static_cast<uint8_t>(bytes[length_at]) +
                                    size_t{256} * static_cast<uint8_t>(bytes[length_at + 1]) + sizeof(Hash);
    const MergedShards merged(
        {as_file("part", resealed(bytes.substr(0, header)) + bytes.substr(std::min(header, bytes.size())))},
        context);
    merged.rows(context).band(0, merged.plan().names.rows.size());
}

void fuzz(const std::string& bytes) {
    static const std::map<std::string, void (*)(const std::string&, const Context&)> targets{
        {"sequences", sequences}, {"tables", tables}, {"expression", expression},
        {"model", model},         {"cache", cache},   {"npy", npy},
        {"shard", shard}};
    static const char* const name = std::getenv("SEQKERN_FUZZ_TARGET");
    Reporter silent;
    try {
        with_threads(1, [&] { targets.at(name != nullptr ? name : "")(bytes, {silent, size_t{1} << 26U}); });
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
    }
}

}  // namespace

}  // namespace seqkern

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    seqkern::fuzz({data, size});
    return 0;
}
