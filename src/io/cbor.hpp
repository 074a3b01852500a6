// What the model file and the parts of a matrix share: a signature, a version, and fields in a CBOR map.
// Heavy: include it only in source files.
#pragma once

#include <cstring>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

using Json = nlohmann::json;

/// By `Dtype`.
inline constexpr std::array<std::string_view, 2> dtype_names{"f32", "f64"};

/// Refuses a file whose version, which follows its signature, is above `newest`.
inline void require_known_format(std::string_view bytes, std::string_view signature, uint32_t newest,
                                 const std::string& name) {
    uint32_t format = 0;
    if (bytes.size() >= signature.size() + sizeof(format))
        std::memcpy(&format, &bytes[signature.size()], sizeof(format));
    if (format > newest)
        throw Error(name,
                    fmt::format("it is in format {}, and this seqkern reads up to {}; use a newer version",
                                format, newest));
}

/// The library's own reader recurses as deep as the data says, and this one refuses more than a file needs.
inline Json parse_cbor(std::string_view bytes) {
    struct Shallow : nlohmann::json_sax<Json> {
        bool null() override { return true; }
        bool boolean(bool) override { return true; }
        bool number_integer(number_integer_t) override { return true; }
        bool number_unsigned(number_unsigned_t) override { return true; }
        bool number_float(number_float_t, const string_t&) override { return true; }
        bool string(string_t&) override { return true; }
        bool binary(binary_t&) override { return true; }
        bool key(string_t&) override { return true; }
        bool start_object(size_t) override { return ++depth < 8; }
        bool start_array(size_t) override { return ++depth < 8; }
        bool end_object() override { return --depth >= 0; }
        bool end_array() override { return --depth >= 0; }
        bool parse_error(size_t, const std::string&, const Json::exception&) override { return false; }
        int depth = 0;
    } shallow;
    if (!Json::sax_parse(bytes, &shallow, Json::input_format_t::cbor)) throw Error("its fields are malformed");
    return Json::from_cbor(bytes);
}

/// Copies fields into a map.
struct CborWriter {
    template <class T>
    void field(const char* name, const T& value) const {
        map[name] = value;
    }

    /// Numbers are stored as their bytes, which keeps every bit.
    template <class T>
    void array(const char* name, const std::vector<T>& values) const {
        const std::string_view bytes = bytes_of(values);
        map[name] = Json::binary({bytes.begin(), bytes.end()});
    }

    template <class Enum>
    void choice(const char* name, Enum value, std::span<const std::string_view> names) const {
        map[name] = names[static_cast<size_t>(value)];
    }

    template <class T, class Fields>
    void list(const char* name, const std::vector<T>& values, const Fields& fields) const {
        Json& maps = map[name] = Json::array();
        for (const T& value : values) fields(CborWriter{maps.emplace_back()}, value);
    }

    Json& map;
};

/// Copies fields out of a map.
struct CborReader {
    template <class T>
    void field(const char* name, T& value) const {
        map.at(name).get_to(value);
    }

    template <class T>
    void array(const char* name, std::vector<T>& values) const {
        const auto& bytes = map.at(name).get_binary();
        values.resize(bytes.size() / sizeof(T));
        if (!values.empty())
            std::memcpy(static_cast<void*>(values.data()), bytes.data(), values.size() * sizeof(T));
    }

    template <class Enum>
    void choice(const char* name, Enum& value, std::span<const std::string_view> names) const {
        const auto found = std::ranges::find(names, map.at(name).get<std::string>());
        if (found == names.end()) throw Error(fmt::format("its {} is unknown", name));
        value = static_cast<Enum>(found - names.begin());
    }

    template <class T, class Fields>
    void list(const char* name, std::vector<T>& values, const Fields& fields) const {
        for (const Json& part : map.at(name)) fields(CborReader{part}, values.emplace_back());
    }

    const Json& map;
};

}  // namespace seqkern
