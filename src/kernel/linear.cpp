// linear: x . y.  cosine: x . y / (|x| |y|).

#include "kernel/combinators.hpp"
#include "kernel/dot_products.hpp"
#include "kernel/registry.hpp"

namespace seqkern {

namespace {

/// A feature's key is its column.
class ColumnChannel final : public Channel {
public:
    ColumnChannel() : Channel(1) {}

    void find(const Items& items, size_t i, bool, Occurrences& found) const override {
        const Vector& vector = items.vectors[i];
        for (size_t k = 0; k < vector.values.size(); ++k) {
            if (vector.values[k] == 0) continue;
            found.keys.push_back(vector.column(k));
            found.amounts.push_back(vector.values[k]);
        }
    }

    std::string name(const Items& items, size_t, const Occurrences& found, size_t k) const override {
        return items.space.names[found.keys[k]];
    }
};

class Linear final : public VectorKernel {
public:
    explicit Linear(bool needs_direction) : needs_direction_(needs_direction) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override {
        return prepare_dot_products(rows.vectors, columns.vectors, common_width(rows, columns),
                                    is_dense(rows, columns), context);
    }

    /// Like a sequence with no feature, a zero vector would be at distance 1 from everything under a cosine.
    bool has_features(const Items& items, size_t i) const override {
        return !needs_direction_ ||
               std::ranges::any_of(items.vectors[i].values, [](double value) { return value != 0; });
    }

    FeatureMap features_up_to(size_t) const override {
        return {{FeatureGroup{{std::make_shared<ColumnChannel>()}}}};
    }

private:
    bool needs_direction_;
};

}  // namespace

KernelPtr make_linear(Arguments&) { return std::make_shared<Linear>(false); }

KernelPtr make_cosine(Arguments&) { return make_normalized(std::make_shared<Linear>(true)); }

}  // namespace seqkern
