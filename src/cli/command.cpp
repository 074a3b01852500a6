#include "cli/command.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cmath>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

void convert(const std::string&, const std::string& text, std::string& value) { value = text; }

void convert(const std::string&, const std::string& text, std::vector<std::string>& values) {
    values.push_back(text);
}

void convert(const std::string& name, const std::string& text, double& value) {
    const auto number = parse_number(text);
    if (!number) throw UsageError(fmt::format("{} takes a number, not {}", name, quote(text)));
    value = *number;
}

void convert(const std::string& name, const std::string& text, size_t& value) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) {
        throw UsageError(fmt::format("{} takes a whole number of 0 or more, not {}", name, quote(text)));
    }
}

template <class T>
void convert(const std::string& name, const std::string& text, std::optional<T>& value) {
    convert(name, text, value.emplace());
}

/// A list of numbers has commas between them.
template <class T>
void convert(const std::string& name, const std::string& text, std::vector<T>& values) {
    for (const std::string_view part : split(text, ","))
        convert(name, std::string(trim(part)), values.emplace_back());
    if (values.empty()) convert(name, text, values.emplace_back());
}

size_t parse_size(const std::string& name, const std::string& text) {
    const size_t digits = std::min(text.find_first_not_of("0123456789."), text.size());
    const std::string unit = to_lower(trim(text.substr(digits)));
    const size_t power = unit.empty() ? 0 : std::string_view("bkmgt").find(unit[0]);
    const bool known = power != std::string_view::npos &&
                       (unit.size() <= 1 || unit.substr(1) == "b" || unit.substr(1) == "ib");
    const double bytes = known ? parse_number(text.substr(0, digits)).value_or(0) * std::pow(1024.0, power) : 0;
    if (bytes < 1 || bytes > 1e18)
        throw UsageError(fmt::format("{} takes a size such as 512M or 10G, not {}", name, quote(text)));
    return static_cast<size_t>(bytes);
}

}  // namespace

struct Command::State {
    CLI::App program;
    std::string version;
    CLI::Option* last = nullptr;
    std::function<void()> action;
};

Command::Command(const std::string& name, const std::string& summary, const std::string& version)
    : state_(std::make_shared<State>()), app_(&state_->program) {
    state_->version = name + " " + version;
    app_->name(name)->description(summary)->set_version_flag("--version", state_->version);
    app_->require_subcommand(0, 1);
    app_->get_formatter()->column_width(34);
}

Command Command::add_command(const std::string& name, const std::string& summary, const std::string& footer,
                             const std::function<void()>& action) {
    CLI::App* const command = app_->add_subcommand(name, summary)->footer(footer)->group("Commands");
    command->set_version_flag("--version", state_->version);
    if (action) {
        command->callback([state = state_.get(), action] { state->action = action; });
    } else {
        command->require_subcommand(1);
    }
    // Options of the commands above may come after this one's name too.
    command->fallthrough(app_ != &state_->program);
    return {state_, command};
}

void Command::set_footer(const std::string& footer) { app_->footer(footer); }

Command& Command::group(const std::string& heading) {
    group_ = heading;
    return *this;
}

template <class T>
Command& Command::option(const std::string& name, const std::string& value_name, T& value,
                         const std::string& help) {
    const auto store = [&value, name](const CLI::results_t& texts) {
        for (const std::string& text : texts) convert(name.substr(name.rfind(',') + 1), text, value);
        return true;
    };
    std::string usual;
    if constexpr (std::is_same_v<T, std::string>) usual = value;
    if constexpr (std::is_same_v<T, size_t>) usual = value == 0 ? "" : std::to_string(value);
    state_->last = app_->add_option(name, CLI::callback_t(store),
                                    usual.empty() ? help : fmt::format("{} (default: {})", help, usual));
    state_->last->option_text(value_name)->group(group_);
    if constexpr (std::is_same_v<T, std::vector<std::string>>)
        state_->last->expected(1, -1)->allow_extra_args();
    return *this;
}

template Command& Command::option(const std::string&, const std::string&, std::string&, const std::string&);
template Command& Command::option(const std::string&, const std::string&, std::vector<std::string>&,
                                  const std::string&);
template Command& Command::option(const std::string&, const std::string&, size_t&, const std::string&);
template Command& Command::option(const std::string&, const std::string&, std::optional<std::string>&,
                                  const std::string&);
template Command& Command::option(const std::string&, const std::string&, std::optional<size_t>&,
                                  const std::string&);
template Command& Command::option(const std::string&, const std::string&, std::optional<double>&,
                                  const std::string&);

template Command& Command::option(const std::string&, const std::string&, std::vector<double>&,
                                  const std::string&);
template Command& Command::option(const std::string&, const std::string&, std::vector<size_t>&,
                                  const std::string&);

Command& Command::one_each_time() {
    state_->last->allow_extra_args(false);
    return *this;
}

Command& Command::flag(const std::string& name, bool& value, const std::string& help) {
    state_->last = app_->add_flag(name, value, help)->group(group_);
    return *this;
}

Command& Command::size(const std::string& name, size_t& bytes, const std::string& help) {
    const auto store = [&bytes, name](const std::string& text) { bytes = parse_size(name, text); };
    state_->last =
        app_->add_option_function<std::string>(name, store, help)->option_text("SIZE")->group(group_);
    return *this;
}

Command& Command::required() {
    state_->last->required();
    return *this;
}

Command& Command::excludes(const std::string& other) {
    state_->last->excludes(other);
    return *this;
}

std::function<void()> Command::parse(int argc, const char* const* argv) {
    try {
        app_->parse(argc, argv);
    } catch (const CLI::Success& request) {
        app_->exit(request);
        return [] {};
    } catch (const CLI::ParseError& error) {
        const auto commands = app_->get_subcommands();
        throw UsageError(fmt::format("{}; see `seqkern {}--help`", error.what(),
                                     commands.empty() ? "" : commands[0]->get_name() + " "));
    }
    if (!state_->action) throw UsageError("name a command; see `seqkern --help`");
    return state_->action;
}

}  // namespace seqkern
