#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <filesystem>
#include <set>
#include <unordered_map>
#include <utility>

#include "command.hpp"
#include "engine/input.hpp"
#include "saved_runs/checkpoint_file.hpp"

namespace sendmore::cli {
namespace {

constexpr auto join_help = R"(Examples:
  sendmore join part-* > sums.txt

Prints the shards of one job in order, or says which are missing or unfinished.
)";

struct Part {
  std::string path;
  int shard = 1;
  int shards = 1;
  Checkpoint checkpoint;
};

// A pattern such as part-* also finds the files that stand beside the parts.
bool stands_beside_a_part(const std::string& path, const std::set<std::string>& paths) {
  return std::ranges::any_of(std::array{checkpoint_suffix, cut_suffix},
                             [&](std::string_view suffix) {
                               const std::size_t at = path.rfind(suffix);
                               return at != std::string::npos && paths.contains(path.substr(0, at));
                             });
}

Part read_part(const std::string& path, Checkpoint checkpoint) {
  Part part{.path = path, .checkpoint = std::move(checkpoint)};
  if (const auto shard = part.checkpoint.job.options.extract("--shard")) {
    const std::string& value = shard.mapped();
    const char* const end = value.data() + value.size();
    const char* const slash = std::from_chars(value.data(), end, part.shard).ptr;
    if (slash == end || std::from_chars(slash + 1, end, part.shards).ptr != end || part.shard < 1 ||
        part.shard > part.shards)
      throw InputError(engine::printable(checkpoint_path(path)) + " is damaged");
  }
  return part;
}

// The error names only the first few faults, as a job may have a million parts.
class Faults {
 public:
  void add(const std::string& fault) {
    if (++count_ <= most_named) named_.push_back(fault);
  }
  void refuse_if_any() const {
    if (count_ == 0) return;
    throw InputError(
        fmt::format("cannot join: {}{}", fmt::join(named_, "; "),
                    count_ > most_named ? fmt::format("; and {} more", count_ - most_named) : ""));
  }

 private:
  static constexpr int most_named = 10;
  std::vector<std::string> named_;
  int count_ = 0;
};

std::string fault_of(const Part& part, const Part& first) {
  const std::string other = engine::printable(first.path);
  if (part.shards != first.shards)
    return fmt::format("is one of {} parts, and {} is one of {}", part.shards, other, first.shards);
  if (part.checkpoint.ordering != first.checkpoint.ordering)
    return "and " + other +
           " come from releases that divide the work differently; run every part again with "
           "--resume";
  if (const std::string difference = difference_between(first.checkpoint.job, part.checkpoint.job);
      !difference.empty())
    return "is of another job than " + other + ": " + difference;
  if (!part.checkpoint.finished) return "is unfinished";
  std::error_code unknown;
  const bool whole = std::filesystem::file_size(part.path, unknown) == part.checkpoint.output.bytes;
  return whole && is_intact(part.path, part.checkpoint.output) ? ""
                                                               : "was changed after its checkpoint";
}

// The parts come in the order of their shards. All are checked before anything is printed.
std::vector<Part> checked_parts(const std::vector<std::string>& given) {
  const std::set<std::string> paths(given.begin(), given.end());
  std::vector<Part> parts;
  Faults faults;
  for (const std::string& path : given) {
    if (stands_beside_a_part(path, paths)) continue;
    std::optional<Checkpoint> checkpoint = read_checkpoint(path);
    const bool exists = std::filesystem::exists(path);
    if (!checkpoint || !exists) {
      faults.add(engine::printable(path) + (exists ? " has no checkpoint" : " is missing"));
      continue;
    }
    parts.push_back(read_part(path, std::move(*checkpoint)));
    if (const std::string fault = fault_of(parts.back(), parts.front()); !fault.empty())
      faults.add(engine::printable(path) + " " + fault);
    if (parts.size() > 1) parts.back().checkpoint.job = {};  // One copy of the words is enough.
  }
  std::ranges::stable_sort(parts, {}, &Part::shard);
  int last = 0;
  const auto note_gap = [&](int next) {
    if (next == last + 2)
      faults.add(fmt::format("shard {} of {} is missing", last + 1, parts[0].shards));
    if (next > last + 2)
      faults.add(
          fmt::format("shards {} to {} of {} are missing", last + 1, next - 1, parts[0].shards));
  };
  for (const Part& part : parts) {
    if (part.shard == last)
      faults.add(fmt::format("{} repeats shard {}", engine::printable(part.path), last));
    note_gap(part.shard);
    last = part.shard;
  }
  if (!parts.empty() && parts[0].shards < std::numeric_limits<int>::max())
    note_gap(parts[0].shards + 1);
  faults.refuse_if_any();
  return parts;
}

class JoinCommand final : public Command {
 public:
  Flags flags() override { return {}; }

  Exit run(const std::vector<std::string>& operands, Output& output) override {
    if (operands.empty()) throw InputError("expected the files to join (see sendmore join --help)");
    const std::vector<Part> parts = checked_parts(operands);
    // What a part kept from another ordering may belong to another part under this one.
    std::unordered_map<std::string, bool> printed;
    for (const Part& part : parts)
      read_puzzles(part.path, part.checkpoint.kept_bytes, [&](const std::string& written) {
        printed[identity_of(written, part.checkpoint.job)] = false;
      });
    for (const Part& part : parts) {
      if (output.failed()) break;
      read_puzzles(part.path, part.checkpoint.output.bytes, [&](const std::string& written) {
        const auto kept = printed.empty() ? printed.end()
                                          : printed.find(identity_of(written, part.checkpoint.job));
        if (kept == printed.end() || !std::exchange(kept->second, true)) output.write(written);
      });
    }
    return Exit::done;
  }
};

}  // namespace

const CommandEntry join_command{"join",    "Put the shards of one run of generate together",
                                join_help, make_command<JoinCommand>,
                                "PART",    "The files of generate --shard --output, in any order"};

}  // namespace sendmore::cli
