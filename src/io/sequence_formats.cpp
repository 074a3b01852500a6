#include "io/sequence_formats.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"

namespace seqkern {
namespace {

/// Whether a line above the first header is the start of a sequence, rather than a title.
bool is_stray_sequence(std::string_view line) {
    std::string residues;
    return append_residues(line, residues).empty() && std::ranges::count_if(residues, is_letter) >= 20;
}

bool is_pir_header(std::string_view header) {
    constexpr std::array types{"P1;", "F1;", "DL;", "DC;", "RL;", "RC;", "N1;", "N3;", "XX;"};
    return std::ranges::any_of(types, [&](std::string_view type) { return header.starts_with(type); });
}

}  // namespace

void read_fasta(Input& input, RecordStream& records, Reporter& reporter) {
    bool in_record = false;
    size_t last_hash_line = 0;
    size_t hash_line_inside = 0;
    size_t title_line = 0;
    for (std::string_view line; input.next_line(line);) {
        line = trim(line);
        if (line.empty()) continue;
        if (line.front() == '>') {
            const std::string_view header = line.substr(1);
            if (is_pir_header(header))
                input.refuse("this is the PIR format, which is not read; convert it to FASTA");
            if (trim(header).empty()) input.refuse("the header is empty; put an id after the '>'");
            records.start(header, input.line_number());
            in_record = true;
            last_hash_line = 0;
        } else if (is_comment(line)) {
            if (line.front() == '#' && in_record) last_hash_line = input.line_number();
            if (hash_line_inside == 0 && last_hash_line != 0 && is_stray_sequence(line.substr(1)))
                hash_line_inside = last_hash_line;
        } else if (in_record) {
            records.add_residues(line, input.line_number());
            if (hash_line_inside == 0) hash_line_inside = last_hash_line;
        } else if (is_stray_sequence(line)) {
            input.refuse("this is a sequence with no header above it; add a line such as '>id'");
        } else if (title_line == 0) {
            title_line = input.line_number();
        }
    }
    if (title_line != 0) {
        reporter.note(place_of(input.name(), title_line) +
                      ": the text above the first header was skipped as a title");
    }
    if (hash_line_inside != 0) {
        reporter.note(place_of(input.name(), hash_line_inside) +
                      ": lines that start with '#' inside a record were skipped as comments");
    }
}

void read_peptide_list(Input& input, RecordStream& records) {
    for (std::string_view line; input.next_line(line);) {
        line = trim(line);
        if (line.empty() || is_comment(line)) continue;
        if (line.front() == '>')
            input.refuse("the sequences above this header have none; give each a line such as '>id'");
        records.start("", input.line_number());
        records.add_residues(line, input.line_number());
    }
}

void read_flat_file(Input& input, RecordStream& records) {
    enum class Part : uint8_t { between, annotation, sequence } part = Part::between;
    std::string accession;
    std::string description;
    size_t first_line = 0;
    for (std::string_view line; input.next_line(line);) {
        const std::string_view tag = line.substr(0, line.find_first_of(" \t"));
        const std::string_view text = trim(line.substr(tag.size()));
        if (tag == "ID" || tag == "LOCUS") {
            if (part != Part::between)
                input.refuse("the entry before this one has no closing '//'; it was cut short");
            if (text.find(" bp ") != std::string_view::npos || text.ends_with(" BP.")) {
                input.refuse(
                    "this is a nucleotide GenBank or EMBL record; export its proteins as FASTA or GenPept");
            }
            part = Part::annotation;
            accession.clear();
            description.clear();
            first_line = input.line_number();
        } else if (tag == "//") {
            if (part != Part::sequence) input.refuse("this entry has no sequence; fetch it again in full");
            part = Part::between;
        } else if (part == Part::sequence) {
            records.add_residues(line, input.line_number());
        } else if (part == Part::between) {
            if (!trim(line).empty() && !is_comment(line))
                input.refuse("this text is outside any entry; remove it");
        } else if ((tag == "AC" || tag == "ACCESSION") && accession.empty()) {
            accession = text.substr(0, text.find_first_of("; "));
        } else if (tag == "DE" || tag == "DEFINITION") {
            description.append(" ").append(text);
        } else if (tag == "SQ" || tag == "ORIGIN") {
            if (accession.empty()) input.refuse("this entry has no accession; fetch it again in full");
            records.start(accession + description, first_line);
            part = Part::sequence;
        }
    }
    if (part != Part::between)
        input.refuse("the last entry has no closing '//': the file is truncated; fetch it again");
}

}  // namespace seqkern
