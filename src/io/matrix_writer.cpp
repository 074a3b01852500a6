#include "io/matrix_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "io/table_writer.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

struct NamedFormat {
    std::string_view name;
    MatrixFormat format;
};

constexpr std::array<NamedFormat, 9> formats{{{"tsv", MatrixFormat::tsv},
                                              {"csv", MatrixFormat::csv},
                                              {"npy", MatrixFormat::npy},
                                              {"bin", MatrixFormat::bin},
                                              {"libsvm", MatrixFormat::libsvm},
                                              {"phylip", MatrixFormat::phylip},
                                              {"edges", MatrixFormat::edges},
                                              {"abc", MatrixFormat::abc},
                                              {"mtx", MatrixFormat::mtx}}};

bool is_binary(MatrixFormat format) { return format == MatrixFormat::npy || format == MatrixFormat::bin; }

std::string npy_header(const RowSource& source) {
    std::string text = fmt::format("{{'descr': '<f{}', 'fortran_order': False, 'shape': ({}, {}), }}",
                                   size_of(source.dtype), source.rows(), source.columns());
    text.resize(117, ' ');  // With the 10 bytes before and the newline, the values start at byte 128.
    return std::string("\x93NUMPY\x01\x00\x76\x00", 10) + text + '\n';
}

/// Matrix Market stores a symmetric matrix as its lower triangle.
size_t stored_columns(const MatrixNames& names, size_t row) {
    return names.square() ? row + 1 : names.columns.size();
}

size_t count_nonzero(const RowSource& source, const MatrixNames& names, Stage& stage) {
    size_t total = 0;
    source.for_each_band(stage, [&](size_t first, const GramMatrix& band) {
        size_t count = 0;
        for (size_t i = 0; i < band.rows(); ++i) {
            for (size_t j = 0; j < stored_columns(names, first + i); ++j)
                count += static_cast<size_t>(band(i, j) != 0);
        }
        return [&total, count] { total += count; };
    });
    stage.advance(-static_cast<double>(source.rows()));
    return total;
}

std::string lines_of(const std::vector<std::string>& ids) { return join(ids, "\n") + '\n'; }

}  // namespace

MatrixFormat matrix_format(const std::string& name, const std::string& path) {
    if (!name.empty()) {
        if (const auto* const named = find_named(formats, name)) return named->format;
        throw UsageError(fmt::format("there is no format {}; there are {}", quote(name), names_of(formats)));
    }
    const std::string extension = to_lower(std::filesystem::path(path).extension().string());
    if (extension == ".phy" || extension == ".dist") return MatrixFormat::phylip;
    if (extension == ".svm") return MatrixFormat::libsvm;
    const auto* const named = extension.empty() ? nullptr : find_named(formats, extension.substr(1));
    return named != nullptr ? named->format : MatrixFormat::tsv;
}

MatrixWriter::MatrixWriter(const std::string& path, MatrixFormat format, MatrixNames names, Dtype dtype)
    : path_(path), format_(format), names_(std::move(names)), file_(path) {
    // The least that it can take: text has at least a digit and a separator for each value.
    const double values = static_cast<double>(names_.rows.size()) * static_cast<double>(names_.columns.size());
    if (format != MatrixFormat::mtx)
        file_.require_room(values * static_cast<double>(is_binary(format) ? size_of(dtype) : 2));
    if (is_binary(format) || format == MatrixFormat::mtx) {
        write_beside(".ids", lines_of(names_.rows));
        write_beside(".column-ids", lines_of(names_.columns));
    }
    if (format == MatrixFormat::libsvm && !names_.classes.empty()) write_beside(".classes", names_.classes);
}

void MatrixWriter::write_beside(const std::string& suffix, const std::string& text) {
    if (!file_.is_regular()) return;
    beside_.emplace_back(path_ + suffix).write(text);
    beside_.back().close();
}

void MatrixWriter::write(const RowSource& source, Stage& stage) {
    file_.write(header(source, stage));
    source.for_each_band(stage, [&](size_t first, const GramMatrix& band) -> std::function<void()> {
        if (is_binary(format_)) return [this, band] { file_.write(bytes_of(band.bytes(0, band.rows()))); };
        return
            [this, text = std::make_shared<std::string>(text_of(source, first, band))] { file_.write(*text); };
    });
    file_.close();
    for (OutputFile& other : beside_) other.commit();
    file_.commit();
}

std::string MatrixWriter::header(const RowSource& source, Stage& stage) const {
    switch (format_) {
        case MatrixFormat::tsv:
        case MatrixFormat::csv:
            return TableText(format_ == MatrixFormat::csv ? ',' : '\t').text("id").row(names_.columns).take();
        case MatrixFormat::npy:
            return npy_header(source);
        case MatrixFormat::phylip:
            return fmt::format("{}\n", source.rows());
        case MatrixFormat::edges:
            return TableText::for_path(path_).row({"source", "target", "similarity"}).take();
        case MatrixFormat::mtx:
            return fmt::format("%%MatrixMarket matrix coordinate real {}\n{} {} {}\n",
                               names_.square() ? "symmetric" : "general", source.rows(), source.columns(),
                               count_nonzero(source, names_, stage));
        default:
            return {};
    }
}

std::string MatrixWriter::text_of(const RowSource& source, size_t first, const GramMatrix& band) const {
    std::string text;
    std::vector<double> row(band.columns());
    for (size_t i = 0; i < band.rows(); ++i) {
        band.read(i, row);
        append_row(source, first + i, row, text);
    }
    return text;
}

void MatrixWriter::append_row(const RowSource& source, size_t i, std::span<const double> row,
                              std::string& text) const {
    const Dtype dtype = source.dtype;
    if (format_ == MatrixFormat::libsvm) {
        append_number(text, names_.targets[i], Dtype::f64);
        text.append(" 0:").append(std::to_string(i + 1));
        for (size_t j = 0; j < row.size(); ++j)
            append_number(text.append(" ").append(std::to_string(j + 1)).append(":"), row[j], dtype);
        text += '\n';
    } else if (format_ == MatrixFormat::phylip) {
        std::string name = names_.rows[i];
        std::ranges::replace_if(name, [](char c) { return c == ' ' || c == '\t' || c == '\n'; }, '_');
        text += fmt::format("{:<10}", name);
        for (size_t j = 0; j < row.size(); ++j) {
            const double squared = squared_distance(source.row_diagonal[i], source.column_diagonal[j], row[j]);
            append_number(text.append(" "), std::sqrt(squared), dtype);
        }
        text += '\n';
    } else if (format_ == MatrixFormat::mtx) {
        for (size_t j = 0; j < stored_columns(names_, i); ++j) {
            if (row[j] == 0) continue;
            append_number(
                text.append(std::to_string(i + 1)).append(" ").append(std::to_string(j + 1)).append(" "),
                row[j], dtype);
            text += '\n';
        }
    } else if (format_ == MatrixFormat::edges || format_ == MatrixFormat::abc) {
        TableText table = TableText::for_path(format_ == MatrixFormat::edges ? path_ : "");
        for (size_t j = names_.square() ? i + 1 : 0; j < row.size(); ++j) {
            table.text(names_.rows[i]).text(names_.columns[j]).number(row[j], dtype).end_row();
        }
        text += table.take();
    } else {
        TableText table(format_ == MatrixFormat::csv ? ',' : '\t');
        table.text(names_.rows[i]);
        for (const double value : row) table.number(value, dtype);
        text += table.end_row().take();
    }
}

}  // namespace seqkern
