// Kernels made of other kernels.
#pragma once

#include <functional>
#include <vector>

#include "kernel/kernel.hpp"

namespace seqkern {

/// K(x,y) / sqrt(K(x,x) K(y,y)), and 0 where either is not positive.
KernelPtr make_normalized(KernelPtr kernel);

/// weight * K(x,y).
KernelPtr make_scaled(double weight, KernelPtr kernel);

KernelPtr make_sum(std::vector<KernelPtr> terms);
KernelPtr make_product(std::vector<KernelPtr> factors);

/// The values of `inner`, changed a row at a time by `apply`.
PreparedPtr map_prepared(PreparedPtr inner, std::function<void(std::span<double>)> apply);

/// The sum of two prepared parts of one kernel.
PreparedPtr add_prepared(PreparedPtr first, PreparedPtr second);

/// A kernel that changes the values of another.
class WrappingKernel : public Kernel {
public:
    explicit WrappingKernel(KernelPtr inner) : inner_(std::move(inner)) {}

    bool has_features(const Items& items, size_t i) const override { return inner_->has_features(items, i); }
    KernelTraits traits() const override { return inner_->traits(); }

protected:
    const Kernel& inner() const { return *inner_; }

private:
    KernelPtr inner_;
};

}  // namespace seqkern
