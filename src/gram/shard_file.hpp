// One of the parts of a matrix, as docs/formats.md describes it.
#pragma once

#include <cstdio>

#include "core/hash.hpp"
#include "io/matrix_writer.hpp"

namespace seqkern {

/// Every released version keeps loading.
inline constexpr uint32_t shard_format_version = 1;

/// What every part of one matrix says alike.
struct ShardPlan {
    size_t pieces() const { return bounds.size() - 1; }
    /// The part, from 0, that holds a piece. They go back and forth, so that each gets early and late rows.
    size_t part_of(size_t piece) const {
        return piece / parts % 2 == 0 ? piece % parts : parts - 1 - piece % parts;
    }
    /// A square matrix keeps its lower triangle.
    size_t row_length(size_t row) const { return names.square() ? row + 1 : names.columns.size(); }
    /// With its checksum.
    size_t row_bytes(size_t row) const { return row_length(row) * size_of(dtype) + sizeof(uint64_t); }

    std::string kernel;
    Dtype dtype = Dtype::f32;
    /// That of the cache whose values these are; 0 if they are not to be cached.
    uint32_t cache_version = 0;
    MatrixNames names;
    /// Of the rows' items, and then of the columns' if they are others.
    std::vector<Hash> hashes;
    size_t parts = 1;
    /// The first row of each piece, and the end.
    std::vector<uint64_t> bounds;
};

/// The start of a part's file. The rows of its pieces follow, in order.
std::string encode_shard_header(const ShardPlan& plan, size_t part, const std::vector<double>& diagonals);

/// Appends a row's values and their checksum.
void append_shard_row(std::string& bytes, size_t row, std::string_view values);

/// A part that is whole: opening it checks every byte.
class ShardFile {
public:
    ShardFile(std::string file, const Context& context);
    ShardFile(const ShardFile&) = delete;
    ShardFile& operator=(const ShardFile&) = delete;

    /// Thread-safe.
    void read(size_t offset, std::span<char> out) const;
    /// Calls `visit` with each row that it holds, and where that starts.
    void for_each_row(const std::function<void(size_t row, size_t offset)>& visit) const;

    /// Frees what another part says too. After this it can only `read`.
    void forget_plan() {
        plan = {};
        diagonals = std::vector<double>();
    }

    std::string path;
    ShardPlan plan;
    /// The same for all the parts of one matrix.
    Hash identity;
    size_t part = 0;
    /// K(x, x) for the rows and then for the columns if they are others.
    std::vector<double> diagonals;

private:
    [[noreturn]] void refuse_damaged() const;
    void read_header(const Context& context);

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
    size_t rows_start_ = 0;
};

}  // namespace seqkern
