#pragma once

#include <atomic>
#include <chrono>
#include <cstdio>
#include <mutex>

#include <string>

#include "core/types.hpp"

namespace seqkern {

/// Writes notes and progress for a person to read. Thread-safe.
class Reporter {
public:
    /// A null `stream` makes it silent.
    explicit Reporter(std::FILE* stream = nullptr);

    /// One that passes notes on to `parent`, and shows no progress.
    struct NotesOnly {};
    Reporter(Reporter& parent, NotesOnly);

    /// Makes the job stop soon, from any thread: `poll` throws from then on.
    void cancel() { cancelled_ = true; }
    void poll() const;
    /// The notes and warnings so far, in order.
    std::vector<std::string> notes() const;

    /// Says something that the user should know about the input or the result, once however often it is called.
    void note(const std::string& text) { say_once("note: ", text); }
    /// Says that a result should not be taken at face value.
    void warn(const std::string& text) { say_once("warning: ", text); }
    /// Writes a line that stays.
    void line(const std::string& text);
    /// On a terminal, shows `text` until the next call replaces it.
    void status(const std::string& text);

private:
    void say_once(const std::string& kind, const std::string& text);

    std::FILE* stream_ = nullptr;
    bool terminal_ = false;
    Reporter* parent_ = nullptr;
    std::atomic<bool> cancelled_ = false;
    mutable std::mutex mutex_;
    std::vector<std::string> noted_;
};

/// One step of a job. It shows the time remaining on a terminal, and `finish` leaves a timed line anywhere.
class Stage {
public:
    /// `work` is the sum of all the amounts that `advance` will get.
    Stage(Reporter& reporter, std::string name, double work = 0);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    /// Thread-safe.
    void advance(double amount);
    void finish(const std::string& summary);
    double seconds() const;

private:
    Reporter& reporter_;
    std::string name_;
    double work_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::atomic<double> done_ = 0;
    std::atomic<bool> estimated_ = false;
    std::atomic<double> next_status_ = 0.25;
};

/// "12 s", "3 min", "2.5 h".
std::string duration_text(double seconds);

}  // namespace seqkern
