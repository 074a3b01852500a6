#pragma once

#include <locale>
#include <string>
#include <unordered_map>

#include "core/vectors.hpp"

namespace seqkern {

/// Turns documents into counts of words. A word is a run of letters and digits of any script, in lower case.
class Vocabulary {
public:
    /// `place` is where the document is, for a refusal.
    Vector count(const std::string& document, const std::string& place);
    const VectorSpace& space() const { return space_; }

private:
    std::locale unicode_{"C.UTF-8"};
    std::unordered_map<std::wstring, Index> columns_;
    VectorSpace space_{VectorSpace::Kind::words};
};

}  // namespace seqkern
