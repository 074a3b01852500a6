#include "io/dataset.hpp"

#include <fmt/core.h>

#include <unordered_set>

#include "core/text.hpp"
#include "io/id_index.hpp"
#include "io/input_files.hpp"
#include "io/labels.hpp"
#include "io/sequence_formats.hpp"
#include "io/table_reader.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

class DatasetReader {
public:
    DatasetReader(const InputOptions& options, const LabelOptions* labels, const Context& context)
        : options_(options), context_(context), cleaner_(unknown_policy(options.unknown)), labeller_(labels) {}

    Dataset read() {
        data_.files = expand_folders(options_.paths, context_.reporter);
        for (; file_ < data_.files.size(); ++file_) {
            const size_t before = data_.items.size();
            Input input(data_.files[file_], context_.memory);
            read_file(input);
            if (data_.items.size() == before) throw Error(input.name(), "there are no records in it");
            context_.require_memory(bytes_, "the input");
        }
        labeller_.finish(data_, options_, context_);
        cleaner_.report(context_.reporter);
        note_repeated_ids();
        return std::move(data_);
    }

private:
    void read_file(Input& input) {
        const Format format = detect_format(input, {"seq", "sequence", options_.sequence_column});
        if (format == Format::table) return read_table(input);
        RecordStream records(input, cleaner_, [&](Record&& record) {
            add_item(first_word(record.header), labeller_.of_record(input.path(), record.header), record.line);
            add_sequence(std::move(record.residues));
        });
        if (format == Format::fasta) read_fasta(input, records, context_.reporter);
        if (format == Format::peptide_list) read_peptide_list(input, records);
        if (format == Format::flat_file) read_flat_file(input, records);
        records.finish();
    }

    void read_table(Input& input) {
        TableReader table(input,
                          {"id", "label", "seq", "sequence", options_.id_column, options_.sequence_column});
        const auto id = options_.id_column.empty() ? table.find({"id"}) : table.require(options_.id_column);
        const auto label = labeller_.column_in(table);
        const auto usual = options_.sequence_column.empty() ? table.find({"seq", "sequence"}) : std::nullopt;
        const size_t sequence =
            usual ? *usual
                  : table.require(options_.sequence_column.empty() ? "sequence" : options_.sequence_column,
                                  "; name it with --sequence-column, or give FASTA");
        RecordStream records(input, cleaner_,
                             [&](Record&& record) { add_sequence(std::move(record.residues)); });
        while (table.next()) {
            const std::string_view name = id ? without_marker(table.cell(*id)) : "";
            if (id && name.empty()) table.refuse("the id is empty; give every row one");
            add_item(name, label ? table.value(*label) : labeller_.of_record(input.path(), name), table.line());
            if (table.cell(sequence) == "NA" || table.cell(sequence) == "NaN" ||
                table.cell(sequence) == "nan") {
                table.refuse(fmt::format("the sequence is {}, which marks a missing value; remove the row",
                                         quote(table.cell(sequence))));
            }
            records.start("", table.line());
            for (const auto line : split(table.cell(sequence), "\n")) records.add_residues(line, table.line());
        }
        records.finish();
    }

    /// An item with no id gets its number, from 1.
    void add_item(std::string_view id, std::string label, size_t line) {
        data_.items.ids.push_back(id.empty() ? std::to_string(data_.items.size() + 1) : std::string(id));
        data_.labels.push_back(std::move(label));
        data_.origins.push_back({file_, line});
        bytes_ += static_cast<double>(id.size() + 3 * sizeof(std::string) + sizeof(Dataset::Origin));
    }

    void add_sequence(std::string residues) {
        bytes_ += static_cast<double>(residues.size());
        data_.items.sequences.push_back(std::move(residues));
    }

    void note_repeated_ids() const {
        std::unordered_set<std::string_view> seen(data_.items.size());
        std::vector<std::string> repeated;
        for (const std::string& id : data_.items.ids) {
            if (!seen.insert(id).second) repeated.push_back(id);
        }
        if (repeated.empty()) return;
        context_.reporter.note(fmt::format("an earlier record's id is repeated by {}: {}; all are kept",
                                           counted(repeated.size(), "record"), examples(repeated)));
    }

    const InputOptions& options_;
    const Context& context_;
    ResidueCleaner cleaner_;
    Labeller labeller_;
    Dataset data_;
    uint32_t file_ = 0;
    double bytes_ = 0;
};

}  // namespace

std::string Dataset::place(size_t i) const {
    return place_of(display_name(files[origins[i].file]), origins[i].line);
}

std::string Dataset::name() const {
    const std::string first = display_name(files.front());
    return files.size() == 1 ? first : fmt::format("{} and {}", first, counted(files.size() - 1, "other file"));
}

void Dataset::append(const Dataset& more) {
    for (const Origin& origin : more.origins)
        origins.push_back({origin.file + static_cast<uint32_t>(files.size()), origin.line});
    items.append(more.items);
    extend(files, more.files);
    extend(labels, more.labels);
}

Dataset read_dataset(const InputOptions& input, const LabelOptions* labels, const Context& context) {
    if (input.paths.empty()) throw UsageError("there is no input; name a file");
    return DatasetReader(input, labels, context).read();
}

}  // namespace seqkern
