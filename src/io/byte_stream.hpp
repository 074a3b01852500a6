#pragma once

#include <memory>
#include <string>
#include <string_view>

struct archive;
struct gzFile_s;

namespace seqkern {

/// How messages name an input path.
inline std::string display_name(const std::string& path) { return path == "-" ? "standard input" : path; }

/// The bytes of a file, a pipe or standard input ("-"), decompressed if they are gzip, bzip2, xz or zstd.
///
/// zlib reads first, since libarchive's own gzip filter ignores the checksum.
class ByteStream {
public:
    explicit ByteStream(const std::string& path);
    ByteStream(const ByteStream&) = delete;
    ByteStream& operator=(const ByteStream&) = delete;

    /// The next bytes, valid until the next call; none at the end.
    std::string_view read();

private:
    [[noreturn]] void fail() const;

    std::string name_;
    std::string buffer_;
    std::unique_ptr<gzFile_s, int (*)(gzFile_s*)> gzip_;
    std::unique_ptr<archive, int (*)(archive*)> archive_;
    bool ended_ = false;
};

}  // namespace seqkern
