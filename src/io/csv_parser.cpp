#include "io/csv_parser.hpp"

#include <algorithm>
#include <new>

#include "core/text.hpp"

namespace seqkern {

CsvParser::CsvParser(char separator) : separator_(separator) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, size_t{1} << 16U);
    if (separator == ' ') csv_set_space_func(&parser_, [](unsigned char) { return 0; });
}

bool CsvParser::add_line(std::string_view line, std::vector<std::string>& cells) {
    const auto end_cell = [](void* text, size_t size, void* data) {
        auto& self = *static_cast<CsvParser*>(data);
        const std::string_view cell = trim({static_cast<const char*>(text), size});
        if (!cell.empty() || self.separator_ != ' ') self.cells_.emplace_back(cell);
    };
    const auto end_row = [](int, void* data) { static_cast<CsvParser*>(data)->row_ended_ = true; };
    std::string text = std::string(line) + '\n';
    if (separator_ == ' ') std::ranges::replace(text, '\t', ' ');
    row_ended_ = false;
    if (csv_parse(&parser_, text.data(), text.size(), end_cell, end_row, this) != text.size())
        throw std::bad_alloc();
    if (!row_ended_) return false;
    cells.swap(cells_);
    cells_.clear();
    cells_.reserve(cells.size());
    return !std::ranges::all_of(cells, &std::string::empty);
}

}  // namespace seqkern
