#include "batch.hpp"

#include <unistd.h>

#include "engine/calls.hpp"
#include "engine/input.hpp"
#include "line_notes.hpp"
#include "system/progress.hpp"
#include "system/stopping.hpp"

namespace sendmore::cli {
namespace {

class BatchPrinter {
 public:
  BatchPrinter(Input& input, Output& output, bool json, const BatchRows& rows)
      : input_(input), rows_(rows), lines_read_(rows.passed_over), output_(output), json_(json) {}

  bool next(engine::Batch::Line& line) {
    do {
      if (stop_flag() || !read_line(line.text)) return false;
    } while (engine::is_empty_line(line.text));
    line.number = lines_read_;
    // A line that closes a cell and opens another leaves the quotes even.
    bool goes_on = rows_.goes_on && rows_.goes_on(line.text);
    for (std::string more;
         goes_on && line.text.size() <= engine::puzzle_bytes && read_line(more);) {
      line.text += "\n" + more;
      goes_on = std::ranges::count(more, '"') % 2 == 0 || rows_.goes_on(line.text);
    }
    line.awaited = input_.may_wait();
    fraction_ = input_.fraction_read().value_or(0);
    return true;
  }

  void take(const engine::Batch::Answer& answer) {
    write(answer.output);
    if (!answer.last) return;
    std::string messages;
    if (answer.error) {
      const InputError placed = engine::on_line(answer.line, *answer.error);
      write(refusal(answer.refused_text, placed));
      messages = error_message(placed);
    }
    messages += notes_.messages_for(answer.line, answer.written.notes);
    if (answer.awaited || !messages.empty()) flush();
    tell(messages);
    ++answered_;
    if (answer.written.status == engine::Status::incomplete) {
      ++timed_out_;
    } else if (answer.error) {
      ++bad_;
    }
  }

  void pulse() {
    if (Budget::Clock::now() < next_pulse_) return;
    next_pulse_ = Budget::Clock::now() + pulse_interval;
    output_.pulse();
    if (typed_in_ || (output_at_terminal_ && mid_line_)) return;
    progress_.show(fraction_.load(), engine::with_commas(answered_) + " done");
  }

  Exit finish() {
    flush();
    const auto report = [this](std::uint64_t lines, const std::string& what) {
      if (lines == 0) return;
      tell("sendmore: " + engine::with_commas(lines) + " of " + engine::with_commas(answered_) +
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

 private:
  static constexpr std::chrono::milliseconds pulse_interval{100};

  bool read_line(std::string& line) {
    if (lines_read_ < rows_.read_ahead.size()) {
      line = rows_.read_ahead[lines_read_];
    } else if (!input_.read_line(line)) {
      return false;
    }
    ++lines_read_;
    return true;
  }

  [[nodiscard]] std::string refusal(std::string_view row, const InputError& error) const {
    if (rows_.refusal) return rows_.refusal(row, error);
    return json_ ? engine::error_json(error, {.wording = flag_name})
                 : "error: " + engine::describe_error(error, flag_name) + "\n";
  }

  void write(std::string_view text) {
    if (text.empty()) return;
    if (output_at_terminal_) progress_.clear();
    mid_line_ = !text.ends_with('\n');
    output_.write(text);
  }

  void flush() {
    progress_.clear();
    output_.flush();
  }

  // These four belong to `next`, which may run at the same time as the others.
  Input& input_;
  const BatchRows& rows_;
  std::uint64_t lines_read_;
  std::atomic<double> fraction_ = 0;

  Output& output_;
  bool json_;
  bool output_at_terminal_ = is_terminal(STDOUT_FILENO);
  bool typed_in_ = input_.is_typed();
  bool mid_line_ = false;
  std::uint64_t answered_ = 0;
  std::uint64_t bad_ = 0;
  std::uint64_t timed_out_ = 0;
  Budget::Clock::time_point next_pulse_ = Budget::Clock::now() + pulse_interval;
  LineNotes notes_;
  Progress progress_;
};

}  // namespace

Exit print_batch(Input& input, Output& output, const AnswerLine& answer, int threads, bool json,
                 const BatchRows& rows) {
  BatchPrinter printer(input, output, json, rows);
  engine::run_batch({.next = [&](engine::Batch::Line& line) { return printer.next(line); },
                     .answer = answer,
                     .take = [&](const engine::Batch::Answer& ready) { printer.take(ready); },
                     .pulse = [&] { printer.pulse(); }},
                    threads);
  return printer.finish();
}

}  // namespace sendmore::cli
