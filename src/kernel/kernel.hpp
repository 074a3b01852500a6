// What every kernel is to the rest of the program: something that fills tiles of a matrix.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/context.hpp"
#include "core/gram_matrix.hpp"
#include "core/items.hpp"
#include "kernel/features.hpp"

namespace seqkern {

using Tile = Block<double>;

/// Room for a tile. Its values start undefined.
class TileBuffer {
public:
    TileBuffer(size_t rows, size_t columns) : values_(rows, columns, Dtype::f64) {}
    Tile tile() const { return values_.block<double>(); }

private:
    GramMatrix values_;
};

struct KernelTraits {
    Parts parts = {.sequences = true};
    /// Cosine-normalised, or made of kernels that are. Such values are held as 32-bit floats.
    bool normalized = false;
    /// Whether every Gram matrix is sure to be positive semidefinite, and every value sure to be 0 or more.
    bool mercer = true;
    bool non_negative = true;
    /// A value depends on its two items alone, to the last bit, so parts of a cached matrix can be reused.
    bool pairwise = true;
    /// The items are rows of the matrix itself, and are told apart by their ids.
    bool precomputed = false;
    /// Computing a value costs about as much as storing it, so exports need not hold a triangle.
    bool cheap = true;
    /// How many rows it likes to fill at once: a power of two, up to 256.
    size_t tile_rows = 4;
};

/// A kernel bound to a set of rows and a set of columns. It is immutable, so threads may share it.
class PreparedKernel {
public:
    virtual ~PreparedKernel() = default;

    /// Sets out(i, j) to the value between row `first_row + i` and column j. `out` may stop short of the last
    /// column, which is how one triangle is computed.
    virtual void fill(size_t first_row, Tile out) const = 0;

    /// K(x, x) for each row, and for each column.
    std::vector<double> row_diagonal;
    std::vector<double> column_diagonal;
};

using PreparedPtr = std::unique_ptr<const PreparedKernel>;

/// A kernel function with its arguments.
class Kernel {
public:
    virtual ~Kernel() = default;

    /// Indexes what `fill` needs. Passing one object as both sets saves indexing it twice.
    /// Both must outlive the result.
    virtual PreparedPtr prepare(const Items& rows, const Items& columns, const Context& context) const = 0;

    /// Whether item `i` has a feature under every string kernel in this one.
    virtual bool has_features(const Items& items, size_t i) const = 0;

    virtual KernelTraits traits() const { return {}; }

    /// Its explicit features, if it has any. Substrings of every length are too many, unless `longest` bounds
    /// the sequences for a use that can afford them.
    FeatureMap features(size_t longest = 0) const { return features_up_to(longest); }

private:
    virtual FeatureMap features_up_to(size_t) const { return {}; }
};

using KernelPtr = std::shared_ptr<const Kernel>;

/// A parsed kernel expression.
struct Expression {
    /// The canonical spelling, with the content of any file that it names written out. Parsing it gives the
    /// same kernel, so it is all that the cache and a model need to store.
    std::string text;
    KernelPtr kernel;
    Dtype dtype = Dtype::f64;
    /// The files that it named.
    std::vector<std::string> files = {};
};

/// The items that have features under `kernel`. No other is trained on, or is anyone's neighbour.
inline Indices with_features(const Kernel& kernel, const Items& items) {
    Indices indices;
    for (Index i = 0; i < items.size(); ++i) {
        if (kernel.has_features(items, i)) indices.push_back(i);
    }
    return indices;
}

}  // namespace seqkern
