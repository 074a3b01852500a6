#pragma once

#include "evaluate/audit.hpp"
#include "evaluate/overview.hpp"

namespace seqkern {

/// All that the page shows.
struct Evaluation {
    const Method& method;
    const std::vector<Trial>& trials;
    const Audit& audit;
    const Overview& overview;
    std::string source;
    std::string command;
    std::vector<std::string> notes;
};

/// One HTML page that needs no other file, and no script.
std::string render_report(const Evaluation& evaluation);

}  // namespace seqkern
