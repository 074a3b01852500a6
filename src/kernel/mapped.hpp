#pragma once

#include <functional>

#include "kernel/combinators.hpp"

namespace seqkern {

/// f(K(x,y)), for a function f that takes a row of values at a time.
class MappedKernel : public WrappingKernel {
public:
    struct Map {
        std::function<void(std::span<double>)> apply;
        /// Whether it makes a Mercer kernel of a Mercer kernel, or of a squared distance under one.
        bool keeps_mercer = true;
        bool non_negative = true;
    };

    MappedKernel(KernelPtr inner, Map map) : WrappingKernel(std::move(inner)), map_(std::move(map)) {}

    PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const override;
    KernelTraits traits() const override;

private:
    Map map_;
};

}  // namespace seqkern
