#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "saved_runs/job.hpp"

// A checkpoint lies beside the file of `generate --output`, and says how far the run has come.
// docs/generate.md has its format. Every later release has to go on from it.
namespace sendmore::cli {

// An extent identifies the first bytes of the output.
struct Extent {
  std::uint64_t bytes = 0;
  std::uint32_t checksum = 0;

  void add(std::string_view text);
  bool operator==(const Extent&) const = default;
};

struct Checkpoint {
  Job job;
  std::string ordering{};       // The run had this `engine::ordering`.
  engine::Position position{};  // It means something under that ordering alone.
  Extent output{};
  std::uint64_t kept_bytes = 0;  // This start of the output was written under other orderings.
  bool stopped = false;          // The run wrote nothing after it, as it ended in good order.
  bool finished = false;
};

// Both parsers throw an InputError that names the file at `path`.
Checkpoint parse_checkpoint(std::string_view text, const std::string& path);
std::string checkpoint_text(const Checkpoint& checkpoint);

// Any JSON object with `words` will do, as well as a checkpoint.
std::vector<std::string> parse_saved_words(std::string_view text, const std::string& path);

}  // namespace sendmore::cli
