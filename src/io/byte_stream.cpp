#include "io/byte_stream.hpp"

#include <archive.h>
#include <fmt/core.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <cstring>

#include "seqkern/error.hpp"

namespace seqkern {
namespace {

constexpr unsigned chunk_size = 1U << 17U;

}  // namespace

ByteStream::ByteStream(const std::string& path)
    : name_(display_name(path)),
      buffer_(chunk_size, '\0'),
      gzip_(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"), gzclose),
      archive_(nullptr, archive_read_free) {
    if (!gzip_) throw Error(name_, fmt::format("cannot open it: {}", std::strerror(errno)));
    archive_.reset(archive_read_new());
    archive_read_support_filter_bzip2(archive_.get());
    archive_read_support_filter_xz(archive_.get());
    archive_read_support_filter_zstd(archive_.get());
    archive_read_support_format_raw(archive_.get());
    archive_read_support_format_empty(archive_.get());
    const auto read_gzip = [](archive*, void* data, const void** bytes) -> la_ssize_t {
        auto& self = *static_cast<ByteStream*>(data);
        *bytes = self.buffer_.data();
        const int count = gzread(self.gzip_.get(), self.buffer_.data(), chunk_size);
        int status = Z_OK;
        gzerror(self.gzip_.get(), &status);
        return status == Z_OK ? count : -1;
    };
    archive_entry* entry = nullptr;
    if (archive_read_open(archive_.get(), this, nullptr, read_gzip, nullptr) != ARCHIVE_OK) fail();
    const int status = archive_read_next_header(archive_.get(), &entry);
    ended_ = status == ARCHIVE_EOF;
    if (!ended_ && status != ARCHIVE_OK) fail();
}

std::string_view ByteStream::read() {
    const void* bytes = nullptr;
    std::size_t size = 0;
    la_int64_t offset = 0;
    while (!ended_ && size == 0) {
        const int status = archive_read_data_block(archive_.get(), &bytes, &size, &offset);
        ended_ = status == ARCHIVE_EOF;
        if (!ended_ && status != ARCHIVE_OK) fail();
    }
    return {static_cast<const char*>(bytes), size};
}

void ByteStream::fail() const {
    int status = Z_OK;
    const std::string_view message = gzerror(gzip_.get(), &status);
    if (status == Z_ERRNO)
        throw Error(name_, fmt::format("cannot read it{}", message.substr(message.rfind(':'))));
    throw Error(name_, "the compressed data is truncated or corrupt; fetch or write the file again");
}

}  // namespace seqkern
