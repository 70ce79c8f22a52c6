#include "puzzle_stream.hpp"

#include "engine/json_input.hpp"

namespace sendmore::python {

PuzzleStream::PuzzleStream(Request request)
    : request_(std::move(request)), generator_(read_recipe(request_.fields)) {
  request_.cancel = &cancel_;
}

PuzzleStream::~PuzzleStream() {
  {
    const std::lock_guard lock(mutex_);
    cancel_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

bool PuzzleStream::run() {
  constexpr std::size_t most_ready = 256;
  const showing::GeneratedStyle style{true, request_.fields.value("grade", false),
                                      request_.fields.value("proof", false)};
  creating::Position position;
  return generator_.run({.threads = request_.threads(),
                         .budget = request_.budget(),
                         .detail = style.detail(),
                         .describe =
                             [&](const creating::Made& made) {
                               return showing::generated_line(made, generator_.recipe(), style);
                             },
                         .take =
                             [this](const std::string& line) {
                               std::unique_lock lock(mutex_);
                               ready_.push_back(line);
                               changed_.notify_all();
                               changed_.wait(
                                   lock, [this] { return cancel_ || ready_.size() < most_ready; });
                               return !cancel_;
                             }},
                        position);
}

std::pair<std::vector<std::string>, PuzzleStream::State> PuzzleStream::pull(
    std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (!in_time_.valid()) {
    std::packaged_task<bool()> task([this] { return run(); });
    in_time_ = task.get_future().share();
    thread_ = std::thread([this, task = std::move(task)]() mutable {
      task();
      const std::lock_guard ending(mutex_);
      ended_ = true;
      changed_.notify_all();
    });
  }
  changed_.wait_for(lock, patience, [this] { return ended_ || !ready_.empty(); });
  changed_.notify_all();
  if (!ended_ || !ready_.empty()) return {std::exchange(ready_, {}), State::running};
  return {{}, in_time_.get() ? State::finished : State::timed_out};
}

std::string PuzzleStream::left_out() const {
  return generator_.left_out().empty() ? "" : words::describe_left_out(generator_.left_out());
}

}  // namespace sendmore::python
