#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/gram_matrix.hpp"

namespace seqkern {

/// Builds the text of a TSV or CSV table. Users' text stays text: it is quoted where it has to be, and in CSV,
/// which spreadsheets open, a cell that would run as a formula gets a leading apostrophe.
class TableText {
public:
    explicit TableText(char separator) : separator_(separator) {}
    /// CSV for a name that ends in .csv, else TSV.
    static TableText for_path(std::string_view path);

    TableText& text(std::string_view cell);
    /// With the fewest digits that read back as the same value of `dtype`. A NaN is NA.
    TableText& number(double value, Dtype dtype = Dtype::f64);
    TableText& integer(size_t value) { return text(std::to_string(value)); }
    TableText& end_row();
    TableText& row(const std::vector<std::string>& cells);

    /// The text so far, which it then forgets.
    std::string take();

private:
    void start_cell();

    char separator_;
    bool in_row_ = false;
    std::string text_;
};

/// Appends `value` as `TableText::number` writes it.
void append_number(std::string& text, double value, Dtype dtype);

}  // namespace seqkern
