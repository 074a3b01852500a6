#include "io/libsvm_labels.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/text.hpp"
#include "io/table_writer.hpp"

namespace seqkern {

LibsvmLabels number_labels(const std::vector<std::string>& labels) {
    const std::vector<std::string> classes = sorted_classes(labels);
    std::vector<double> numbers;
    numbers.reserve(classes.size());
    for (const std::string& name : classes) numbers.push_back(parse_number(name).value_or(infinity));
    if (std::ranges::count(numbers, infinity) > 0 || std::ranges::adjacent_find(numbers) != numbers.end())
        std::iota(numbers.begin(), numbers.end(), 1);

    std::unordered_map<std::string_view, double> number_of;
    TableText table('\t');
    table.row({"number", "class"});
    for (size_t c = 0; c < classes.size(); ++c) {
        number_of[classes[c]] = numbers[c];
        table.number(numbers[c]).text(classes[c]).end_row();
    }
    LibsvmLabels numbered{{}, table.take()};
    for (const std::string& label : labels) numbered.numbers.push_back(number_of[label]);
    return numbered;
}

}  // namespace seqkern
