#include "core/version.hpp"

#include <cblas.h>
#include <fmt/core.h>
#include <hwy/targets.h>
#include <tbb/version.h>
#include <Eigen/Core>

namespace seqkern {

std::string build_versions() {
    return fmt::format("seqkern {} with SIMD {}; Eigen {}.{}.{}; oneTBB {}; {}; compiler {}", version,
                       hwy::TargetName(hwy::SupportedAndGeneratedTargets().front()), EIGEN_WORLD_VERSION,
                       EIGEN_MAJOR_VERSION, EIGEN_MINOR_VERSION, TBB_runtime_version(), openblas_get_config(),
                       __VERSION__);
}

}  // namespace seqkern
