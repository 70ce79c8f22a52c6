#include "saved_runs/checkpoint_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "engine/input.hpp"
#include "system/input.hpp"
#include "system/terminal.hpp"

namespace sendmore::cli {

std::optional<Checkpoint> read_checkpoint(const std::string& output) {
  const std::string path = checkpoint_path(output);
  if (access(path.c_str(), F_OK) != 0) return std::nullopt;
  return parse_checkpoint(Input(path).read_all(most_checkpoint_bytes), path);
}

void write_checkpoint(const std::string& output, const Checkpoint& checkpoint) {
  const std::string path = checkpoint_path(output);
  const std::string draft = path + ".new";
  const int descriptor = creat(draft.c_str(), 0666);
  int error = descriptor < 0 ? errno : write_all(descriptor, checkpoint_text(checkpoint));
  if (error == 0 && (fsync(descriptor) != 0 || rename(draft.c_str(), path.c_str()) != 0))
    error = errno;
  if (descriptor >= 0) close(descriptor);
  if (error != 0) unlink(draft.c_str());
  check_written(path, error);
}

bool is_intact(const std::string& output, const Extent& extent) {
  std::ifstream file(output, std::ios::binary);
  std::string block(1 << 16, '\0');
  Extent found;
  while (file && found.bytes < extent.bytes) {
    file.read(block.data(), static_cast<std::streamsize>(
                                std::min<std::uint64_t>(block.size(), extent.bytes - found.bytes)));
    found.add({block.data(), static_cast<std::size_t>(file.gcount())});
  }
  return found == extent;
}

void read_puzzles(const std::string& output, std::uint64_t bytes,
                  const std::function<void(const std::string&)>& take) {
  std::ifstream file(output, std::ios::binary);
  std::string puzzle;
  std::string line;
  for (std::uint64_t done = 0; done < bytes; done += line.size() + 1) {
    if (!std::getline(file, line))
      throw InputError("cannot read all of " + engine::printable(output));
    if (!puzzle.empty() && !line.starts_with("//")) {
      take(puzzle);
      puzzle.clear();
    }
    puzzle.append(line).push_back('\n');
  }
  if (!puzzle.empty()) take(puzzle);
}

std::string identity_of(const std::string& written, const Job& job) {
  return job.options.contains("--case-sensitive") ? puzzle_in(written)
                                                  : engine::in_capitals(puzzle_in(written));
}

std::string puzzle_in(const std::string& written) {
  if (!written.starts_with('{')) return written.substr(0, written.find('\n'));
  return nlohmann::json::parse(written).at("puzzle");
}

}  // namespace sendmore::cli
