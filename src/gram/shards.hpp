// A matrix in parts of equal cost, which separate machines can compute.
#pragma once

#include <deque>

#include "gram/shard_file.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// Computes part number `part`, from 0, of `parts`. For a square matrix, `columns` is `rows` itself.
void write_shard(const Expression& expression, const Items& rows, const Items& columns, MatrixNames names,
                 size_t part, size_t parts, OutputFile& file, const Context& context);

/// All the parts of one matrix, read a band of rows at a time.
class MergedShards {
public:
    /// Refuses a missing, repeated, foreign or damaged part.
    MergedShards(const std::vector<std::string>& paths, const Context& context);

    const ShardPlan& plan() const { return files_.front().plan; }
    /// It must not outlive this.
    RowSource rows(const Context& context) const;
    void store_in_cache(const Context& context) const;

private:
    /// With `lower_only`, a square matrix's values beyond the diagonal stay undefined.
    GramMatrix read_band(size_t first, size_t count, bool lower_only) const;

    std::deque<ShardFile> files_;
    std::vector<std::pair<const ShardFile*, size_t>> places_;  ///< For each row, its file and its offset.
};

}  // namespace seqkern
