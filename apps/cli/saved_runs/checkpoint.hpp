#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "saved_runs/job.hpp"

// The file beside `generate --output` that says how far the run has come. docs/generate.md has its
// format. Every later release has to go on from it.
namespace sendmore::cli {

// A start of the output.
struct Extent {
  std::uint64_t bytes = 0;
  std::uint32_t checksum = 0;

  void add(std::string_view text);
  bool operator==(const Extent&) const = default;
};

struct Checkpoint {
  Job job;
  std::string ordering{};       // As `engine::ordering` was when it was written.
  engine::Position position{};  // It means something under that ordering alone.
  Extent output{};
  std::uint64_t kept_bytes = 0;  // This start of the output was written under other orderings.
  bool stopped = false;          // The run wrote nothing after it, as it ended in good order.
  bool finished = false;
};

// Throws InputError, which names the file at `path`.
Checkpoint parse_checkpoint(std::string_view text, const std::string& path);
std::string checkpoint_text(const Checkpoint& checkpoint);

// The `words` of a checkpoint or of any other JSON object. Throws InputError.
std::vector<std::string> parse_saved_words(std::string_view text, const std::string& path);

}  // namespace sendmore::cli
