#include "report/svg.hpp"

#include <cmath>

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

namespace seqkern {

namespace {

constexpr double left = 56;
constexpr double top = 10;
constexpr double side = 320;

/// Round numbers between `low` and `high`.
std::vector<double> ticks(double low, double high) {
    const double power = std::pow(10, std::floor(std::log10((high - low) / 3)));
    const double ratio = (high - low) / power;
    const double step = power * (ratio > 15 ? 5 : ratio > 6 ? 2 : 1);
    std::vector<double> values;
    for (int k = 0; k < 10 && (std::ceil(low / step) + k) * step <= high; ++k)
        values.push_back((std::ceil(low / step) + k) * step + 0.0);
    return values;
}

std::string text_at(double x, double y, std::string_view attributes, std::string_view text) {
    return fmt::format(R"(<text x="{:.0f}" y="{:.0f}" {}>{}</text>)", x, y, attributes,
                       kainjow::mustache::html_escape(std::string(text)));
}

}  // namespace

std::string_view colour_of(size_t kind) {
    constexpr std::array colours{"#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9",
                                 "#332288", "#999933", "#882255", "#44ccbb", "#777777", "#111111"};
    return colours[kind % colours.size()];
}

Plot::Plot(std::string_view x_title, std::string_view y_title, std::span<const Point> extent) {
    for (size_t axis = 0; axis < 2; ++axis) {
        const auto [least, greatest] =
            std::ranges::minmax(extent, {}, [&](const Point& point) { return point[axis]; });
        const double margin =
            greatest[axis] > least[axis] ? 0.03 * (greatest[axis] - least[axis]) : 1 + std::abs(least[axis]);
        low_[axis] = least[axis] - margin;
        high_[axis] = greatest[axis] + margin;
    }
    for (const double tick : ticks(low_[0], high_[0])) {
        const double x = on_page({tick, 0})[0];
        body_ += fmt::format(R"(<path class="grid" d="M{:.1f} {}v{}"/>)", x, top, side) +
                 text_at(x, top + side + 16, R"(text-anchor="middle")", fmt::format("{:.5g}", tick));
    }
    for (const double tick : ticks(low_[1], high_[1])) {
        const double y = on_page({0, tick})[1];
        body_ += fmt::format(R"(<path class="grid" d="M{} {:.1f}h{}"/>)", left, y, side) +
                 text_at(left - 5, y + 4, R"(text-anchor="end")", fmt::format("{:.5g}", tick));
    }
    body_ += text_at(left + side / 2, top + side + 36, R"(text-anchor="middle")", x_title);
    body_ += text_at(-top - side / 2, 12, R"~(text-anchor="middle" transform="rotate(-90)")~", y_title);
}

Point Plot::on_page(Point point) const {
    return {left + side * (point[0] - low_[0]) / (high_[0] - low_[0]),
            top + side * (high_[1] - point[1]) / (high_[1] - low_[1])};
}

void Plot::line(std::span<const Point> points, std::string_view colour, double opacity) {
    body_ += fmt::format(R"(<polyline fill="none" stroke-width="1.6" stroke="{}" opacity="{:.2f}" points=")",
                         colour, opacity);
    Point last{-side, -side};
    for (size_t i = 0, drawn = 0; i < points.size(); ++i) {
        const Point here = on_page(points[i]);
        const bool crowded = drawn > 500 + 500 * i / points.size();
        if (i + 1 < points.size() && (crowded || std::hypot(here[0] - last[0], here[1] - last[1]) < 1))
            continue;
        body_ += fmt::format("{:.1f},{:.1f} ", here[0], here[1]);
        last = here;
        ++drawn;
    }
    body_ += R"("/>)";
}

void Plot::dot(Point point, std::string_view colour, double opacity) {
    const auto [x, y] = on_page(point);
    body_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="3" fill="{}" opacity="{:.2f}"/>)", x, y, colour,
                         opacity);
}

std::string Plot::svg() const {
    return fmt::format(R"(<svg role="img" viewBox="0 0 {} {}">{}</svg>)", left + side + 14, top + side + 42,
                       body_);
}

std::string heat_map(const GramMatrix& values, std::span<const Index> kinds) {
    // The shades span the middle of the values off the diagonal, which would otherwise take up the whole scale.
    const size_t size = values.rows();
    std::vector<double> sorted{values(0, size - 1)};
    for (size_t i = 0; i < size; ++i) {
        for (size_t j = 0; j < i; ++j) sorted.push_back(values(i, j));
    }
    std::ranges::sort(sorted);
    const double low = sorted[sorted.size() / 20];
    const double high = std::max(sorted[sorted.size() * 49 / 50], std::nextafter(low, infinity));
    std::array<std::string, 10> shades;
    for (size_t i = 0; i < size; ++i) {
        for (size_t j = 0; j < size; ++j) {
            const auto shade = static_cast<size_t>(std::clamp((values(i, j) - low) / (high - low), 0.0, 0.999) *
                                                   shades.size());
            if (shade > 0) shades[shade] += fmt::format("M{} {}.5h1", j, i);
        }
    }
    const double strip = static_cast<double>(size) / 40;
    std::string svg = fmt::format(R"(<svg role="img" shape-rendering="crispEdges" viewBox="{0} {0} {1} {1}">)",
                                  -1.3 * strip, static_cast<double>(size) + 1.3 * strip);
    for (size_t shade = 1; shade < shades.size(); ++shade)
        svg += fmt::format(R"(<path stroke="#08306b" opacity="{:.2f}" d="{}"/>)",
                           static_cast<double>(shade) / 9, shades[shade]);
    for (size_t i = 0; i < size; ++i) {
        svg += fmt::format(R"(<path fill="{0}" d="M{1} {2}h1v{3}h-1zM{2} {1}h{3}v1h-{3}z"/>)",
                           colour_of(kinds[i]), i, -1.3 * strip, strip);
    }
    return svg + "</svg>";
}

}  // namespace seqkern
