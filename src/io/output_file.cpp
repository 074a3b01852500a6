#include "io/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <random>
#include <utility>

#include "core/text.hpp"
#include "seqkern/error.hpp"

namespace seqkern {
namespace {

constexpr size_t buffer_size = size_t{1} << 16U;

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
    struct stat existing{};
    const bool exists = stat(path.c_str(), &existing) == 0;
    if (path.empty() || path == "-" || path == "/dev/stdout") {
        name_ = "standard output";
        descriptor_ = dup(STDOUT_FILENO);
    } else if (exists && !S_ISREG(existing.st_mode)) {
        descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
    } else {
        std::filesystem::path file = exists ? std::filesystem::canonical(path) : std::filesystem::path(path);
        destination_ = file;
        std::random_device random;
        temporary_ = file.replace_filename(fmt::format(".seqkern-{:08x}{:08x}.part", random(), random()));
        // A file with no name vanishes however the process ends. Not every file system has them.
        descriptor_ = open(file.replace_filename(".").c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, 0666);
        unnamed_ = descriptor_ >= 0;
        if (!unnamed_) descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode & 0777U);
    }
    if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
    if (is_regular()) unlink(temporary_.c_str());
}

void OutputFile::fail() const { throw Error(name_, fmt::format("cannot write it: {}", std::strerror(errno))); }

void OutputFile::require_room(double bytes) const {
    struct statvfs disk{};
    if (!is_regular() || fstatvfs(descriptor_, &disk) != 0 || disk.f_blocks == 0) return;
    const double free = static_cast<double>(disk.f_bavail) * static_cast<double>(disk.f_frsize);
    if (bytes > free) {
        throw Error(name_,
                    fmt::format("it needs about {}, and its disk has {} free; make room or write it elsewhere",
                                bytes_text(bytes), bytes_text(free)));
    }
}

void OutputFile::write(std::string_view bytes) {
    if (buffer_.size() + bytes.size() > buffer_size) write_through(std::exchange(buffer_, {}));
    if (bytes.size() > buffer_size) return write_through(bytes);
    buffer_.append(bytes);
}

void OutputFile::write_through(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) fail();
        if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
    }
}

void OutputFile::close() {
    if (descriptor_ < 0) return;
    write_through(std::exchange(buffer_, {}));
    if (unnamed_ && linkat(AT_FDCWD, fmt::format("/proc/self/fd/{}", descriptor_).c_str(), AT_FDCWD,
                           temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0)
        fail();
    if (::close(std::exchange(descriptor_, -1)) != 0) fail();
}

void OutputFile::commit() {
    close();
    if (is_regular() && rename(temporary_.c_str(), destination_.c_str()) != 0) fail();
    temporary_.clear();
}

}  // namespace seqkern
