#include "io/dataset.hpp"

#include <unordered_set>

#include <fmt/core.h>

#include "core/text.hpp"
#include "io/file_reader.hpp"
#include "io/id_index.hpp"
#include "io/input_files.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

void note_repeated_ids(const Items& items, Reporter& reporter) {
    std::unordered_set<std::string_view> seen(items.size());
    std::vector<std::string> repeated;
    for (const std::string& id : items.ids) {
        if (!seen.insert(id).second) repeated.push_back(id);
    }
    if (repeated.empty()) return;
    reporter.note(fmt::format("an earlier record's id is repeated by {}: {}; all are kept",
                              counted(repeated.size(), "record"), examples(repeated)));
}

/// Passes on the items of every path in batches. An item with no id gets its number, from 1.
void read_files(const InputOptions& input, Parts wanted, Labeller& labeller, size_t batch_bytes,
                const Context& context, const FileReader::Take& take) {
    if (input.paths.empty()) throw UsageError("there is no input; name a file");
    std::string path;
    size_t count = 0;
    FileReader reader(input, wanted, labeller, context, [&](Dataset&& batch) {
        for (std::string& id : batch.items.ids) {
            ++count;
            if (id.empty()) id = std::to_string(count);
        }
        batch.files = {path};
        take(std::move(batch));
    });
    for (const std::string& file : expand_folders(input.paths, context.reporter))
        reader.read(path = file, batch_bytes);
    reader.report();
}

Dataset read_whole(const InputOptions& input, Parts wanted, Labeller& labeller, const Context& context) {
    Dataset data;
    double bytes = 0;
    read_files(input, wanted, labeller, std::numeric_limits<size_t>::max(), context, [&](Dataset&& file) {
        bytes += static_cast<double>(file.items.size() * Dataset::bytes_per_item);
        for (const std::string& sequence : file.items.sequences) bytes += static_cast<double>(sequence.size());
        for (const Vector& vector : file.items.vectors)
            bytes += static_cast<double>(vector.values.size() * sizeof(double));
        context.require_memory(bytes, "the input");
        data.append(std::move(file));
    });
    return data;
}

/// Gives each sequence the vector with its id. An array with no ids has them in the sequences' order.
void join_vectors(Dataset& data, const InputOptions& input, const Context& context) {
    Labeller none(nullptr, input.label_column);
    InputOptions file;
    file.paths = {input.vectors};
    file.label_column = input.label_column;
    Dataset rows = read_whole(file, {.vectors = true}, none, context);
    const size_t size = data.items.size();
    data.items.space = rows.items.space;
    if (rows.items.space.kind == VectorSpace::Kind::numbered &&
        rows.items.ids == VectorSpace::numbered(size).names) {
        context.reporter.note(
            fmt::format("{} has no ids, so its rows are taken in the order of the sequences", rows.name()));
        data.items.vectors = std::move(rows.items.vectors);
        return;
    }
    IdIndex index(data);
    Indices sources(size, no_index);
    for (Index row = 0; row < rows.items.size(); ++row) {
        const Index item = index.find(rows.items.ids[row], [&] { return rows.place(row); });
        if (item != no_index && std::exchange(sources[item], row) != no_index) {
            throw Error(rows.place(row),
                        fmt::format("{} has a vector already; keep one", quote(data.items.ids[item])));
        }
    }
    index.report(rows.name(), context.reporter);
    for (size_t i = 0; i < size; ++i) {
        if (sources[i] == no_index)
            throw Error(data.place(i),
                        fmt::format("{} has no vector in {}; add one", quote(data.items.ids[i]), rows.name()));
    }
    data.items.vectors = pick(rows.items.vectors, sources);
}

}  // namespace

void Dataset::add(std::string_view id, std::string label, size_t line) {
    items.ids.emplace_back(id);
    labels.push_back(std::move(label));
    origins.push_back({0, line});
}

std::string Dataset::place(size_t i) const {
    return place_of(display_name(files[origins[i].file]), origins[i].line);
}

std::string Dataset::name() const {
    const std::string first = display_name(files.front());
    return files.size() == 1 ? first : fmt::format("{} and {}", first, counted(files.size() - 1, "other file"));
}

void Dataset::append(Dataset more) {
    for (const Origin& origin : more.origins)
        origins.push_back({origin.file + static_cast<uint32_t>(files.size()), origin.line});
    items.append(std::move(more.items), more.name());
    extend(files, std::move(more.files));
    extend(labels, std::move(more.labels));
}

Dataset read_dataset(const InputOptions& input, Parts wanted, const LabelOptions* labels,
                     const Context& context) {
    const bool joined = !input.vectors.empty();
    if (joined && !wanted.vectors)
        throw UsageError("the kernel makes no use of --vectors; add a term such as + rbf");
    Labeller labeller(labels, input.label_column);
    Dataset data = read_whole(input, joined ? Parts{.sequences = true} : wanted, labeller, context);
    if (joined) join_vectors(data, input, context);
    if (!wanted.sequences) data.items.sequences.clear();
    labeller.finish(data, input, context);
    note_repeated_ids(data.items, context.reporter);
    return data;
}

void stream_dataset(const InputOptions& input, Parts wanted, size_t batch_bytes, const Context& context,
                    const std::function<void(Dataset&&)>& take) {
    if (wanted.vectors || !input.vectors.empty()) return take(read_dataset(input, wanted, nullptr, context));
    Labeller none(nullptr, input.label_column);
    read_files(input, wanted, none, batch_bytes, context, take);
}

}  // namespace seqkern
