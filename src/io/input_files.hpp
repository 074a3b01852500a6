// Which files a user's paths stand for, and what is in each.
#pragma once

#include <string>
#include <vector>

#include "core/reporter.hpp"
#include "io/input.hpp"

namespace seqkern {

/// `paths`, with each folder replaced by its files in sorted order. Hidden files, indexes and files without
/// a data file's extension are left out, and the last of those are named in a note.
std::vector<std::string> expand_folders(const std::vector<std::string>& paths, Reporter& reporter);

/// A file's name without its folder, and without the extensions of its format and its compression.
std::string stem_of(const std::string& path);

enum class Format : uint8_t { fasta, peptide_list, flat_file, table, npy, libsvm };

/// The format, judged by the first lines and never by the name. One that is known but not read is refused.
/// `column_names` are names that tell a table of one column from a list of peptides.
Format detect_format(Input& input, const std::vector<std::string>& column_names);

}  // namespace seqkern
