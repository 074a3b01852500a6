#include "workflow/decision_columns.hpp"

#include <cmath>

namespace seqkern {

void write_target(TableText& table, double value, const std::vector<std::string>& classes) {
    if (classes.empty() || std::isnan(value)) {
        table.number(value);
    } else {
        table.text(classes[static_cast<size_t>(value)]);
    }
}

void DecisionColumns::write_header(TableText& table, const std::vector<std::string>& classes) const {
    table.text("prediction").text("score").text("note");
    if (probability) table.text("probability");
    if (neighbors != nullptr) table.text("neighbor");
    for (size_t c = 0; scores && c < classes.size(); ++c) table.text("score:" + classes[c]);
}

void DecisionColumns::write(TableText& table, const Decision& decision,
                            const std::vector<std::string>& classes) const {
    const bool decided = !std::isnan(decision.value);
    if (decision.rejected) {
        table.text("unassigned");
    } else {
        write_target(table, decision.value, classes);
    }
    table.number(decision.score)
        .text(decision.rejected ? "below the threshold"
              : decided         ? ""
                                : "no feature under the kernel: empty or too short");
    if (probability) table.number(decision.probability);
    if (neighbors != nullptr) table.text(decided ? (*neighbors)[decision.neighbor] : "NA");
    for (size_t c = 0; scores && c < classes.size(); ++c)
        table.number(decided ? decision.scores[c] : not_available);
}

}  // namespace seqkern
