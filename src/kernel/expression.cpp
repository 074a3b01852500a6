#include "kernel/expression.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "kernel/combinators.hpp"
#include "kernel/registry.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

class Parser {
public:
    Parser(std::string_view text, const TableLoader& load) : text_(text), load_(load) {}

    Expression whole() {
        Expression expression = sum(0);
        if (peek() == '-') refuse("kernels cannot be subtracted, and weights cannot be negative");
        if (at_ < text_.size()) refuse("expected '+', '*' or the end");
        if (precomputed_ && expression.text != "precomputed")
            refuse("precomputed stands alone: the matrix is used as it is");
        return expression;
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw UsageError(fmt::format("kernel {}, character {}", quote(text_), at_ + 1), cause);
    }

    char peek() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return at_ < text_.size() ? text_[at_] : '\0';
    }

    bool accept(char symbol) {
        if (peek() != symbol) return false;
        ++at_;
        return true;
    }

    void expect(char symbol) {
        if (!accept(symbol)) refuse(fmt::format("expected '{}'", symbol));
    }

    void check_depth(size_t depth) const {
        if (depth > limits::expression_depth)
            refuse(fmt::format("nested more than {} deep", limits::expression_depth));
    }

    /// The text up to the next of `stops`.
    std::string token(std::string_view stops, std::string_view wanted) {
        peek();
        const size_t end = std::min(text_.find_first_of(stops, at_), text_.size());
        if (end == at_) refuse(fmt::format("expected {}", wanted));
        const size_t start = std::exchange(at_, end);
        return std::string(text_.substr(start, end - start));
    }

    std::string name(std::string_view wanted) { return to_lower(token("()[]=,+*-\"' \t\r\n", wanted)); }

    Expression sum(size_t depth) {
        check_depth(depth);
        std::vector<KernelPtr> terms;
        std::vector<std::string> texts;
        do {
            Expression term = product(depth);
            terms.push_back(std::move(term.kernel));
            texts.push_back(std::move(term.text));
        } while (accept('+'));
        return {join(texts, " + "), terms.size() == 1 ? terms.front() : make_sum(terms)};
    }

    Expression product(size_t depth) {
        double weight = 1;
        std::vector<KernelPtr> factors;
        std::vector<std::string> texts;
        do {
            if (peek() == '-') refuse("a weight cannot be negative");
            if (is_digit(peek()) || peek() == '.') {
                weight *= number();
                continue;
            }
            Expression factor = accept('(') ? group(depth) : call(depth);
            factors.push_back(std::move(factor.kernel));
            texts.push_back(std::move(factor.text));
        } while (accept('*'));
        if (factors.empty()) refuse("a weight needs a kernel to multiply, as in 0.5*spectrum");
        if (!std::isfinite(weight)) refuse("the weight is too large");
        const KernelPtr kernel = factors.size() == 1 ? factors.front() : make_product(factors);
        if (weight == 1) return {join(texts, "*"), kernel};
        return {number_text(weight) + "*" + join(texts, "*"), make_scaled(weight, kernel)};
    }

    double number() {
        double value = 0;
        const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
        if (error != std::errc{}) refuse("expected a weight");
        at_ = static_cast<size_t>(end - text_.data());
        return value;
    }

    Expression group(size_t depth) {
        Expression inner = sum(depth + 1);
        expect(')');
        return {fmt::format("({})", inner.text), inner.kernel};
    }

    /// Whether a name and '=' come next.
    bool at_named_argument() {
        const size_t end = text_.find_first_of("()=,+*", at_);
        return end != std::string_view::npos && text_[end] == '=';
    }

    Expression call(size_t depth) {
        if (++calls_ > limits::expression_kernels)
            refuse(fmt::format("more than {} kernels", limits::expression_kernels));
        const std::string kernel_name = name("a kernel's name");
        const KernelEntry* const entry = find_named(kernel_table, kernel_name);
        if (entry == nullptr) {
            throw UsageError(
                fmt::format("there is no kernel {}; there are {}", quote(kernel_name), names_of(kernel_table)));
        }
        Arguments::Values given;
        Expression inner;
        if (accept('(') && !accept(')')) {
            do {
                if (entry->takes_kernel && !inner.kernel && given.empty() && !at_named_argument()) {
                    inner = sum(depth + 1);
                    continue;
                }
                const std::string argument = name("an argument's name");
                if (!accept('='))
                    refuse(fmt::format("expected '='; arguments are named: {}({})", entry->name,
                                       entry->arguments));
                if (!given.emplace(argument, value(0)).second)
                    refuse(fmt::format("{} is given twice", argument));
            } while (accept(','));
            expect(')');
        }
        return build(*entry, std::move(given), inner);
    }

    Expression build(const KernelEntry& entry, Arguments::Values given, const Expression& inner) {
        std::vector<std::string> names;
        Arguments::Values defaults;
        for (const auto argument : split(entry.arguments, ",")) {
            const auto parts = split(argument, "=");
            names.emplace_back(parts.front());
            if (parts.size() == 2) defaults[names.back()].word = parts.back();
        }
        names.emplace_back("normalize");
        Arguments arguments(std::string(entry.name), names, std::move(given), defaults, load_, inner);
        KernelPtr kernel = entry.make(arguments);
        const KernelTraits traits = kernel->traits();
        precomputed_ |= traits.precomputed;
        if (arguments.flag("normalize", traits.parts.sequences && !inner.kernel))
            kernel = make_normalized(kernel);
        return {arguments.canonical_text(), kernel};
    }

    Value value(size_t depth) {
        check_depth(depth);
        Value result;
        if (accept('[')) {
            do {
                result.list.push_back(value(depth + 1));
            } while (accept(','));
            expect(']');
        } else if (const char mark = peek(); accept('"') || accept('\'')) {
            result = {.word = token({&mark, 1}, "text between the quotes"), .quoted = true};
            expect(mark);
        } else {
            result.word = token("()[]=, \t\r\n", "a value");
        }
        return result;
    }

    std::string_view text_;
    const TableLoader& load_;
    size_t at_ = 0;
    size_t calls_ = 0;
    bool precomputed_ = false;
};

}  // namespace

Expression parse_expression(std::string_view text, const TableLoader& load) {
    Expression expression = Parser(text, load).whole();
    expression.dtype = expression.kernel->traits().normalized ? Dtype::f32 : Dtype::f64;
    return expression;
}

}  // namespace seqkern
