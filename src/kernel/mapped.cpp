#include "kernel/mapped.hpp"

namespace seqkern {

PreparedPtr MappedKernel::prepare(const Items& rows, const Items& columns, const Context& context) const {
    return map_prepared(inner().prepare(rows, columns, context), map_.apply);
}

KernelTraits MappedKernel::traits() const {
    KernelTraits traits = inner().traits();
    traits.normalized = false;
    traits.mercer &= map_.keeps_mercer;
    traits.non_negative = map_.non_negative;
    return traits;
}

}  // namespace seqkern
