#include "core/reporter.hpp"
#include "seqkern/error.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>

namespace seqkern {
namespace {

constexpr std::string_view erase_line = "\r\033[K";

}  // namespace

Reporter::Reporter(std::FILE* stream)
    : stream_(stream), terminal_(stream != nullptr && isatty(fileno(stream)) != 0) {}

Reporter::Reporter(Reporter& parent, NotesOnly) : parent_(&parent) {}

void Reporter::poll() const {
    if (parent_ != nullptr) parent_->poll();
    if (cancelled_) throw Error("interrupted");
}

std::vector<std::string> Reporter::notes() const {
    const std::scoped_lock lock(mutex_);
    return noted_;
}

void Reporter::say_once(const std::string& kind, const std::string& text) {
    if (parent_ != nullptr) return parent_->say_once(kind, text);
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(noted_, text) > 0) return;
    noted_.push_back(text);
    line(kind + text);
}

void Reporter::line(const std::string& text) {
    if (stream_ != nullptr)
        std::fputs(fmt::format("{}{}\n", terminal_ ? erase_line : "", text).c_str(), stream_);
}

void Reporter::status(const std::string& text) {
    if (terminal_) std::fputs(fmt::format("{}{}", erase_line, text).c_str(), stream_);
}

Stage::Stage(Reporter& reporter, std::string name, double work)
    : reporter_(reporter), name_(std::move(name)), work_(work) {}

Stage::~Stage() { reporter_.status(""); }

double Stage::seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
}

void Stage::advance(double amount) {
    reporter_.poll();
    const double done = done_ += amount;
    const double now = seconds();
    double due = next_status_;
    if (now < due || work_ <= 0 || done <= 0 || !next_status_.compare_exchange_strong(due, now + 0.2)) return;
    const double share = std::min(1.0, done / work_);
    const double left = now * (1 - share) / share;
    if (now > 3 && left > 30 && !estimated_.exchange(true))
        reporter_.line(fmt::format("{} has about {} left", name_, duration_text(left)));
    const std::string bar(static_cast<size_t>(share * 30), '#');
    reporter_.status(
        fmt::format("{:<9} [{:<30}] {:3.0f}%, {} left", name_, bar, 100 * share, duration_text(left)));
}

void Stage::finish(const std::string& summary) {
    reporter_.line(fmt::format("{:<9}{:7.2f} s  {}", name_, seconds(), summary));
}

std::string duration_text(double seconds) {
    if (seconds < 120) return fmt::format("{:.0f} s", seconds);
    if (seconds < 7200) return fmt::format("{:.0f} min", seconds / 60);
    return fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace seqkern
