#include "io/npy_reader.hpp"

#include <array>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include <re2/re2.h>

#include "core/eigen.hpp"
#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

template <class T>
double load(const char* bytes) {
    T value{};
    std::memcpy(static_cast<void*>(&value), bytes, sizeof(T));
    return static_cast<double>(value);
}

struct NumberType {
    std::string_view name;
    double (*load)(const char*);
};

constexpr std::array<NumberType, 12> number_types{{{"<f8", load<double>},
                                                   {"<f4", load<float>},
                                                   {"<f2", load<Eigen::half>},
                                                   {"<i8", load<std::int64_t>},
                                                   {"<i4", load<std::int32_t>},
                                                   {"<i2", load<std::int16_t>},
                                                   {"|i1", load<std::int8_t>},
                                                   {"<u8", load<uint64_t>},
                                                   {"<u4", load<uint32_t>},
                                                   {"<u2", load<std::uint16_t>},
                                                   {"|u1", load<uint8_t>},
                                                   {"|b1", load<uint8_t>}}};

}  // namespace

std::vector<Vector> decode_npy(std::string_view bytes, const std::string& name) {
    const auto truncated = [&] { return Error(name, "the array is truncated or damaged; save it again"); };
    if (bytes.size() < 12) throw truncated();
    const bool version_1 = bytes[6] == 1;
    const auto length = static_cast<size_t>((version_1 ? load<std::uint16_t> : load<uint32_t>)(&bytes[8]));
    bytes.remove_prefix(version_1 ? 10 : 12);
    if (length > bytes.size()) throw truncated();
    const std::string header(bytes.substr(0, length));
    bytes.remove_prefix(length);

    std::string type_name;
    std::string second;
    uint32_t rows = 0;
    RE2::PartialMatch(header, "'descr': *'([^']*)'", &type_name);
    const NumberType* const type = find_named(number_types, type_name);
    if (type == nullptr || !RE2::PartialMatch(header, R"('shape': *\((\d+), *(\d*),? *\))", &rows, &second)) {
        throw Error(name,
                    "this is not an array of plain numbers in one or two dimensions; save it as float64, one "
                    "row for each item");
    }
    const auto size = static_cast<size_t>(type_name.back() - '0');
    const double claimed = parse_number(second).value_or(1);
    if (bytes.empty()) throw Error(name, "the array is empty");
    if (claimed * rows * static_cast<double>(size) != static_cast<double>(bytes.size())) throw truncated();

    const auto width = static_cast<size_t>(claimed);
    const bool by_column = RE2::PartialMatch(header, "'fortran_order': *True");
    std::vector<Vector> vectors(rows, {std::vector<double>(width)});
    for (size_t i = 0; i < rows; ++i) {
        for (size_t j = 0; j < width; ++j) {
            const double value = vectors[i].values[j] =
                type->load(&bytes[size * (by_column ? j * rows + i : i * width + j)]);
            if (std::isfinite(value)) continue;
            throw Error(fmt::format("{}, row {}", name, i + 1),
                        fmt::format("column {} is NaN or infinite; correct it or remove the row", j + 1));
        }
    }
    return vectors;
}

}  // namespace seqkern
