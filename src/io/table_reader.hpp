#pragma once

#include <deque>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/input.hpp"

namespace seqkern {

using Cells = std::vector<std::string>;

class CsvParser;

/// Reads a table a row at a time.
///
/// The separator is the one of tab, semicolon, comma and spaces that cuts the most of the first rows into
/// equally many cells. The header is the first of those rows to have a known column name, else the first full
/// one; rows above it are titles. Empty rows, padding and empty cells at the end of a row mean nothing.
class TableReader {
public:
    /// `known_names` are names that a column of this kind of table may have.
    TableReader(Input& input, const std::vector<std::string>& known_names);
    ~TableReader();

    const Cells& header() const { return header_; }
    /// Whether the header has a known name. If not, it may really be the first row.
    bool has_known_header() const { return has_known_header_; }

    /// The column with the first of these names that any has, in any case.
    std::optional<size_t> find(std::initializer_list<std::string_view> names) const;
    /// Like `find`, but a table without it is refused, and `remedy` ends the message.
    size_t require(std::string_view name, std::string_view remedy = "") const;

    /// The column of ids and that of their values, which is `named` or else has its `usual` name. In a table of
    /// two
    /// columns, one name is enough, and with neither there is no header. `option` is the one that gives
    /// `named`.
    std::pair<size_t, size_t> id_and_value(std::initializer_list<std::string_view> id_names,
                                           std::string_view usual, std::string_view named,
                                           std::string_view option);

    /// Moves to the next row. False at the end.
    bool next();
    const std::string& cell(size_t column) const { return row_.cells[column]; }
    /// A cell's text, with a decimal comma made a point where the table's separator allows one.
    std::string value(size_t column) const;
    double number(size_t column) const;
    size_t line() const { return row_.line; }

    std::string place() const { return place_of(input_.name(), row_.line); }
    /// These two throw an `Error` about the present row, and about the header.
    [[noreturn]] void refuse(const std::string& cause) const;
    [[noreturn]] void refuse_header(const std::string& cause) const;

    struct Row {
        Cells cells;
        size_t line = 0;
    };

private:
    bool read_row();

    Input& input_;
    char separator_;
    std::unique_ptr<CsvParser> parser_;
    std::deque<Row> ahead_;
    Cells header_;
    size_t header_line_ = 0;
    bool has_known_header_ = false;
    Row row_;
};

/// All the rows of a small table that has no header, or whose header the caller tells by itself.
/// Lines that start with `#` are comments.
std::vector<Cells> read_cells(const std::string& path, size_t budget);

}  // namespace seqkern
