#include "io/matrix_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <filesystem>

#include "core/hash.hpp"
#include "core/text.hpp"
#include "io/libsvm_labels.hpp"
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

MatrixWriter::MatrixWriter(OutputSet& files, MatrixFormat format, const MatrixNames& names, Dtype dtype,
                           Thinning thinning)
    : files_(files), format_(format), names_(names), thinning_(thinning) {
    if (format == MatrixFormat::phylip && !names.square())
        throw UsageError("the phylip format holds a square matrix, so it cannot be used with --against");
    // The least that it can take: text has at least a digit and a separator for each value.
    const double values =
        static_cast<double>(names.rows.size()) * static_cast<double>(names.column_ids().size());
    if (format != MatrixFormat::mtx && !thinning.any())
        files.main().require_room(values * static_cast<double>(is_binary(format) ? size_of(dtype) : 2));
    if (is_binary(format) || format == MatrixFormat::mtx) {
        files.add_lines(".ids", names.rows);
        files.add_lines(".column-ids", names.column_ids());
    }
    if (format != MatrixFormat::libsvm) return;
    const LibsvmLabels labels = number_labels(names.labels);
    (label_numbers_ = labels.numbers).resize(names.rows.size());
    if (!names.labels.empty()) files.add(".classes", labels.table);
}

void MatrixWriter::write(const RowSource& source, const Context& context) {
    OutputFile& file = files_.main();
    Stage stage(context.reporter, "export", static_cast<double>(source.rows()));
    file.write(header(source));
    if (format_ == MatrixFormat::mtx) {
        PairWriter(source, names_.square(), thinning_, context).write_matrix_market(file, stage);
    } else if (lists_pairs(format_)) {
        const TableText table = TableText::for_path(format_ == MatrixFormat::edges ? file.name() : "");
        PairWriter(source, names_.square(), thinning_, context)
            .write_edges(names_.rows, names_.column_ids(), table, file, stage);
    } else {
        source.for_each_band(stage, [&](size_t first, const GramMatrix& band) -> std::function<void()> {
            if (is_binary(format_)) return [&file, band] { file.write(bytes_of(band.bytes(0, band.rows()))); };
            const auto text = std::make_shared<std::string>();
            std::vector<double> row(band.columns());
            for (size_t i = 0; i < band.rows(); ++i) {
                band.read(i, row);
                append_row(source, first + i, row, *text);
            }
            return [&file, text] { file.write(*text); };
        });
    }
    files_.commit();
    stage.finish(fmt::format("{} x {} to {}", source.rows(), source.columns(), file.name()));
}

std::string MatrixWriter::header(const RowSource& source) const {
    switch (format_) {
        case MatrixFormat::tsv:
        case MatrixFormat::csv:
            return TableText(format_ == MatrixFormat::csv ? ',' : '\t')
                .text("id")
                .row(names_.column_ids())
                .take();
        case MatrixFormat::npy:
            return npy_header(source);
        case MatrixFormat::phylip:
            return fmt::format("{}\n", source.rows());
        case MatrixFormat::edges:
            return TableText::for_path(files_.main().name()).row({"source", "target", "similarity"}).take();
        default:
            return {};
    }
}

void MatrixWriter::append_row(const RowSource& source, size_t i, std::span<const double> row,
                              std::string& text) const {
    const Dtype dtype = source.dtype;
    if (format_ == MatrixFormat::libsvm) {
        append_number(text, label_numbers_[i], Dtype::f64);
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
    } else {
        TableText table(format_ == MatrixFormat::csv ? ',' : '\t');
        table.text(names_.rows[i]);
        for (const double value : row) table.number(value, dtype);
        text += table.end_row().take();
    }
}

}  // namespace seqkern
