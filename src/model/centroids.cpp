#include "model/centroids.hpp"

#include <cmath>

#include "core/eigen.hpp"
#include "core/limits.hpp"
#include "learn/clustering.hpp"

namespace seqkern {

namespace {

Items as_centroids(std::vector<Vector> vectors, const VectorSpace& space) {
    Items centroids{.ids = {}, .vectors = std::move(vectors), .space = space};
    for (size_t c = 1; c <= centroids.vectors.size(); ++c)
        centroids.ids.push_back(fmt::format("centroid{}", c));
    return centroids;
}

}  // namespace

Items grid_centroids(const Items& items, size_t count) {
    const size_t width = items.space.width();
    const double total = std::pow(count, width);
    if (total > limits::grid_centroids) {
        throw Error(
            fmt::format("a grid of {} in each of {} columns has more than the limit of {} centroids; use "
                        "--centroids kmeans:N",
                        count, width, limits::grid_centroids));
    }
    std::vector<Vector> points(static_cast<size_t>(total), {std::vector<double>(width)});
    size_t stride = points.size();
    for (size_t j = 0; j < width; ++j) {
        const auto [low, high] =
            std::ranges::minmax_element(items.vectors, {}, [&](const Vector& vector) { return vector.at(j); });
        stride /= count;
        for (size_t p = 0; p < points.size(); ++p) {
            const size_t step = p / stride % count;
            points[p].values[j] =
                std::lerp(low->at(j), high->at(j),
                          count == 1 ? 0.5 : static_cast<double>(step) / static_cast<double>(count - 1));
        }
    }
    return as_centroids(std::move(points), items.space);
}

Items kmeans_centroids(const Items& items, size_t count, uint64_t seed) {
    const auto mean_of = [&](const Indices& members) {
        Vector mean{std::vector<double>(items.space.width())};
        for (const Index member : members) {
            const Vector& vector = items.vectors[member];
            for (size_t k = 0; k < vector.values.size(); ++k) mean.values[vector.column(k)] += vector.values[k];
        }
        as_vector(mean.values) /= static_cast<double>(members.size());
        return mean;
    };
    const auto distances = [&](const Vector& centre, std::span<double> out) {
        std::vector<double> row(centre.values.size());
        for (size_t i = 0; i < items.size(); ++i) {
            items.vectors[i].spread(row);
            out[i] = (as_vector(row) - as_vector(centre.values)).squaredNorm();
        }
    };
    return as_centroids(cluster<Vector>(items.size(), count, seed, mean_of, distances), items.space);
}

Items unit_vectors(const Items& items) {
    Items units{.ids = items.space.names, .space = items.space};
    for (Index column = 0; column < units.size(); ++column) units.vectors.push_back({{1}, {column}});
    return units;
}

}  // namespace seqkern
