#include "kernel/distances.hpp"

#include <fmt/core.h>

#include "kernel/combinators.hpp"
#include "kernel/dot_products.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

/// Below this share of |x|^2 + |y|^2, a squared distance from dot products has lost too many digits.
constexpr double cancellation = 1e-4;

class DistancesFromProducts : public PreparedKernel {
public:
    void fill(size_t first_row, Tile out) const override {
        products_->fill(first_row, out);
        const std::vector<double>& squares = products_->column_diagonal;
        for (size_t i = 0; i < out.rows; ++i) {
            const double own = products_->row_diagonal[first_row + i];
            for (size_t j = 0; j < out.columns; ++j) {
                const double distance = own + squares[j] - 2 * out(i, j);
                out(i, j) = distance > cancellation * (own + squares[j])
                                ? distance
                                : when_near(first_row + i, j, distance);
            }
        }
    }

    void set_products(PreparedPtr products) {
        products_ = std::move(products);
        row_diagonal.resize(products_->row_diagonal.size());
        column_diagonal.resize(products_->column_diagonal.size());
    }

private:
    virtual double when_near(size_t, size_t, double distance) const { return std::max(distance, 0.0); }

    PreparedPtr products_;
};

/// Dense vectors are moved to their mean, so that few pairs are near compared with their lengths.
/// Those that are get their distance from their difference.
class VectorDistances final : public DistancesFromProducts {
public:
    VectorDistances(const Items& rows, const Items& columns, const Whitening& whitening, const Context& context)
        : rows_(rows.vectors),
          columns_(columns.vectors),
          whitening_(whitening),
          width_(common_width(rows, columns)),
          dense_(whitening.apply || is_dense(rows, columns)) {
        if (!dense_) {
            set_products(prepare_dot_products(rows_, columns_, width_, false, context));
            return;
        }
        context.require_memory(static_cast<double>((rows.size() + columns.size()) * width_ * sizeof(double)),
                               "the matrix of vectors");
        Vector mean{std::vector<double>(width_)};
        for (const Vector& vector : columns_) {
            for (size_t k = 0; k < vector.values.size(); ++k)
                mean.values[vector.column(k)] += vector.values[k] / static_cast<double>(columns.size());
        }
        const auto moved = [&](std::vector<Vector> vectors) {
            for (Vector& vector : vectors) vector = {difference(vector, mean)};
            return vectors;
        };
        const std::vector<Vector> moved_columns = moved(columns_);
        const std::vector<Vector> moved_rows = &rows == &columns ? std::vector<Vector>{} : moved(rows_);
        set_products(prepare_dot_products(&rows == &columns ? moved_columns : moved_rows, moved_columns, width_,
                                          true, context));
    }

private:
    std::vector<double> difference(const Vector& x, const Vector& y) const {
        if (!dense_) {
            std::vector<std::pair<Index, double>> entries;
            entries.reserve(x.values.size() + y.values.size());
            for (size_t k = 0; k < x.values.size(); ++k) entries.emplace_back(x.column(k), x.values[k]);
            for (size_t k = 0; k < y.values.size(); ++k) entries.emplace_back(y.column(k), -y.values[k]);
            return Vector::sparse(std::move(entries)).values;
        }
        std::vector<double> values(width_);
        x.spread(values);
        for (size_t k = 0; k < y.values.size(); ++k) values[y.column(k)] -= y.values[k];
        if (whitening_.apply) whitening_.apply(values);
        return values;
    }

    double when_near(size_t i, size_t j, double) const override {
        const std::vector<double> values = difference(rows_[i], columns_[j]);
        return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
    }

    const std::vector<Vector>& rows_;
    const std::vector<Vector>& columns_;
    Whitening whitening_;
    size_t width_;
    bool dense_;
};

class SquaredDistance final : public VectorKernel {
public:
    explicit SquaredDistance(Whitening whitening) : whitening_(std::move(whitening)) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        if (whitening_.apply && whitening_.width != common_width(rows, columns)) {
            throw Error(fmt::format("{} has a width of {}, and the vectors have {}; make them the same",
                                    whitening_.name, whitening_.width, common_width(rows, columns)));
        }
        return std::make_unique<VectorDistances>(rows, columns, whitening_, context);
    }

private:
    Whitening whitening_;
};

class SquaredDistanceUnder final : public WrappingKernel {
public:
    using WrappingKernel::WrappingKernel;

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        auto distances = std::make_unique<DistancesFromProducts>();
        distances->set_products(inner().prepare(rows, columns, context));
        return distances;
    }
};

}  // namespace

KernelPtr make_squared_distance(Whitening whitening) {
    return std::make_shared<SquaredDistance>(std::move(whitening));
}

KernelPtr make_squared_distance_under(KernelPtr kernel) {
    return std::make_shared<SquaredDistanceUnder>(std::move(kernel));
}

}  // namespace seqkern
