#pragma once

#include <condition_variable>

#include <future>
#include <mutex>
#include <thread>
#include <utility>

#include "engine/generation.hpp"

namespace sendmore::python {

// Turns the generator, which pushes, into something that Python can pull from. It runs on a thread
// of its own, which starts with the first pull and waits while enough puzzles lie ready.
class PuzzleStream {
 public:
  // The options are JSON. It throws InputError.
  explicit PuzzleStream(const std::string& options);
  PuzzleStream(const PuzzleStream&) = delete;
  PuzzleStream& operator=(const PuzzleStream&) = delete;
  ~PuzzleStream();

  enum class State : std::uint8_t { running, finished, timed_out };
  // The lines of JSON that are ready within a moment, and whether more may come. Any other line is
  // a notice.
  std::pair<std::vector<std::string>, State> pull(std::chrono::milliseconds patience);

  // This ends the search, and waits until it has ended.
  void stop();

  [[nodiscard]] std::string left_out() const { return generation_.left_out(); }

 private:
  bool run();

  std::atomic<bool> cancel_ = false;
  engine::Generation generation_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::string> ready_;
  bool ended_ = false;
  std::shared_future<bool> in_time_;
  std::thread thread_;
};

}  // namespace sendmore::python
