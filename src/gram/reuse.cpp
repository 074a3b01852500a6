#include "gram/reuse.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include "core/parallel.hpp"
#include "gram/cache.hpp"

namespace seqkern {
namespace {

/// An item, and its row in a cache entry.
struct Match {
    Index row;
    Index item;

    auto operator<=>(const Match&) const = default;
};

/// The items whose own row is stored. The value of any two of them is then in the later one's row.
std::vector<Match> match(const CacheEntry& entry, const std::vector<Hash>& items) {
    std::multimap<Hash, Index> rows;
    for (size_t band = 0; band < entry.bands(); ++band) {
        if (!entry.has_band(band)) continue;
        const size_t end = std::min(entry.items().size(), (band + 1) * CacheEntry::band_rows);
        for (auto row = static_cast<Index>(band * CacheEntry::band_rows); row < end; ++row)
            rows.emplace(entry.items()[row], row);
    }
    std::vector<Match> matches;
    for (Index item = 0; item < items.size(); ++item) {
        const auto found = rows.lower_bound(items[item]);
        if (found == rows.end() || found->first != items[item]) continue;
        matches.push_back({found->second, item});
        // Copies of one item take its stored copies in turn, which keeps an unchanged input in its order.
        if (std::next(found) != rows.end() && std::next(found)->first == found->first) rows.erase(found);
    }
    std::ranges::sort(matches);
    return matches;
}

/// Copies the values of `matches` to the start of `matrix`. Returns, by band, whether it could not be read.
std::vector<char> gather(const CacheEntry& entry, const std::vector<Match>& matches, const GramMatrix& matrix) {
    std::vector<char> damaged(entry.bands());
    parallel_for(entry.bands(), [&](size_t band) {
        const size_t first_row = band * CacheEntry::band_rows;
        const auto position = [&](size_t row) {
            return static_cast<size_t>(std::ranges::lower_bound(matches, row, {}, &Match::row) -
                                       matches.begin());
        };
        const size_t begin = position(first_row);
        const size_t end = position(first_row + CacheEntry::band_rows);
        if (begin == end) return;
        const auto bytes = entry.read_band(band);
        damaged[band] = static_cast<char>(!bytes);
        if (!bytes) return;
        matrix.visit([&]<class T>(Block<T> values) {
            for (size_t i = begin; i < end; ++i) {
                const size_t start =
                    CacheEntry::values_before(matches[i].row) - CacheEntry::values_before(first_row);
                const char* const row = bytes->data() + start * sizeof(T);
                for (size_t j = 0; j <= i; ++j)
                    std::memcpy(&values(i, j), row + matches[j].row * sizeof(T), sizeof(T));
            }
        });
    });
    return damaged;
}

}  // namespace

Reuse reuse_cached(const Expression& expression, const std::vector<Hash>& items, const GramMatrix& matrix,
                   const Context& context) {
    const auto note_damage = [&] {
        context.reporter.note("part of the cache is damaged, and is computed again");
    };
    const bool whole_only = !expression.kernel->traits().pairwise;
    Reuse reuse;
    std::vector<Match> matches;
    for (const auto& folder :
         cached_folders(context.cache_folder, CacheEntry::name_prefix(expression.text, expression.dtype))) {
        std::optional<CacheEntry> entry = CacheEntry::open(folder.path);
        if (std::error_code ignored; !entry && std::filesystem::remove(folder.path / "items", ignored))
            note_damage();
        std::vector<Match> found = entry ? match(*entry, items) : std::vector<Match>{};
        if (whole_only && entry && (entry->items() != items || found.size() < items.size())) continue;
        if (found.size() > matches.size()) {
            matches = std::move(found);
            reuse.source = std::move(entry);
        }
        if (matches.size() == items.size()) break;
    }

    while (reuse.source) {
        const std::vector<char> damaged = gather(*reuse.source, matches, matrix);
        if (std::erase_if(matches,
                          [&](Match found) { return damaged[found.row / CacheEntry::band_rows] != 0; }) == 0)
            break;
        note_damage();
        reuse.damaged = true;
        if (whole_only) matches.clear();
    }
    reuse.known = matches.size();
    std::vector<bool> known(items.size());
    for (const Match& found : matches) {
        reuse.order.push_back(found.item);
        known[found.item] = true;
    }
    for (Index item = 0; item < items.size(); ++item) {
        if (!known[item]) reuse.order.push_back(item);
    }
    return reuse;
}

}  // namespace seqkern
