#include "core/gram_rows.hpp"

#include <list>
#include <mutex>

#include "core/parallel.hpp"

namespace seqkern {

struct GramRows::Cache {
    using Rows = std::list<std::pair<size_t, GramMatrix>>;

    RowSource source;
    size_t capacity = 0;
    std::mutex mutex;
    Rows rows;  ///< The latest used first.
    std::vector<Rows::iterator> places;
};

GramRows::GramRows(const GramMatrix& whole)
    : whole_(whole), diagonal_(std::make_shared<std::vector<double>>(whole.diagonal())) {}

GramRows::GramRows(RowSource source, size_t memory)
    : whole_(0, 0, source.dtype),
      diagonal_(std::make_shared<std::vector<double>>(source.row_diagonal)),
      cache_(std::make_shared<Cache>()) {
    cache_->capacity = std::max<size_t>(2, memory / (size() * size_of(source.dtype) + 128));
    cache_->places.assign(size(), cache_->rows.end());
    cache_->source = std::move(source);
}

GramMatrix GramRows::row(size_t i) const {
    if (!cache_) return whole_.band(i, 1);
    auto& [source, capacity, mutex, rows, places] = *cache_;
    std::unique_lock lock(mutex);
    if (places[i] == rows.end()) {
        lock.unlock();
        const GramMatrix computed = source.band(i, 1);
        lock.lock();
        if (places[i] == rows.end()) places[i] = rows.emplace(rows.begin(), i, computed);
    }
    rows.splice(rows.begin(), rows, places[i]);
    if (rows.size() > capacity) {
        places[rows.back().first] = rows.end();
        rows.pop_back();
    }
    return rows.front().second;
}

GramMatrix GramRows::select(std::span<const Index> rows, std::span<const Index> columns) const {
    const GramMatrix part(rows.size(), columns.size(), dtype());
    part.visit([&]<class T>(Block<T> to) {
        parallel_for(rows.size(), [&](size_t i) {
            const GramMatrix whole_row = row(rows[i]);
            const Block<T> from = whole_row.block<T>();
            for (size_t j = 0; j < columns.size(); ++j) to(i, j) = from(0, columns[j]);
        });
    });
    return part;
}

}  // namespace seqkern
