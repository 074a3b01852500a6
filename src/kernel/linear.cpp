// linear: x . y.  cosine: x . y / (|x| |y|).

#include "kernel/combinators.hpp"
#include "kernel/dot_products.hpp"
#include "kernel/registry.hpp"

namespace seqkern {

namespace {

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

private:
    bool needs_direction_;
};

}  // namespace

KernelPtr make_linear(Arguments&) { return std::make_shared<Linear>(false); }

KernelPtr make_cosine(Arguments&) { return make_normalized(std::make_shared<Linear>(true)); }

}  // namespace seqkern
