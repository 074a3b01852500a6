#include <cblas.h>
#include <malloc.h>

#include <csignal>
#include <cstdio>
#include <exception>

#include "cli/command_line.hpp"
#include "seqkern/error.hpp"

// OpenBLAS starts a thread for each CPU as it loads, and they spin for as long as a small job takes.
extern "C" [[gnu::weak, gnu::visibility("default")]] int blas_thread_shutdown_();

int main(int argc, char** argv) {
    // Bands of a matrix come and go by the thousand. Keeping their memory saves faulting it in each time.
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
    openblas_set_num_threads(1);
    if (blas_thread_shutdown_ != nullptr) blas_thread_shutdown_();
    // A closed pipe or a limit on file size is then an error like any other, with its message.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        seqkern::parse_command_line(argc, argv)();
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "seqkern: %s\n", error.what());
        return dynamic_cast<const seqkern::UsageError*>(&error) != nullptr ? 2 : 1;
    }
}
