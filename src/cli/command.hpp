#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace seqkern {

/// A command and its options, over CLI11, whose header is slow enough to belong in one source file.
/// A name without a dash is a positional argument. A value that is not empty at the start is shown as the
/// default.
class Command {
public:
    /// The program itself.
    Command(const std::string& name, const std::string& summary, const std::string& version);

    /// `action` runs if the arguments name this command. `footer` ends its help.
    Command add_command(const std::string& name, const std::string& summary, const std::string& footer,
                        const std::function<void()>& action = {});
    void set_footer(const std::string& footer);
    /// The heading that the next options stand under.
    Command& group(const std::string& heading);

    /// `value_name` is what help calls the value. T is a string, a vector of them, a number, or an optional
    /// one.
    template <class T>
    Command& option(const std::string& name, const std::string& value_name, T& value, const std::string& help);
    Command& flag(const std::string& name, bool& value, const std::string& help);
    /// A number of bytes, such as 512M.
    Command& size(const std::string& name, std::size_t& bytes, const std::string& help);
    /// These three are about the last option.
    Command& one_each_time();
    Command& required();
    Command& excludes(const std::string& other);

    /// The action of the command that the arguments name.
    std::function<void()> parse(int argc, const char* const* argv);

private:
    struct State;
    Command(std::shared_ptr<State> state, CLI::App* app) : state_(std::move(state)), app_(app) {}

    std::shared_ptr<State> state_;
    CLI::App* app_;
    std::string group_ = "Options";
};

}  // namespace seqkern
