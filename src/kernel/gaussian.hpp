#pragma once

#include "kernel/mapped.hpp"

namespace seqkern {

/// exp(-gamma d^2), for a squared distance d^2: the kernels rbf, ard and gaussian.
class GaussianKernel final : public MappedKernel {
public:
    /// The logarithm of the kernel's integral over vectors of this width.
    using LogVolume = std::function<double(size_t width)>;

    GaussianKernel(const KernelPtr& distance, double rate, LogVolume volume);

    KernelPtr squared_distance;
    double gamma;
    LogVolume log_volume;
};

}  // namespace seqkern
