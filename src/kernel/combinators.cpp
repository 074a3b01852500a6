#include "kernel/combinators.hpp"

#include <algorithm>
#include <cmath>

#include "core/row_ops.hpp"

namespace seqkern {
namespace {

class PreparedNormalized final : public PreparedKernel {
public:
    explicit PreparedNormalized(PreparedPtr inner) : inner_(std::move(inner)) {
        invert(inner_->row_diagonal, row_scales_, row_diagonal);
        invert(inner_->column_diagonal, column_scales_, column_diagonal);
    }

    void fill(size_t first_row, Tile out) const override {
        inner_->fill(first_row, out);
        for (size_t i = 0; i < out.rows; ++i) normalize(row_scales_[first_row + i], column_scales_, out.row(i));
    }

private:
    static void invert(const std::vector<double>& raw, std::vector<double>& scales,
                       std::vector<double>& diagonal) {
        for (const double value : raw) {
            scales.push_back(value > 0 ? 1 / std::sqrt(value) : 0);
            diagonal.push_back(value > 0 ? 1 : 0);
        }
    }

    PreparedPtr inner_;
    std::vector<double> row_scales_;
    std::vector<double> column_scales_;
};

class Normalized final : public WrappingKernel {
public:
    using WrappingKernel::WrappingKernel;

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        return std::make_unique<PreparedNormalized>(inner().prepare(rows, columns, context));
    }

    KernelTraits traits() const override {
        KernelTraits traits = inner().traits();
        traits.normalized = true;
        return traits;
    }

    FeatureMap features_up_to(size_t longest) const override {
        FeatureMap map = inner().features(longest);
        for (FeatureGroup& group : map.groups) group.normalized = true;
        return map;
    }
};

class PreparedMapped final : public PreparedKernel {
public:
    PreparedMapped(PreparedPtr inner, std::function<void(std::span<double>)> apply)
        : inner_(std::move(inner)), apply_(std::move(apply)) {
        apply_(row_diagonal = inner_->row_diagonal);
        apply_(column_diagonal = inner_->column_diagonal);
    }

    void fill(size_t first_row, Tile out) const override {
        inner_->fill(first_row, out);
        for (size_t i = 0; i < out.rows; ++i) apply_(out.row(i));
    }

private:
    PreparedPtr inner_;
    std::function<void(std::span<double>)> apply_;
};

class Scaled final : public WrappingKernel {
public:
    Scaled(double weight, KernelPtr inner) : WrappingKernel(std::move(inner)), weight_(weight) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        return map_prepared(inner().prepare(rows, columns, context),
                            [weight = weight_](std::span<double> values) {
                                for (double& value : values) value *= weight;
                            });
    }

    FeatureMap features_up_to(size_t longest) const override {
        FeatureMap map = inner().features(longest);
        for (FeatureGroup& group : map.groups) group.scale *= weight_;
        return map;
    }

private:
    double weight_;
};

/// Folds a row of one part's values into the row of those before it.
using Fold = void (*)(std::span<const double> values, std::span<double> row);

void add(std::span<const double> values, std::span<double> row) { add_scaled(1, values, row); }

void multiply(std::span<const double> values, std::span<double> row) {
    for (size_t j = 0; j < row.size(); ++j) row[j] *= values[j];
}

class PreparedPair final : public PreparedKernel {
public:
    PreparedPair(Fold fold, PreparedPtr first, PreparedPtr second)
        : fold_(fold), first_(std::move(first)), second_(std::move(second)) {
        fold_(second_->row_diagonal, row_diagonal = first_->row_diagonal);
        fold_(second_->column_diagonal, column_diagonal = first_->column_diagonal);
    }

    void fill(size_t first_row, Tile out) const override {
        first_->fill(first_row, out);
        const TileBuffer other(out.rows, out.columns);
        second_->fill(first_row, other.tile());
        for (size_t i = 0; i < out.rows; ++i) fold_(other.tile().row(i), out.row(i));
    }

private:
    Fold fold_;
    PreparedPtr first_;
    PreparedPtr second_;
};

class Combination final : public Kernel {
public:
    Combination(Fold fold, std::vector<KernelPtr> parts) : fold_(fold), parts_(std::move(parts)) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        PreparedPtr all = parts_.front()->prepare(rows, columns, context);
        for (const KernelPtr& part : std::span(parts_).subspan(1)) {
            all = std::make_unique<PreparedPair>(fold_, std::move(all), part->prepare(rows, columns, context));
        }
        return all;
    }

    bool has_features(const Items& items, size_t i) const override {
        return std::ranges::all_of(parts_, [&](const KernelPtr& part) { return part->has_features(items, i); });
    }

    KernelTraits traits() const override {
        KernelTraits all = parts_.front()->traits();
        for (const KernelPtr& part : parts_) {
            const KernelTraits one = part->traits();
            all.normalized &= one.normalized;
            all.cheap &= one.cheap;
            all.parts.sequences |= one.parts.sequences;
            all.parts.vectors |= one.parts.vectors;
            all.mercer &= one.mercer;
            all.non_negative &= one.non_negative;
            all.pairwise &= one.pairwise;
            all.tile_rows = std::max(all.tile_rows, one.tile_rows);
        }
        return all;
    }

    FeatureMap features_up_to(size_t longest) const override {
        FeatureMap all;
        for (const KernelPtr& part : parts_) {
            const FeatureMap one = part->features(longest);
            if (fold_ != add || !one.exists()) return {};
            extend(all.groups, one.groups);
        }
        return all;
    }

private:
    Fold fold_;
    std::vector<KernelPtr> parts_;
};

}  // namespace

KernelPtr make_normalized(KernelPtr kernel) { return std::make_shared<Normalized>(std::move(kernel)); }

KernelPtr make_scaled(double weight, KernelPtr kernel) {
    return std::make_shared<Scaled>(weight, std::move(kernel));
}

KernelPtr make_sum(std::vector<KernelPtr> terms) {
    return std::make_shared<Combination>(add, std::move(terms));
}

KernelPtr make_product(std::vector<KernelPtr> factors) {
    return std::make_shared<Combination>(multiply, std::move(factors));
}

PreparedPtr add_prepared(PreparedPtr first, PreparedPtr second) {
    return std::make_unique<PreparedPair>(add, std::move(first), std::move(second));
}

PreparedPtr map_prepared(PreparedPtr inner, std::function<void(std::span<double>)> apply) {
    return std::make_unique<PreparedMapped>(std::move(inner), std::move(apply));
}

}  // namespace seqkern
