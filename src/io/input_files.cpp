#include "io/input_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>

#include "core/text.hpp"
#include "io/npy_reader.hpp"
#include "io/sequence_formats.hpp"
#include "io/vector_formats.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

namespace fs = std::filesystem;

bool has_extension(const fs::path& path, std::string_view extensions) {
    const auto listed = split(extensions, " ");
    return std::ranges::find(listed, to_lower(path.extension().string())) != listed.end();
}

constexpr std::string_view compressions = ".gz .bgz .bz2 .xz .zst";
constexpr std::string_view indexes =
    ".fai .gzi .dmnd .idx .index .ssi .phr .pin .psq .pdb .pot .ptf .pto .pjs .md5";
constexpr std::string_view sequence_files =
    ".fasta .fa .faa .fas .fsa .fst .mfa .mpfa .afa .a2m .a3m .aa .pep .seq .gp .gpff";

fs::path without_compression(const std::string& path) {
    const fs::path name = fs::path(path).filename();
    return has_extension(name, compressions) ? name.stem() : name;
}

bool starts_entry(std::string_view line) { return line.starts_with("ID   ") || line.starts_with("LOCUS  "); }

/// Whether a file in a folder is one of sequences: by its extension, or else by how it starts.
bool holds_sequences(const std::string& path) {
    if (has_extension(without_compression(path), sequence_files)) return true;
    Input input(path, std::numeric_limits<size_t>::max());
    return std::ranges::any_of(std::array{">", "\xEF\xBB\xBF>", ";", "ID   ", "LOCUS  "},
                               [&](std::string_view start) { return input.starts_with(start); });
}

void refuse_foreign_formats(const Input& input, const std::vector<std::string>& lines) {
    const auto refuse = [&](std::string_view format) {
        throw Error(input.name(),
                    fmt::format("this is the {} format, which is not read; convert it to FASTA", format));
    };
    if (lines[0].starts_with("CLUSTAL") || lines[0].starts_with("MUSCLE (")) refuse("Clustal");
    if (lines[0].starts_with("# STOCKHOLM")) refuse("Stockholm");
    if (lines[0].starts_with('@') && lines.size() > 2 && lines[2].starts_with('+')) refuse("FASTQ");
    if (trim(lines[0]).starts_with('<'))
        throw Error(input.name(), "this is an HTML or XML page, not data; fetch the file again");
}

}  // namespace

std::string stem_of(const std::string& path) { return without_compression(path).stem().string(); }

std::vector<std::string> expand_folders(const std::vector<std::string>& paths, Reporter& reporter) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        if (std::error_code ignored; path == "-" || !fs::is_directory(path, ignored)) {
            files.push_back(path);
            continue;
        }
        std::vector<std::string> taken;
        std::vector<std::string> skipped;
        for (const fs::path& file : fs::directory_iterator(path)) {
            if (file.filename().string().starts_with('.') || has_extension(file, indexes)) continue;
            (fs::is_regular_file(file) && holds_sequences(file) ? taken : skipped).push_back(file);
        }
        if (taken.empty()) throw Error(path, "the folder has no sequence files; name the files to read");
        std::ranges::sort(taken);
        std::ranges::sort(skipped);
        if (!skipped.empty())
            reporter.note(fmt::format("{}: skipped what is not a sequence file: {}", path, examples(skipped)));
        files.insert(files.end(), taken.begin(), taken.end());
    }
    return files;
}

Format detect_format(Input& input, const std::vector<std::string>& column_names) {
    if (input.starts_with(npy_signature)) return Format::npy;
    std::vector<std::string> lines = input.preview(200);
    if (!lines.empty()) refuse_foreign_formats(input, lines);
    for (std::string& line : lines) line = std::string(trim(line));
    const bool only_comments = std::ranges::all_of(lines, is_comment);
    if (only_comments && lines.size() < 200) throw Error(input.name(), "the file is empty: it has no records");
    if (only_comments) return Format::fasta;

    if (std::ranges::any_of(lines, is_libsvm_line)) return Format::libsvm;

    const auto is_column_name = [&](std::string_view cell) {
        return std::ranges::any_of(column_names,
                                   [&](const auto& name) { return to_lower(name) == to_lower(trim(cell)); });
    };
    for (const std::string& line : lines) {
        if (line.starts_with('>')) return Format::fasta;
        if (starts_entry(line) && !std::ranges::any_of(split(line.substr(2), " "), is_column_name))
            return Format::flat_file;
        if (!is_comment(line) && std::ranges::any_of(split(line, "\t,;\""), is_column_name) &&
            std::ranges::all_of(lines, [](const auto& other) {
                return !other.starts_with('>') || other.find_first_of("\t,;") != std::string::npos;
            })) {
            return Format::table;
        }
    }
    const std::string& first = *std::ranges::find_if_not(lines, is_comment);
    std::string residues;
    const bool is_peptide =
        append_residues(first, residues).empty() && std::ranges::any_of(residues, is_letter);
    return is_peptide && first.find_first_of(" \t") == std::string::npos ? Format::peptide_list : Format::table;
}

}  // namespace seqkern
