#pragma once

#include <chrono>
#include <unordered_set>

#include "saved_runs/checkpoint.hpp"

namespace sendmore::cli {

// The checkpoint of `generate --output` never claims more than is safely on the disk, so after any
// crash the file can be cut back to the checkpoint and carried on. Failures throw InputError.
class SavedOutput {
 public:
  enum class Existing : std::uint8_t { refuse, resume, replace };

  SavedOutput(std::string path, const engine::Generation& generation, bool json, Existing existing);

  // Nothing may be written to a file that holds the whole run already.
  [[nodiscard]] bool is_finished() const { return checkpoint_.finished; }
  [[nodiscard]] const engine::Position& position() const { return checkpoint_.position; }
  // A kept puzzle is in the file from a run under another ordering.
  [[nodiscard]] bool has_kept(const std::string& written) const;

  // These are the puzzles of a sample so far. A whole search needs none.
  [[nodiscard]] std::vector<std::string> held() const;

  void write(std::string_view text);
  // `position` must be that of all that was written.
  void save_now_and_then(const engine::Position& position);
  void save_last(const engine::Position& position, bool finished);

 private:
  using Clock = std::chrono::steady_clock;

  struct Descriptor {
    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();
    int number;
  };

  void go_on_from(const Checkpoint& saved, std::uint64_t size);
  void rescue_tail(const Checkpoint& saved) const;
  void flush();
  void save(const engine::Position& position);

  std::string path_;
  Descriptor file_;
  Checkpoint checkpoint_;
  std::unordered_set<std::string> kept_;
  std::string buffer_;
  Clock::time_point next_save_ = Clock::now() + std::chrono::seconds(1);
};

}  // namespace sendmore::cli
