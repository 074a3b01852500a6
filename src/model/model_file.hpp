// The model file, as docs/formats.md describes it: a signature, the format's version, a CBOR map, a checksum.
#pragma once

#include <string>

#include "model/model.hpp"

namespace seqkern {

/// Every released version keeps loading. Raise this when an older program would misread a new file.
inline constexpr uint32_t model_format_version = 1;

std::string encode_model(const Model& model);

/// Refuses anything but a whole model, with `name` as the place.
Model decode_model(std::string bytes, const std::string& name);

Model load_model(const std::string& path, const Context& context);

}  // namespace seqkern
