// Drawings as inline SVG. All text is escaped here.
#pragma once

#include <array>
#include <string>

#include "core/gram_matrix.hpp"

namespace seqkern {

using Point = std::array<double, 2>;

/// One of twelve colours that can be told apart.
std::string_view colour_of(size_t kind);

/// Lines and dots between two axes.
class Plot {
public:
    /// The axes span `extent`'s points.
    Plot(std::string_view x_title, std::string_view y_title, std::span<const Point> extent);

    /// Points that would fall on the one before are left out.
    void line(std::span<const Point> points, std::string_view colour, double opacity = 1);
    void dot(Point point, std::string_view colour, double opacity);
    std::string svg() const;

private:
    Point on_page(Point point) const;

    Point low_{};
    Point high_{};
    std::string body_;
};

/// A square matrix in shades, with a strip in each item's colour along two sides.
std::string heat_map(const GramMatrix& values, std::span<const Index> kinds);

}  // namespace seqkern
