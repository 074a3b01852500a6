// seqkern._core: the workflow layer's in-memory jobs, as Python calls them. _core.pyi describes each.

#include <future>
#include <set>

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "core/text.hpp"
#include "core/version.hpp"
#include "io/labels.hpp"
#include "learn/registry.hpp"
#include "model/model_file.hpp"
#include "workflow/in_memory.hpp"
#include "workflow/job.hpp"

namespace py = pybind11;

namespace seqkern {

namespace {

using Array = py::array_t<double, py::array::c_style>;

/// Strings, or a matrix with its columns' names.
using Input = std::variant<std::pair<Array, std::vector<std::string>>, std::vector<std::string>>;

GivenItems items_of(const Input& input) {
    if (input.index() == 1) return std::get<1>(input);
    const auto& [array, names] = std::get<0>(input);
    const auto columns = static_cast<size_t>(array.shape(1));
    return GivenArray{{array.data(), static_cast<size_t>(array.shape(0)), columns, columns}, names};
}

/// Users' text is bytes, and need not be UTF-8.
py::str text_of(const std::string& bytes) {
    return py::bytes(bytes).attr("decode")("utf-8", "backslashreplace");
}

/// Runs `job` on a thread of its own, without the GIL, while this one watches for Ctrl-C. Notes become
/// warnings.
template <class Job>
auto run_released(const RunOptions& options, const Job& job) {
    Reporter reporter;
    std::invoke_result_t<Job, const Context&> result;
    auto done = std::async(std::launch::async, [&] {
        run_job(options, reporter, [&](const Context& context) { result = job(context); });
    });
    const auto wait_a_little = [&] {
        const py::gil_scoped_release released;
        return done.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
    };
    while (!wait_a_little()) {
        if (PyErr_CheckSignals() == 0) continue;
        reporter.cancel();
        throw py::error_already_set();
    }
    done.get();
    for (const std::string& note : reporter.notes()) {
        py::module_::import("warnings")
            .attr("warn")(text_of(note), py::module_::import("seqkern._core").attr("SeqkernWarning"), 3);
    }
    return result;
}

/// The array shares the matrix's values, and keeps them alive.
py::array share(const GramMatrix& matrix) {
    const py::capsule owner(new GramMatrix(matrix),
                            [](void* handle) { delete static_cast<GramMatrix*>(handle); });
    return matrix.visit([&]<class T>(Block<T> values) -> py::array {
        return py::array_t<T>({values.rows, values.columns}, values.data, owner);
    });
}

py::array gram(const Input& rows, const std::optional<Input>& columns, const FitJob& job,
               const RunOptions& options) {
    const GivenItems first = items_of(rows);
    const auto second = columns ? std::optional(items_of(*columns)) : std::nullopt;
    return share(run_released(options, [&](const Context& context) {
        return gram_of(first, second, job.kernel, job.input.unknown, context);
    }));
}

py::tuple read_fasta(const std::string& path, const RunOptions& options) {
    InputOptions input;
    input.paths = {path};
    const Items items = run_released(options, [&](const Context& context) {
        return read_dataset(input, {.sequences = true}, nullptr, context).items;
    });
    py::list ids;
    for (const std::string& id : items.ids) ids.append(text_of(id));
    return py::make_tuple(ids, items.sequences);
}

Model train(const Input& input, const std::vector<std::string>& labels, const Indices& groups,
            const FitJob& job, const RunOptions& options) {
    return run_released(options, [&, items = items_of(input)](const Context& context) {
        return train_on(items, labels, groups, job, context);
    });
}

/// For each item: its value (-1 if it is rejected) and ranking, then each class's score, then each class's
/// probability.
py::array predict(const Model& model, const Input& input, const RunOptions& options) {
    return share(run_released(options, [&, items = items_of(input)](const Context& context) {
        const std::vector<Decision> decisions = predict_for(model, items, context);
        const size_t classes = model.classes.size();
        const GramMatrix table(decisions.size(), 2 + 2 * classes, Dtype::f64);
        for (size_t i = 0; i < decisions.size(); ++i) {
            const std::span<double> row = table.block<double>().row(i);
            std::ranges::fill(row, not_available);
            row[0] = decisions[i].rejected ? -1 : decisions[i].value;
            row[1] = decisions[i].ranking;
            std::ranges::copy(decisions[i].scores, row.subspan(2).begin());
            std::ranges::copy(decisions[i].probabilities, row.subspan(2 + classes).begin());
        }
        return table;
    }));
}

/// A property that is a field of a field.
template <class Part, class T>
void add_option(py::class_<FitJob>& job, const char* name, Part FitJob::* part, T Part::* field) {
    job.def_property(
        name, [=](const FitJob& self) { return self.*part.*field; },
        [=](FitJob& self, const T& value) { self.*part.*field = value; });
}

void add_options(py::module_& module) {
    py::class_<RunOptions>(module, "RunOptions")
        .def(py::init([](size_t threads, size_t memory, const std::string& cache, uint64_t seed) {
            RunOptions options;
            options.threads = threads;
            options.memory = memory;
            options.cache = cache;
            options.no_cache = cache.empty();
            options.seed = seed;
            return options;
        }));
    py::class_<FitJob> job(module, "Options");
    job.def(py::init());
    add_option(job, "kernel", &FitJob::kernel, &KernelOptions::expressions);
    add_option(job, "dtype", &FitJob::kernel, &KernelOptions::dtype);
    add_option(job, "scale", &FitJob::kernel, &KernelOptions::scale);
    add_option(job, "unknown", &FitJob::input, &InputOptions::unknown);
    add_option(job, "positive", &FitJob::labels, &LabelOptions::positive);
    add_option(job, "group_similar", &FitJob::groups, &GroupOptions::group_similar);
    add_option(job, "learner", &FitJob::learner, &LearnerOptions::learner);
    add_option(job, "C", &FitJob::learner, &LearnerOptions::cost);
    add_option(job, "nu", &FitJob::learner, &LearnerOptions::nu);
    add_option(job, "class_weight", &FitJob::learner, &LearnerOptions::class_weight);
    add_option(job, "neighbors", &FitJob::learner, &LearnerOptions::neighbors);
    add_option(job, "rank", &FitJob::learner, &LearnerOptions::rank);
    add_option(job, "alpha", &FitJob::learner, &LearnerOptions::lambda);
    add_option(job, "no_intercept", &FitJob::learner, &LearnerOptions::no_intercept);
    add_option(job, "epsilon", &FitJob::learner, &LearnerOptions::epsilon);
    add_option(job, "centroids", &FitJob::learner, &LearnerOptions::centroids);
    add_option(job, "loss", &FitJob::learner, &LearnerOptions::loss);
    add_option(job, "penalty", &FitJob::learner, &LearnerOptions::penalty);
    add_option(job, "solver", &FitJob::learner, &LearnerOptions::solver);
    add_option(job, "select_by", &FitJob::learner, &LearnerOptions::select_by);
    add_option(job, "probability", &FitJob::learner, &LearnerOptions::probability);
}

void add_model(py::module_& module) {
    py::class_<Model>(module, "Model")
        .def_readonly("classes", &Model::classes)
        .def_readonly("learner", &Model::learner)
        .def_readonly("options", &Model::learner_options)
        .def_readonly("unknown", &Model::unknown)
        .def_property_readonly("kernel", [](const Model& model) { return model.kernel.text; })
        .def_property_readonly("scaled", [](const Model& model) { return !model.scaling.means.empty(); })
        .def("predict", predict)
        .def("save",
             [](const Model& model, const std::string& path) { write_output(path, encode_model(model)); })
        .def(py::pickle([](const Model& model) { return py::bytes(encode_model(model)); },
                        [](const py::bytes& bytes) { return decode_model(bytes, "the pickled model"); }));
    module.def("load", [](const std::string& path, const RunOptions& options) {
        return run_released(options, [&](const Context& context) { return load_model(path, context); });
    });
}

}  // namespace

}  // namespace seqkern

PYBIND11_MODULE(_core, module) {
    using namespace seqkern;
    module.attr("version") = version;
    module.attr("SeqkernWarning") = py::reinterpret_steal<py::object>(PyErr_NewExceptionWithDoc(
        "seqkern.SeqkernWarning", "A note about the input or the result.", PyExc_UserWarning, nullptr));
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            std::rethrow_exception(std::move(thrown));
        } catch (const Error& error) {
            py::set_error(PyExc_ValueError, text_of(error.what()));
        }
    });
    add_options(module);
    add_model(module);
    module.def("gram", gram).def("read_fasta", read_fasta).def("train", train);
    module.def("refused_options", [](const std::string& learner) {
        std::set<std::string_view> others;
        for (const LearnerEntry& entry : learner_table) {
            for (const auto option : split(entry.options, " ")) others.insert(option);
        }
        if (const LearnerEntry* const own = find_named(learner_table, learner)) {
            for (const auto option : split(own->options, " ")) others.erase(option);
        }
        return others;
    });
    module.def("plain_label", [](const std::string& label) { return plain_label(label, ""); });
}
