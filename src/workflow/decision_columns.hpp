#pragma once

#include <string>
#include <vector>

#include "io/table_writer.hpp"
#include "learn/predictor.hpp"

namespace seqkern {

/// Writes a cell with the name of the class that `value` stands for; without classes, with `value` itself.
void write_target(TableText& table, double value, const std::vector<std::string>& classes);

/// The columns that show a decision, in the tables of both `predict` and `evaluate`.
struct DecisionColumns {
    void write_header(TableText& table, const std::vector<std::string>& classes) const;
    void write(TableText& table, const Decision& decision, const std::vector<std::string>& classes) const;

    bool probability = false;
    /// The ids that a decision's `neighbor` counts among; null for a learner without one.
    const std::vector<std::string>* neighbors = nullptr;
    bool scores = false;
};

}  // namespace seqkern
