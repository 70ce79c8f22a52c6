#pragma once

#include <chrono>

#include "checkpoint.hpp"

namespace sendmore::cli {

// The file of `generate --output`. Its checkpoint never claims more than is safely on the disk, so
// after any crash the file can be cut back to the checkpoint and carried on. Throws InputError.
class SavedOutput {
 public:
  SavedOutput(std::string path, const generating::Generator& generator,
              render::GeneratedStyle style, bool resume);

  // Where the run is to start.
  [[nodiscard]] const generating::Position& position() const { return checkpoint_.position; }

  void write(std::string_view text);
  // `position` must be that of all that was written.
  void save_now_and_then(const generating::Position& position);
  void save(const generating::Position& position, bool finished);

 private:
  struct Descriptor {
    explicit Descriptor(int opened) : number(opened) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor();
    int number;
  };

  void go_on_from(const Checkpoint& saved);
  void flush();

  std::string path_;
  std::string checkpoint_path_ = path_ + ".checkpoint";
  Descriptor file_;
  Checkpoint checkpoint_;
  std::string buffer_;
  std::chrono::steady_clock::time_point saved_at_ = std::chrono::steady_clock::now();
};

}  // namespace sendmore::cli
