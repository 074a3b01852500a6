#include "learn/learner.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

void require(bool condition, const std::string& message) {
    if (!condition) throw UsageError(message);
}

/// The position of `word` among `words`.
size_t choose(std::string_view option, const std::string& word, const std::vector<std::string>& words) {
    const auto found = std::ranges::find(words, word);
    require(found != words.end(), fmt::format("{} takes {}, not {}", option, join(words, " or "), quote(word)));
    return static_cast<size_t>(found - words.begin());
}

template <class T>
std::optional<T> only(const std::vector<T>& values) {
    return values.empty() ? std::nullopt : std::optional(values.front());
}

void check_ranges(const Settings& settings, const LearnerEntry& entry) {
    require(settings.cost > 0, "-C must be above 0");
    require(settings.cost < infinity || entry.fit == fit_svm, "only svm and svr take -C inf; give a finite -C");
    require(settings.nu.value_or(1) > 0 && settings.nu.value_or(1) <= 1, "--nu must be above 0 and at most 1");
    require(settings.neighbors > 0, "--neighbors must be 1 or more");
    require(settings.lambda >= 0 && settings.lambda < infinity,
            "--lambda must be finite, and cannot be negative");
    require(settings.epsilon >= 0 && settings.epsilon < infinity,
            "--epsilon must be finite, and cannot be negative");
}

}  // namespace

CentroidChoice CentroidChoice::parse(const std::string& text) {
    if (text == "all") return {};
    if (!text.starts_with("grid:") && !text.starts_with("kmeans:")) return {.kind = Kind::file, .path = text};
    const double count = parse_number(text.substr(text.find(':') + 1)).value_or(0);
    require(count >= 1 && count < 1e9 && count == std::floor(count),
            "--centroids takes a whole number of 1 or more after grid: or kmeans:");
    return {text.starts_with("grid:") ? Kind::grid : Kind::kmeans, static_cast<size_t>(count)};
}

std::vector<Learner> Learner::all_of(const LearnerOptions& options) {
    std::vector<LearnerOptions> grid{options};
    const auto branch = [&](auto LearnerOptions::* list) {
        std::vector<LearnerOptions> finer;
        for (const LearnerOptions& point : grid) {
            for (const auto value : options.*list) finer.emplace_back(point).*list = {value};
            require(finer.size() <= limits::candidates,
                    fmt::format("a search takes at most {} combinations of options", limits::candidates));
        }
        if (!finer.empty()) grid = std::move(finer);
    };
    for (const auto list :
         {&LearnerOptions::cost, &LearnerOptions::nu, &LearnerOptions::lambda, &LearnerOptions::epsilon})
        branch(list);
    branch(&LearnerOptions::neighbors);
    std::vector<Learner> learners;
    learners.reserve(grid.size());
    for (const LearnerOptions& point : grid) learners.push_back(Learner(point));
    return learners;
}

Learner::Learner(const LearnerOptions& options) : entry(find_named(learner_table, options.learner)) {
    require(entry != nullptr, fmt::format("there is no learner {}; there are {}", quote(options.learner),
                                          names_of(learner_table)));
    const auto note_given = [&](std::string_view name, const std::string& value) {
        require(std::ranges::count(split(entry->options, " "), name) > 0,
                fmt::format("{} is not an option of --learner {}, which takes {}", name, entry->name,
                            entry->options));
        given += fmt::format("{}{}{}", given.empty() ? "" : " ", name, value);
    };
    const auto take = [&]<class T>(std::string_view name, const std::optional<T>& option, const T& usual) {
        if (option) note_given(name, fmt::format(" {}", *option));
        return option.value_or(usual);
    };
    using Text = std::string;
    require(options.cost.empty() || options.nu.empty(), "--nu sets C, so give only one of -C and --nu");
    settings.cost = take("-C", only(options.cost), settings.cost);
    if (!options.nu.empty()) settings.nu = take("--nu", only(options.nu), 0.0);
    settings.class_weights = ClassWeights(take("--class-weight", options.class_weight, Text("none")));
    settings.neighbors = take("--neighbors", only(options.neighbors), settings.neighbors);
    settings.centered = is_centered_rank(take("--rank", options.rank, Text("distance")));
    settings.lambda = take("--lambda", only(options.lambda), settings.lambda);
    if (options.no_intercept) note_given("--no-intercept", "");
    if (options.probability) note_given("--probability", "");
    settings.intercept = !options.no_intercept;
    settings.epsilon = take("--epsilon", only(options.epsilon), settings.epsilon);
    settings.centroids = CentroidChoice::parse(take("--centroids", options.centroids, Text("all")));
    settings.squared_loss =
        choose("--loss", take("--loss", options.loss, Text("logistic")), {"logistic", "squared"}) == 1;
    settings.l1_penalty =
        choose("--penalty", take("--penalty", options.penalty, Text("l2")), {"l2", "l1"}) == 1;
    settings.solver = static_cast<SolverChoice>(
        choose("--solver", options.solver.value_or("auto"), {"auto", "gram", "features"}));
    check_ranges(settings, *entry);
}

}  // namespace seqkern
