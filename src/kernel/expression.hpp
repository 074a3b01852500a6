#pragma once

#include <string_view>

#include "kernel/arguments.hpp"
#include "kernel/kernel.hpp"

namespace seqkern {

/// Parses a kernel expression, or throws `UsageError`. Without `load`, it may name no file.
///
///     sum      = product { "+" product }
///     product  = factor { "*" factor }
///     factor   = weight | "(" sum ")" | name [ "(" [ argument { "," argument } ] ")" ]
///     argument = name "=" value
///     value    = word | '"' text '"' | "[" value { "," value } "]"
Expression parse_expression(std::string_view text, const TableLoader& load = {});

}  // namespace seqkern
