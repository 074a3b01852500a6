// precomputed: each item is a row of the user's matrix, whose columns are named by the items' ids.

#include <cmath>
#include <unordered_map>

#include <fmt/core.h>

#include "core/text.hpp"
#include "kernel/registry.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

/// The column of `rows` that stands for each item of `columns`.
Indices find_columns(const Items& rows, const Items& columns) {
    std::unordered_map<std::string_view, Index> by_name;
    for (const std::string& name : rows.space.names) {
        if (!by_name.emplace(name, by_name.size()).second)
            throw Error(
                fmt::format("the matrix has two columns for {}; give each item its own id", quote(name)));
    }
    Indices found;
    for (const std::string& id : columns.ids) {
        if (!by_name.contains(id)) {
            throw Error(
                fmt::format("the matrix has no column for {}, only {}; name its columns by the ids of the "
                            "training items, as `gram` does",
                            quote(id), examples(rows.space.names)));
        }
        found.push_back(by_name[id]);
    }
    return found;
}

class PreparedPrecomputed final : public PreparedKernel {
public:
    /// A row's value with itself is known only if the rows are the columns.
    PreparedPrecomputed(const Items& rows, const Items& columns)
        : rows_(rows), columns_(find_columns(rows, columns)) {
        column_diagonal.assign(columns.size(), not_available);
        if (!columns.vectors.empty()) {
            const Indices own = find_columns(columns, columns);
            for (size_t j = 0; j < own.size(); ++j) column_diagonal[j] = columns.vectors[j].at(own[j]);
        }
        row_diagonal = &rows == &columns ? column_diagonal : std::vector(rows.size(), not_available);
        if (&rows == &columns) require_symmetry();
    }

    void fill(size_t first_row, Tile out) const override {
        for (size_t i = 0; i < out.rows; ++i) {
            for (size_t j = 0; j < out.columns; ++j) out(i, j) = value(first_row + i, j);
        }
    }

private:
    double value(size_t i, size_t j) const { return rows_.vectors[i].at(columns_[j]); }

    void require_symmetry() const {
        for (size_t i = 0; i < columns_.size(); ++i) {
            for (size_t j = 0; j < i; ++j) {
                const double size =
                    std::abs(value(i, j)) + std::abs(row_diagonal[i]) + std::abs(row_diagonal[j]);
                if (std::abs(value(i, j) - value(j, i)) <= 1e-5 * size) continue;
                throw Error(
                    fmt::format("the matrix is not symmetric: {} and {} have {} one way and {} the other; "
                                "average it with its transpose",
                                quote(rows_.ids[i]), quote(rows_.ids[j]), value(i, j), value(j, i)));
            }
        }
    }

    const Items& rows_;
    Indices columns_;
};

class Precomputed final : public Kernel {
public:
    PreparedPtr prepare(const Items& rows, const Items& columns, const Context&) const override {
        return std::make_unique<PreparedPrecomputed>(rows, columns);
    }
    bool has_features(const Items&, size_t) const override { return true; }
    KernelTraits traits() const override {
        return {.parts = {.vectors = true}, .mercer = false, .non_negative = false, .precomputed = true};
    }
};

}  // namespace

KernelPtr make_precomputed(Arguments&) { return std::make_shared<Precomputed>(); }

}  // namespace seqkern
