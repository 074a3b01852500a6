#include "kernel/pair_batches.hpp"

#include <algorithm>

#ifdef __SSE__
#include <xmmintrin.h>
#endif

#include "core/parallel.hpp"

namespace seqkern {

namespace {

/// Tables decay towards 0, and numbers below the normal range are slow. While this lives they count as 0.
class FlushToZero {
#ifdef __SSE__
public:
    FlushToZero() { _mm_setcsr(before_ | _MM_FLUSH_ZERO_ON); }
    FlushToZero(const FlushToZero&) = delete;
    FlushToZero& operator=(const FlushToZero&) = delete;
    ~FlushToZero() { _mm_setcsr(before_); }

private:
    unsigned before_ = _mm_getcsr();
#endif
};

bool precedes(Codes x, Codes y) {
    return x.size() != y.size() ? x.size() < y.size() : std::ranges::lexicographical_compare(x, y);
}

struct Entry {
    Codes codes;
    size_t position;  ///< In the tile.
};

std::vector<Entry> sorted_entries(const CodedCorpus& corpus, size_t first, size_t count) {
    std::vector<Entry> entries;
    entries.reserve(count);
    for (size_t i = 0; i < count; ++i) entries.push_back({corpus[first + i], i});
    std::ranges::sort(entries, precedes, &Entry::codes);
    return entries;
}

class PreparedPairs final : public PreparedKernel {
public:
    PreparedPairs(PairMethod method, const Corpus& rows, const Corpus& columns)
        : method_(std::move(method)),
          square_(&rows == &columns),
          rows_(rows, Alphabet()),
          columns_(columns, Alphabet()) {
        column_diagonal = diagonal_of(columns_);
        row_diagonal = square_ ? column_diagonal : diagonal_of(rows_);
    }

    void fill(size_t first_row, Tile out) const override {
        const std::vector<Entry> rows = sorted_entries(rows_, first_row, out.rows);
        std::vector<Entry> columns = sorted_entries(columns_, 0, out.columns);
        // Where a column is one of the tile's rows too, one value serves both ways round.
        const auto is_row = [&](size_t j) {
            return square_ && j >= first_row && j < first_row + out.rows && first_row + out.rows <= out.columns;
        };
        sweep(rows, columns, false, [&](size_t i, size_t j, double value) { out(i, j) = value; });
        std::erase_if(columns, [&](const Entry& column) { return is_row(column.position); });
        sweep(columns, rows, true, [&](size_t j, size_t i, double value) { out(i, j) = value; });
        for (size_t j = first_row; is_row(j); ++j) {
            for (size_t i = 0; i < out.rows; ++i) {
                if (precedes(rows_[first_row + i], columns_[j])) out(i, j) = out(j - first_row, first_row + i);
            }
        }
    }

private:
    /// Scores each query with the subjects that precede it, and unless `strictly`, with those that equal it.
    template <class Store>
    void sweep(std::span<const Entry> queries, std::span<const Entry> subjects, bool strictly,
               const Store& store) const {
        const auto meets = [&](const Entry& query, const Entry& subject) {
            return strictly ? precedes(subject.codes, query.codes) : !precedes(query.codes, subject.codes);
        };
        if (queries.empty()) return;
        subjects = {subjects.begin(), std::ranges::partition_point(subjects, [&](const Entry& subject) {
                        return meets(queries.back(), subject);
                    })};
        // Batches are counted from the longest subjects, so that those start first and the part batch is cheap.
        parallel_for(ceil_div(subjects.size(), method_.lanes), [&](size_t number) {
            const auto rest = subjects.first(subjects.size() - number * method_.lanes);
            const auto batch = rest.last(std::min(method_.lanes, rest.size()));
            std::vector<Codes> codes;
            for (const Entry& subject : batch) codes.push_back(subject.codes);
            const BatchScorer score = method_.load(codes);
            std::vector<double> values(batch.size());
            [[maybe_unused]] const FlushToZero flush;
            for (const Entry& query : queries) {
                if (!meets(query, batch.front())) continue;
                score(query.codes, values);
                for (size_t lane = 0; lane < batch.size() && meets(query, batch[lane]); ++lane)
                    store(query.position, batch[lane].position, values[lane]);
            }
        });
    }

    std::vector<double> diagonal_of(const CodedCorpus& corpus) const {
        std::vector<double> values(corpus.size());
        parallel_for(corpus.size(), [&](size_t i) {
            const Codes codes = corpus[i];
            const BatchScorer score = method_.load({&codes, 1});
            [[maybe_unused]] const FlushToZero flush;
            score(codes, {&values[i], 1});
        });
        return values;
    }

    PairMethod method_;
    bool square_;
    CodedCorpus rows_;
    CodedCorpus columns_;
};

}  // namespace

PreparedPtr prepare_pairs(PairMethod method, const Corpus& rows, const Corpus& columns) {
    return std::make_unique<PreparedPairs>(std::move(method), rows, columns);
}

}  // namespace seqkern
