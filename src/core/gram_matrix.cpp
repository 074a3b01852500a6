#include "core/gram_matrix.hpp"

#include <sys/mman.h>

#include <algorithm>

#include "core/eigen.hpp"
#include "core/parallel.hpp"
#include "core/row_ops.hpp"

namespace seqkern {
namespace {

template <class T>
std::shared_ptr<void> allocate(size_t rows, size_t columns, GramMatrix::Pages pages) {
    const auto matrix = std::make_shared<RowMatrix<T>>(rows, columns);
    // First touches cost more than most kernels do, and huge pages need 512 times fewer.
    constexpr size_t huge_page = size_t{2} << 20U;
    void* start = matrix->data();
    size_t size = rows * columns * sizeof(T);
    if (pages == GramMatrix::Pages::huge && std::align(huge_page, 4 * huge_page, start, size) != nullptr)
        madvise(start, size, MADV_HUGEPAGE);
    return {matrix, matrix->data()};
}

}  // namespace

GramMatrix::GramMatrix(size_t rows, size_t columns, Dtype dtype, Pages pages)
    : values_(dtype == Dtype::f32 ? allocate<float>(rows, columns, pages)
                                  : allocate<double>(rows, columns, pages)),
      rows_(rows),
      columns_(columns),
      dtype_(dtype) {}

std::span<char> GramMatrix::bytes(size_t first, size_t count) const {
    const size_t row_bytes = columns_ * size_of(dtype_);
    return {static_cast<char*>(values_.get()) + first * row_bytes, count * row_bytes};
}

GramMatrix GramMatrix::band(size_t first, size_t count) const {
    GramMatrix band = *this;
    band.values_ = {values_, bytes(first, count).data()};
    band.rows_ = count;
    return band;
}

std::vector<double> GramMatrix::diagonal() const {
    std::vector<double> values(rows_);
    for (size_t i = 0; i < rows_; ++i) values[i] = (*this)(i, i);
    return values;
}

void GramMatrix::read(size_t i, std::span<double> out) const {
    visit([&](auto values) { std::copy_n(values.row(i).begin(), out.size(), out.begin()); });
}

void GramMatrix::gather(size_t i, std::span<const Index> columns, std::span<double> out) const {
    visit([&](auto values) {
        for (size_t j = 0; j < columns.size(); ++j) out[j] = values(i, columns[j]);
    });
}

void GramMatrix::store(size_t first, Block<double> values) const {
    for (size_t i = 0; i < values.rows; ++i) {
        if (dtype_ == Dtype::f32) {
            narrow(values.row(i), block<float>().row(first + i));
        } else {
            std::ranges::copy(values.row(i), block<double>().row(first + i).begin());
        }
    }
}

void GramMatrix::mirror() const {
    constexpr Eigen::Index side = 64;
    visit([&](auto values) {
        auto matrix = as_matrix(values);
        parallel_for(ceil_div(rows_, side), [&](size_t band) {
            const Eigen::Index top = as_index(band) * side;
            const Eigen::Index height = std::min(side, matrix.rows() - top);
            auto corner = matrix.block(top, top, height, height);
            corner.template triangularView<Eigen::StrictlyUpper>() = corner.transpose();
            for (Eigen::Index left = top + height; left < matrix.cols(); left += side) {
                const Eigen::Index width = std::min(side, matrix.cols() - left);
                matrix.block(top, left, height, width) = matrix.block(left, top, width, height).transpose();
            }
        });
    });
}

void GramMatrix::permute(std::span<const Index> sources) const {
    if (std::ranges::is_sorted(sources)) return;
    visit([&]<class T>(Block<T> values) {
        parallel_for(rows_, [&](size_t i) {
            const std::vector<T> before(values.row(i).begin(), values.row(i).end());
            for (size_t j = 0; j < columns_; ++j) values(i, j) = before[sources[j]];
        });
        std::vector<bool> placed(rows_);
        for (size_t start = 0; start < rows_; ++start) {
            for (size_t i = start; !placed[i]; i = sources[i]) {
                placed[i] = true;
                if (sources[i] != start) std::ranges::swap_ranges(values.row(i), values.row(sources[i]));
            }
        }
    });
}

}  // namespace seqkern
