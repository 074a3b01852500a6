#include "io/documents.hpp"
#include <filesystem>
#include "seqkern/error.hpp"

namespace seqkern {

Vector Vocabulary::count(const std::string& document, const std::string& place) {
    const auto& utf8 = std::use_facet<std::codecvt<wchar_t, char, std::mbstate_t>>(unicode_);
    const auto& letters = std::use_facet<std::ctype<wchar_t>>(unicode_);
    const std::string bytes = document + ' ';
    std::wstring text(bytes.size(), L' ');
    std::mbstate_t state{};
    const char* read = nullptr;
    wchar_t* written = nullptr;
    if (utf8.in(state, bytes.data(), bytes.data() + bytes.size(), read, text.data(), text.data() + text.size(),
                written) != std::codecvt_base::ok) {
        throw Error(place, "the text is not UTF-8; save it as that");
    }

    std::vector<std::pair<Index, double>> entries;
    std::wstring word;
    for (const wchar_t letter : text) {
        if (letters.is(std::ctype_base::alnum, letter)) {
            word += letters.tolower(letter);
        } else if (!word.empty()) {
            const auto [found, added] = columns_.try_emplace(word, space_.width());
            if (added)
                space_.names.push_back(
                    std::filesystem::path(std::u32string(word.begin(), word.end())).string());
            entries.emplace_back(found->second, 1);
            word.clear();
        }
    }
    return Vector::sparse(std::move(entries));
}

}  // namespace seqkern
