#include "workflow/decision_columns.hpp"

#include <cmath>

namespace seqkern {

void DecisionColumns::write_header(TableText& table, const std::vector<std::string>& classes) const {
    table.text("prediction").text("score").text("note");
    if (probability) table.text("probability");
    if (neighbors != nullptr) table.text("neighbor");
    for (size_t c = 0; scores && c < classes.size(); ++c) table.text("score:" + classes[c]);
}

void DecisionColumns::write(TableText& table, const Decision& decision,
                            const std::vector<std::string>& classes) const {
    const bool decided = !std::isnan(decision.value);
    table.text(decided ? classes[static_cast<size_t>(decision.value)] : "NA");
    table.number(decision.score).text(decided ? "" : "no feature under the kernel: empty or too short");
    if (probability) table.number(decision.probability);
    if (neighbors != nullptr) table.text(decided ? (*neighbors)[decision.neighbor] : "NA");
    for (size_t c = 0; scores && c < classes.size(); ++c)
        table.number(decided ? decision.scores[c] : not_available);
}

}  // namespace seqkern
