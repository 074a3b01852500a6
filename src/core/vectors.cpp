#include "core/vectors.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include <fmt/core.h>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

using Kind = VectorSpace::Kind;

bool is_open(const VectorSpace& space) { return space.kind == Kind::indexed || space.kind == Kind::words; }

/// For each column of `from`, that of `to`.
Indices match_columns(const VectorSpace& from, VectorSpace& to, const std::string& source) {
    if ((from.kind == Kind::words) != (to.kind == Kind::words)) {
        throw Error(source, "documents and numeric vectors cannot be compared; give the same kind of input");
    }
    if (!is_open(from) && !is_open(to) && from.width() != to.width()) {
        throw Error(
            source,
            fmt::format("the vectors have a width of {} ({}), and {} is wanted ({}); give the same columns",
                        from.width(), examples(from.names), to.width(), examples(to.names)));
    }
    const auto names_in = [&](const VectorSpace& space) {
        return space.kind == Kind::named && from.kind != to.kind ? VectorSpace::numbered(space.width()).names
                                                                 : space.names;
    };
    std::unordered_map<std::string, Index> columns;
    for (const std::string& name : names_in(to)) columns.emplace(name, columns.size());
    for (Index column = 0; from.kind == to.kind && column < to.width(); ++column)
        columns.emplace(to_lower(to.names[column]), column);
    Indices matched;
    for (const std::string& name : names_in(from)) {
        const auto [found, added] = columns.emplace(columns.contains(name) ? name : to_lower(name), to.width());
        if (added && !is_open(to)) {
            throw Error(
                source,
                fmt::format("its column {} is not one of the {} that are wanted ({}); give the same columns",
                            quote(name), to.width(), examples(to.names)));
        }
        if (added) to.names.push_back(name);
        matched.push_back(found->second);
    }
    if (std::set(matched.begin(), matched.end()).size() < matched.size())
        throw Error(source, "two of its columns have names that differ only in case; rename one");
    return matched;
}

}  // namespace

double Vector::at(size_t column) const {
    if (columns.empty()) return column < values.size() ? values[column] : 0;
    const auto found = std::ranges::lower_bound(columns, column);
    return found != columns.end() && *found == column ? values[static_cast<size_t>(found - columns.begin())]
                                                      : 0;
}

void Vector::spread(std::span<double> out) const {
    std::ranges::fill(out, 0);
    for (size_t k = 0; k < values.size(); ++k) out[column(k)] = values[k];
}

Vector Vector::sparse(std::vector<std::pair<Index, double>> entries) {
    std::ranges::sort(entries);
    Vector vector;
    for (const auto& [column, value] : entries) {
        if (vector.columns.empty() || vector.columns.back() != column) {
            vector.columns.push_back(column);
            vector.values.push_back(0);
        }
        vector.values.back() += value;
    }
    if (!entries.empty() && vector.columns.back() + 1 == vector.columns.size()) vector.columns = Indices();
    return vector;
}

VectorSpace VectorSpace::numbered(size_t width) {
    VectorSpace space{Kind::numbered};
    for (size_t column = 1; column <= width; ++column) space.names.push_back(std::to_string(column));
    return space;
}

void conform(std::vector<Vector>& vectors, const VectorSpace& from, VectorSpace& to,
             const std::string& source) {
    if (to.kind == Kind::none) to = from;
    if (from.kind == to.kind && from.names == to.names) return;
    const Indices columns = match_columns(from, to, source);
    for (Vector& vector : vectors) {
        std::vector<std::pair<Index, double>> entries;
        entries.reserve(vector.values.size());
        for (size_t k = 0; k < vector.values.size(); ++k)
            entries.emplace_back(columns[vector.column(k)], vector.values[k]);
        vector = Vector::sparse(std::move(entries));
    }
}

}  // namespace seqkern
