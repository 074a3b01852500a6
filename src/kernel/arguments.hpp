#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "kernel/kernel.hpp"

namespace seqkern {

/// An argument as it was written: a word or number, a quoted file name, or a list in brackets.
struct Value {
    std::string word = {};
    bool quoted = false;
    std::vector<Value> list = {};

    std::string text() const;
};

/// Reads a file that an expression names, as rows of cells. So the kernels know nothing of files.
using TableLoader = std::function<std::vector<std::vector<std::string>>(const std::string& path)>;

/// The numbers that an argument may take.
struct Range {
    double low;
    double high;
    bool includes_low;

    static constexpr double any = std::numeric_limits<double>::max();
    static Range above(double low, double high = any) { return {low, high, false}; }
    static Range between(double low, double high = any) { return {low, high, true}; }
};

/// The arguments of one kernel in an expression. Reading one checks it and adds it to the canonical text.
class Arguments {
public:
    using Values = std::map<std::string, Value, std::less<>>;

    /// `names` are the arguments that the kernel takes, in their canonical order.
    Arguments(std::string kernel, std::vector<std::string> names, Values given, Values defaults,
              const TableLoader& load, Expression inner);

    /// The kernel that stands in for the dot product, if one is given.
    const KernelPtr& inner() const { return inner_.kernel; }

    /// Whether the expression gives it. One that it does not give has its default, if there is one.
    bool has(std::string_view name) const { return given_.contains(name); }
    /// Refuses an expression that gives both.
    void exclude(std::string_view name, std::string_view other) const;

    size_t integer(std::string_view name, size_t low, size_t high);
    double number(std::string_view name, Range range);
    std::vector<double> numbers(std::string_view name, Range range);
    bool flag(std::string_view name, bool otherwise = false);

    /// These three leave it to the caller to `record` what it makes of the value.
    const Value& value(std::string_view name) const;
    bool is_table(std::string_view name) const;
    /// The rows of a list of lists, or of the file that the argument names.
    std::vector<Value> table(std::string_view name);
    double checked(std::string_view name, const Value& value, Range range) const;
    void record(std::string_view name, std::string text);

    [[noreturn]] void refuse(std::string_view name, const std::string& cause) const;

    std::string canonical_text() const;

private:
    std::string kernel_;
    std::vector<std::string> names_;
    Values given_;
    Values defaults_;
    const TableLoader& load_;
    Expression inner_;
    std::map<std::string, std::string, std::less<>> files_;
    std::map<std::string, std::string, std::less<>> recorded_;
};

}  // namespace seqkern
