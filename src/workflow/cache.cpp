#include "gram/cache.hpp"

#include <fmt/chrono.h>

#include "core/text.hpp"
#include "io/table_writer.hpp"
#include "workflow/job.hpp"

namespace seqkern {

void run(const CacheListJob& job, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        TableText table = TableText::for_path(job.output);
        table.row({"kernel", "items", "dtype", "complete", "bytes", "last_used", "folder"});
        for (const CachedFolder& folder : cached_folders(context.cache_folder)) {
            if (const auto entry = CacheEntry::open(folder.path)) {
                const bool complete = std::ranges::all_of(all_indices(entry->bands()),
                                                          [&](Index band) { return entry->has_band(band); });
                table.text(entry->kernel())
                    .integer(entry->items().size())
                    .text(name_of(entry->dtype()))
                    .text(complete ? "yes" : "no");
            } else {
                table.text("NA").text("NA").text("NA").text("no");
            }
            const auto used =
                std::chrono::system_clock::to_time_t(std::chrono::file_clock::to_sys(folder.last_used));
            table.integer(folder.bytes)
                .text(fmt::format("{:%FT%TZ}", fmt::gmtime(used)))
                .text(folder.path.string())
                .end_row();
        }
        write_output(job.output, table.take());
    });
}

void run(const CacheClearJob&, const RunOptions& options) {
    run_job(options, [&](const Context& context) {
        Stage stage(context.reporter, "clear");
        size_t bytes = 0;
        for (const CachedFolder& folder : cached_folders(context.cache_folder)) {
            std::filesystem::remove_all(folder.path);
            bytes += folder.bytes;
        }
        stage.finish(
            fmt::format("freed {} in {}", bytes_text(static_cast<double>(bytes)), context.cache_folder));
    });
}

}  // namespace seqkern
