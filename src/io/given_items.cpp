#include "io/given_items.hpp"

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "io/documents.hpp"
#include "io/record_stream.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

void take_array(const GivenArray& array, Dataset& data) {
    data.items.space = array.names.empty() ? VectorSpace::numbered(array.values.columns)
                                           : VectorSpace{VectorSpace::Kind::named, array.names};
    for (size_t i = 0; i < array.values.rows; ++i) {
        const auto row = array.values.row(i);
        if (!std::ranges::all_of(row, [](double value) { return std::isfinite(value); }))
            throw Error(data.place(i), "a value is NaN or infinite");
        data.items.vectors.push_back({{row.begin(), row.end()}});
    }
}

void take_documents(const std::vector<std::string>& texts, Dataset& data) {
    Vocabulary vocabulary;
    for (size_t i = 0; i < texts.size(); ++i)
        data.items.vectors.push_back(vocabulary.count(texts[i], data.place(i)));
    data.items.space = vocabulary.space();
}

void take_sequences(const std::vector<std::string>& texts, const std::string& unknown, Dataset& data,
                    Reporter& reporter) {
    ResidueCleaner cleaner(unknown_policy(unknown));
    RecordStream records(data.name(), cleaner,
                         [&](Record&& record) { data.items.sequences.push_back(std::move(record.residues)); });
    for (size_t i = 0; i < texts.size(); ++i) {
        records.start("", i + 1);
        for (const auto line : split(texts[i], "\r\n")) records.add_residues(line, i + 1);
    }
    records.finish();
    cleaner.report(reporter);
}

}  // namespace

Dataset take_items(const GivenItems& given, const std::string& name, Parts wanted, const std::string& unknown,
                   Reporter& reporter) {
    const auto* const array = std::get_if<GivenArray>(&given);
    const auto* const texts = std::get_if<std::vector<std::string>>(&given);
    if (wanted.sequences && wanted.vectors)
        throw UsageError("a kernel over both sequences and vectors needs the command line's --vectors");
    if (wanted.sequences && array != nullptr)
        throw Error(name, "it holds numbers, and the kernel compares sequences; choose one such as rbf");
    Dataset data;
    data.files = {name};
    for (size_t row = 1; row <= (array != nullptr ? array->values.rows : texts->size()); ++row)
        data.add(std::to_string(row), "", row);
    if (data.items.size() == 0) throw Error(name, "it is empty");
    if (array != nullptr) {
        take_array(*array, data);
    } else if (wanted.sequences) {
        take_sequences(*texts, unknown, data, reporter);
    } else {
        take_documents(*texts, data);
    }
    return data;
}

}  // namespace seqkern
