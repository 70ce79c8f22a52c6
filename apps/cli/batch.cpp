#include "batch.hpp"

#include <unistd.h>

#include <condition_variable>
#include <future>
#include <mutex>
#include <utility>

#include "line_notes.hpp"
#include "progress.hpp"
#include "reading/read.hpp"
#include "showing/phrases.hpp"
#include "showing/solutions.hpp"
#include "solving/parallel.hpp"
#include "stopping.hpp"

namespace sendmore::cli {
namespace {

// Workers take lines one at a time, each with a ticket. An answer that is ready before its turn
// waits in a ring. A worker waits if it is a whole ring ahead, or if its answer has grown large, so
// memory does not depend on the input or the output.
class Batch {
 public:
  Batch(Input& input, Output& output, const BatchJob& job)
      : input_(input), output_(output), job_(job) {}

  Exit run() {
    std::vector<std::future<void>> workers;
    for (int i = solving::thread_count(job_.threads); i > 0; --i) {
      workers.push_back(std::async(std::launch::async, [this] { work(); }));
    }
    for (std::future<void>& worker : workers) {
      constexpr std::chrono::milliseconds tick{100};
      while (worker.wait_for(tick) == std::future_status::timeout) show_progress();
      worker.get();
    }
    flush();
    return summarise();
  }

 private:
  static constexpr std::size_t ring_size = 1024;
  static constexpr std::size_t large_answer = 1 << 14;

  struct Line {
    std::string text;
    std::uint64_t number = 0;
    std::uint64_t ticket = 0;
    bool last_for_now = false;
  };
  struct Answer {
    std::uint64_t line = 0;
    bool flush = false;
    Exit status = Exit::done;
    std::string output{};
    std::string error{};  // For standard error, as are the notes.
    std::vector<std::string> notes{};
  };

  bool take(Line& line) {
    const std::lock_guard lock(input_mutex_);
    do {
      if (stop_flag() || !input_.read_line(line.text)) return false;
      ++lines_read_;
    } while (reading::is_empty_line(line.text));
    line.number = lines_read_;
    line.ticket = tickets_++;
    line.last_for_now = input_.may_wait();
    fraction_ = input_.fraction_read().value_or(0);
    return true;
  }

  void work() {
    Line line;
    Answer answer;
    Reply reply;
    reply.write = [&](std::string_view piece) {
      answer.output += piece;
      return answer.output.size() < large_answer || write_in_turn(line.ticket, answer.output);
    };
    while (take(line)) {
      answer = {line.number, line.last_for_now};
      try {
        answer.status = job_.answer(line.text, reply);
      } catch (const OutOfTime& error) {
        refuse(as_input_error(error), answer);
        answer.status = Exit::timed_out;
      } catch (const std::exception& error) {
        refuse(as_input_error(error), answer);
      }
      answer.notes = std::exchange(reply.notes, {});
      deliver(line.ticket, answer);
    }
  }

  void refuse(const InputError& error, Answer& answer) const {
    const auto number = static_cast<int>(std::min<std::uint64_t>(answer.line, INT32_MAX));
    const InputError placed(error.what(), number, error.column(), error.excerpt());
    answer.output += job_.json ? showing::error_json(placed)
                               : "error: " + showing::describe_error(placed) + "\n";
    answer.error = error_message(placed);
    answer.status = Exit::bad_input;
  }

  bool write_in_turn(std::uint64_t ticket, std::string& text) {
    std::unique_lock lock(output_mutex_);
    turn_.wait(lock, [&] { return ticket == written_; });
    return write(std::exchange(text, {}));
  }

  void deliver(std::uint64_t ticket, Answer& answer) {
    std::unique_lock lock(output_mutex_);
    turn_.wait(lock, [&] { return ticket < written_ + ring_size; });
    ring_[ticket % ring_size] = std::move(answer);
    for (auto* next = &ring_[written_ % ring_size]; *next; next = &ring_[++written_ % ring_size]) {
      const Answer& ready = **next;
      write(ready.output);
      const std::string messages = ready.error + notes_.messages_for(ready.line, ready.notes);
      if (ready.flush || !messages.empty()) flush();
      tell(messages);
      bad_ += static_cast<int>(ready.status == Exit::bad_input);
      timed_out_ += static_cast<int>(ready.status == Exit::timed_out);
      next->reset();
    }
    turn_.notify_all();
  }

  bool write(std::string_view text) {
    if (output_at_terminal_) progress_.clear();
    mid_line_ = !text.ends_with('\n');
    return output_.write(text);
  }

  void flush() {
    progress_.clear();
    output_.flush();
  }

  void show_progress() {
    const std::lock_guard lock(output_mutex_);
    output_.pulse();
    if (typed_in_ || (output_at_terminal_ && mid_line_)) return;
    progress_.show(fraction_.load(), showing::with_commas(written_) + " done");
  }

  [[nodiscard]] Exit summarise() const {
    const auto report = [this](std::uint64_t lines, const std::string& what) {
      if (lines == 0) return;
      tell("sendmore: " + showing::with_commas(lines) + " of " + showing::with_commas(written_) +
           " " + what + "\n");
    };
    tell(notes_.summary("--json"));
    report(bad_, "could not be read");
    // Lines that were cut short by Ctrl-C or a closed pipe did not run out of time.
    const std::uint64_t late = stop_flag() ? 0 : timed_out_;
    report(late, "ran out of time");
    if (bad_ > 0) return Exit::bad_input;
    return late > 0 ? Exit::timed_out : Exit::done;
  }

  Input& input_;
  Output& output_;
  const BatchJob& job_;
  bool output_at_terminal_ = is_terminal(STDOUT_FILENO);
  bool typed_in_ = input_.is_typed();

  std::mutex input_mutex_;
  std::uint64_t lines_read_ = 0;
  std::uint64_t tickets_ = 0;
  std::atomic<double> fraction_ = 0;

  std::mutex output_mutex_;
  std::condition_variable turn_;
  std::vector<std::optional<Answer>> ring_{ring_size};
  std::uint64_t written_ = 0;
  std::uint64_t bad_ = 0;
  std::uint64_t timed_out_ = 0;
  bool mid_line_ = false;
  LineNotes notes_;
  Progress progress_;
};

}  // namespace

Exit run_batch(Input& input, Output& output, const BatchJob& job) {
  return Batch(input, output, job).run();
}

}  // namespace sendmore::cli
