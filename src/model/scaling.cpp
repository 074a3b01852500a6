#include "model/scaling.hpp"

#include <cmath>

namespace seqkern {

Scaling Scaling::of(const Items& items) {
    const size_t width = items.space.width();
    Scaling scaling{std::vector<double>(width), std::vector<double>(width)};
    // Welford's update keeps its accuracy far from the origin, and gives exactly 0 for a constant column.
    std::vector<double> row(width);
    double count = 0;
    for (const Vector& vector : items.vectors) {
        vector.spread(row);
        ++count;
        for (size_t j = 0; j < width; ++j) {
            const double before = row[j] - scaling.means[j];
            scaling.means[j] += before / count;
            scaling.deviations[j] += before * (row[j] - scaling.means[j]);
        }
    }
    for (double& squares : scaling.deviations) squares = squares > 0 ? std::sqrt(squares / count) : 1;
    return scaling;
}

void Scaling::apply(Items& items, const Context& context) const {
    if (means.empty()) return;
    context.require_memory(8.0 * static_cast<double>(items.size() * items.space.width()),
                           "scaling the vectors");
    for (Vector& vector : items.vectors) {
        std::vector<double> row(items.space.width());
        vector.spread(row);
        for (size_t j = 0; j < means.size(); ++j) row[j] = (row[j] - means[j]) / deviations[j];
        vector = {std::move(row)};
    }
}

}  // namespace seqkern
