#include "gram/shard_file.hpp"

#include <cstring>
#include <filesystem>

#include <fmt/core.h>

#include <unistd.h>

#include "core/limits.hpp"
#include "io/cbor.hpp"
#include "seqkern/error.hpp"

namespace seqkern {

namespace {

constexpr std::string_view signature = "seqkern shard\n";

template <class Archive, class Plan>
void transfer(const Archive& file, Plan& plan) {
    file.field("kernel", plan.kernel);
    file.choice("dtype", plan.dtype, dtype_names);
    file.field("cache_version", plan.cache_version);
    file.field("row_ids", plan.names.rows);
    file.field("column_ids", plan.names.columns);
    file.field("labels", plan.names.labels);
    file.array("hashes", plan.hashes);
    file.field("parts", plan.parts);
    file.array("bounds", plan.bounds);
}

bool is_consistent(const ShardPlan& plan, size_t part, size_t diagonals) {
    const auto& [rows, columns, labels] = plan.names;
    return part < plan.parts && plan.parts <= limits::shards && !rows.empty() &&
           (labels.empty() || labels.size() == rows.size()) &&
           plan.hashes.size() == rows.size() + columns.size() && diagonals == plan.hashes.size() &&
           !plan.bounds.empty() && plan.bounds.front() == 0 && plan.bounds.back() == rows.size() &&
           std::ranges::is_sorted(plan.bounds);
}

uint64_t row_checksum(size_t row, std::string_view values) { return hash_of(values).low + row; }

}  // namespace

std::string encode_shard_header(const ShardPlan& plan, size_t part, const std::vector<double>& diagonals) {
    Json map;
    transfer(CborWriter{map}, plan);
    map["part"] = part;
    CborWriter{map}.array("diagonals", diagonals);
    std::string body;
    Json::to_cbor(map, body);
    std::string bytes(signature);
    bytes.append(bytes_of(std::array{shard_format_version}))
        .append(bytes_of(std::array<uint64_t, 1>{body.size()}))
        .append(body);
    seal(bytes);
    return bytes;
}

void append_shard_row(std::string& bytes, size_t row, std::string_view values) {
    bytes.append(values).append(bytes_of(std::array{row_checksum(row, values)}));
}

ShardFile::ShardFile(std::string file, const Context& context)
    : path(std::move(file)), file_(std::fopen(path.c_str(), "rbe"), std::fclose) {
    if (!file_) throw Error(path, fmt::format("cannot open it: {}", std::strerror(errno)));
    read_header(context);
    size_t end = rows_start_;
    std::string stored;
    for_each_row([&](size_t row, size_t offset) {
        stored.resize(plan.row_bytes(row));
        read(offset, stored);
        if (!stored.ends_with(bytes_of(std::array{
                row_checksum(row, std::string_view(stored).substr(0, stored.size() - sizeof(uint64_t)))})))
            refuse_damaged();
        end = offset + stored.size();
    });
    if (end != std::filesystem::file_size(path)) refuse_damaged();
}

void ShardFile::read_header(const Context& context) {
    constexpr size_t start = signature.size() + sizeof(uint32_t) + sizeof(uint64_t);
    std::string bytes(start, '\0');
    if (pread(fileno(file_.get()), bytes.data(), start, 0) < 0 || !bytes.starts_with(signature))
        throw Error(
            path,
            "this is not a part of a matrix; `seqkern gram --shard` writes one, and it must be a plain file");
    require_known_format(bytes, signature, shard_format_version, path);
    uint64_t length = 0;
    std::memcpy(&length, &bytes[start - sizeof(length)], sizeof(length));
    if (length > std::filesystem::file_size(path)) refuse_damaged();
    context.require_memory(static_cast<double>(length), "a part's list of items");
    bytes.resize(rows_start_ = start + length + sizeof(Hash));
    read(0, bytes);
    if (!unseal(bytes)) refuse_damaged();
    try {
        Json map = parse_cbor(std::string_view(bytes).substr(start));
        transfer(CborReader{map}, plan);
        CborReader{map}.field("part", part);
        CborReader{map}.array("diagonals", diagonals);
        map.erase("part");
        map.erase("diagonals");
        identity = hash_of(bytes_of(Json::to_cbor(map)));
    } catch (const std::exception&) {
        refuse_damaged();
    }
    if (!is_consistent(plan, part, diagonals.size())) refuse_damaged();
}

void ShardFile::refuse_damaged() const {
    throw Error(path, "this part is truncated or damaged; compute it again");
}

void ShardFile::read(size_t offset, std::span<char> out) const {
    if (pread(fileno(file_.get()), out.data(), out.size(), static_cast<off_t>(offset)) !=
        static_cast<ssize_t>(out.size()))
        refuse_damaged();
}

void ShardFile::for_each_row(const std::function<void(size_t, size_t)>& visit) const {
    size_t offset = rows_start_;
    for (size_t piece = 0; piece < plan.pieces(); ++piece) {
        for (size_t row = plan.bounds[piece]; plan.part_of(piece) == part && row < plan.bounds[piece + 1];
             ++row) {
            visit(row, offset);
            offset += plan.row_bytes(row);
        }
    }
}

}  // namespace seqkern
