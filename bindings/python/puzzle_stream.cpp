#include "puzzle_stream.hpp"

#include "wording.hpp"

namespace sendmore::python {

namespace {

engine::GenerateRequest request_in(const std::string& options) {
  engine::GenerateRequest request;
  set_from_json(options_of(request), options);
  return request;
}

}  // namespace

PuzzleStream::PuzzleStream(const std::string& options) : generation_(request_in(options)) {}

PuzzleStream::~PuzzleStream() { stop(); }

void PuzzleStream::stop() {
  {
    const std::lock_guard lock(mutex_);
    cancel_ = true;
  }
  changed_.notify_all();
  if (thread_.joinable()) thread_.join();
}

bool PuzzleStream::run() {
  constexpr std::size_t most_ready = 256;
  const auto take = [this](const std::string& line) {
    std::unique_lock lock(mutex_);
    ready_.push_back(line);
    changed_.notify_all();
    changed_.wait(lock, [this] { return cancel_ || ready_.size() < most_ready; });
    return !cancel_;
  };
  engine::Position position;
  const engine::Session session{generation_.request().common.budget(&cancel_)};
  const auto notice = [&](const Message& message) { take(message.text(keyword_of)); };
  return generation_.run({.form = engine::Form::json, .take = take, .notice = notice}, session,
                         position) == engine::Status::done;
}

std::pair<std::vector<std::string>, PuzzleStream::State> PuzzleStream::pull(
    std::chrono::milliseconds patience) {
  std::unique_lock lock(mutex_);
  if (cancel_) return {{}, State::finished};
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
  if (cancel_) return {{}, State::finished};
  if (!ended_ || !ready_.empty()) return {std::exchange(ready_, {}), State::running};
  return {{}, in_time_.get() ? State::finished : State::timed_out};
}

}  // namespace sendmore::python
