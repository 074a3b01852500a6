#pragma once

#include <csv.h>

#include <string>
#include <string_view>
#include <vector>

namespace seqkern {

/// libcsv, fed a line at a time.
class CsvParser {
public:
    /// For a table of one column.
    static constexpr char no_separator = '\0';

    /// A space stands for any run of spaces and tabs.
    explicit CsvParser(char separator);
    CsvParser(const CsvParser&) = delete;
    CsvParser& operator=(const CsvParser&) = delete;
    ~CsvParser() { csv_free(&parser_); }

    /// True if the line ends a row that is not all empty; `cells` is then that row, trimmed.
    bool add_line(std::string_view line, std::vector<std::string>& cells);
    /// Whether the last line ended inside a quoted cell.
    bool inside_quotes() const { return !row_ended_; }

private:
    csv_parser parser_{};
    char separator_;
    std::vector<std::string> cells_;
    bool row_ended_ = true;
};

}  // namespace seqkern
