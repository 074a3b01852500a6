#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "io/dataset.hpp"
#include "io/table_reader.hpp"

namespace re2 {
class RE2;
}

namespace seqkern {

/// A label as it is compared: empty if it is `missing`, with plain spaces, and a whole number
/// without a trailing ".0".
std::string plain_label(std::string_view text, std::string_view missing);

/// The four ways to give labels: a file, a pattern on the header, the file's name, and the input's own column.
class Labeller {
public:
    /// With null `options`, nothing has a label.
    Labeller(const LabelOptions* options, std::string column);
    ~Labeller();

    /// Whether to use the labels that an input file holds itself.
    bool takes_own_labels();
    /// The column of an input table that holds the labels, if they are to come from there.
    std::optional<size_t> column_in(const TableReader& table);
    /// The label that a record has by its file or its header; empty if none.
    std::string of_record(const std::string& path, std::string_view header) const;
    /// Joins the label file to the items, makes every label plain, and notes what looks like a slip.
    void finish(Dataset& data, const InputOptions& input, const Context& context) const;

private:
    const LabelOptions* options_;
    std::string column_;
    std::unique_ptr<re2::RE2> pattern_;
    bool from_column_ = false;
};

}  // namespace seqkern
