// Squared distances, in the shape of kernels, for the kernels that are functions of one.
#pragma once

#include <functional>

#include "kernel/kernel.hpp"

namespace seqkern {

/// A linear map under which distances are measured.
struct Whitening {
    /// The width that it takes, and what to call it if the vectors have another.
    size_t width = 0;
    std::string name = {};
    /// Maps one vector in place. Empty: it stays as it is.
    std::function<void(std::span<double>)> apply = {};
};

/// |W (x - y)|^2 of the items' vectors. It keeps its relative accuracy for near-equal points anywhere.
KernelPtr make_squared_distance(Whitening whitening = {});

/// K(x,x) + K(y,y) - 2 K(x,y).
KernelPtr make_squared_distance_under(KernelPtr kernel);

}  // namespace seqkern
