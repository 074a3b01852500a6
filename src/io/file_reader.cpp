#include "io/file_reader.hpp"

#include <utility>

#include <fmt/core.h>

#include "core/text.hpp"
#include "io/id_index.hpp"
#include "io/sequence_formats.hpp"
#include "io/vector_formats.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

FileReader::FileReader(const InputOptions& options, Parts wanted, Labeller& labeller, const Context& context,
                       Take take)
    : options_(options),
      wanted_(wanted),
      labeller_(labeller),
      context_(context),
      take_(std::move(take)),
      cleaner_(unknown_policy(options.unknown)) {}

void FileReader::read(const std::string& path, size_t batch_bytes) {
    batch_bytes_ = wanted_.vectors ? std::numeric_limits<size_t>::max() : batch_bytes;
    bytes_ = 0;
    Input input(path, context_.memory);
    const Format format = detect_format(input, {"seq", "sequence", "text", options_.sequence_column});
    if (format == Format::npy || format == Format::libsvm) {
        if (wanted_.sequences)
            throw Error(input.name(),
                        "it holds vectors, and the kernel compares sequences; choose one such as -k rbf");
        batch_ = format == Format::npy ? read_npy(input, context_.memory) : read_libsvm(input);
        const bool own_labels = format == Format::libsvm && labeller_.takes_own_labels();
        for (size_t i = 0; !own_labels && i < batch_.items.size(); ++i)
            batch_.labels[i] = labeller_.of_record(path, batch_.items.ids[i]);
    } else if (format == Format::table || (!wanted_.sequences && format == Format::peptide_list)) {
        read_table(input);
    } else {
        read_records(input, format);
    }
    if (batch_.items.size() == 0) throw Error(input.name(), "there are no records in it");
    take_(std::exchange(batch_, {}));
}

void FileReader::read_records(Input& input, Format format) {
    if (wanted_.vectors)
        throw Error(input.name(),
                    "it holds sequences, and the kernel compares vectors; add them with --vectors");
    RecordStream records(input.name(), cleaner_, [&](Record&& record) {
        make_room(input);
        batch_.add(first_word(record.header), labeller_.of_record(input.path(), record.header), record.line);
        add_sequence(std::move(record.residues));
    });
    if (format == Format::fasta) read_fasta(input, records, context_.reporter);
    if (format == Format::peptide_list) read_peptide_list(input, records);
    if (format == Format::flat_file) read_flat_file(input, records);
    records.finish();
}

void FileReader::read_table(Input& input) {
    TableReader table(input, {"id", "label", "seq", "sequence", "text", options_.id_column,
                              options_.sequence_column, options_.label_column});
    auto id = options_.id_column.empty() ? table.find({"id"}) : table.require(options_.id_column);
    // pandas and R leave the name of their column of row names empty.
    if (!id && wanted_.vectors && table.header()[0].empty()) id = 0;
    const auto label = labeller_.column_in(table);
    auto sequence = options_.sequence_column.empty() ? table.find({"seq", "sequence"})
                                                     : table.require(options_.sequence_column);
    if (wanted_.sequences && !sequence) {
        sequence = table.require(
            "sequence", "; name it with --sequence-column, or for vectors choose a kernel such as -k rbf");
    }
    std::optional<VectorColumns> vectors;
    if (wanted_.vectors)
        vectors.emplace(table,
                        std::initializer_list<std::optional<size_t>>{
                            id, sequence, table.find({options_.label_column, "label"})},
                        context_.reporter);

    RecordStream records(input.name(), cleaner_,
                         [&](Record&& record) { add_sequence(std::move(record.residues)); });
    while (table.next()) {
        if (bytes_ >= batch_bytes_) records.finish();
        make_room(input);
        const std::string_view name = id ? without_marker(table.cell(*id)) : "";
        if (id && name.empty()) table.refuse("the id is empty; give every row one");
        batch_.add(name, label ? table.value(*label) : labeller_.of_record(input.path(), name), table.line());
        if (vectors) batch_.items.vectors.push_back(vectors->read());
        if (!wanted_.sequences || !sequence) continue;
        const std::string& residues = table.cell(*sequence);
        if (residues == "NA" || residues == "NaN" || residues == "nan") {
            table.refuse(fmt::format("the sequence is {}, which marks a missing value; remove the row",
                                     quote(residues)));
        }
        records.start("", table.line());
        for (const auto line : split(residues, "\n")) records.add_residues(line, table.line());
    }
    records.finish();
    if (!vectors) return;
    batch_.items.space = vectors->space();
    const std::string last = batch_.items.size() == 0 ? "" : to_lower(batch_.items.ids.back());
    if (last == "total" || last == "sum" || last == "mean" || last == "average")
        context_.reporter.note(
            fmt::format("{}: the row {} is read as an item; remove it if it sums up the others", table.place(),
                        quote(batch_.items.ids.back())));
}

void FileReader::make_room(Input& input) {
    if (bytes_ < batch_bytes_) return;
    take_(std::exchange(batch_, {}));
    bytes_ = 0;
    input.renew_budget();
}

void FileReader::add_sequence(std::string residues) {
    bytes_ += residues.size() + Dataset::bytes_per_item;
    context_.require_memory(static_cast<double>(bytes_), "the input");
    batch_.items.sequences.push_back(std::move(residues));
}

}  // namespace seqkern
