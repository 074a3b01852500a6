// The options that several commands share.
#pragma once

#include "cli/command.hpp"
#include "seqkern/options.hpp"

namespace seqkern {

void add_options(Command& command, InputOptions& options, bool required = true);
void add_options(Command& command, GroupOptions& options);
void add_options(Command& command, ExportOptions& options);
void add_options(Command& command, LabelOptions& options);
void add_options(Command& command, KernelOptions& options);
void add_options(Command& command, LearnerOptions& options);
void add_options(Command& command, RunOptions& options);

}  // namespace seqkern
