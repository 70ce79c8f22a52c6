#include "engine/batch.hpp"

#include <memory>
#include <utility>

#include "core/in_order.hpp"

namespace sendmore::engine {
namespace {

void answer_line(const Batch& batch, const Batch::Line& line, const OrderedWork::Emit& emit) {
  constexpr std::size_t longest_part = 1 << 14;
  Batch::Answer answer{line.number};
  const auto send = [&] {
    const std::size_t bytes = sizeof(answer) + answer.output.size();
    const bool awaited = answer.awaited;
    auto hand_over = [&batch, part = std::exchange(answer, {line.number})] {
      batch.take(part);
      return true;
    };
    return emit({std::move(hand_over), bytes, awaited});
  };
  try {
    answer.written = batch.answer(line.text, [&](std::string_view piece) {
      answer.output += piece;
      return answer.output.size() < longest_part || send();
    });
  } catch (const OutOfTime& error) {
    answer.error = as_input_error(error);
    answer.written.status = Status::incomplete;
  } catch (const std::exception& error) {
    answer.error = as_input_error(error);
  }
  answer.last = true;
  answer.awaited = line.awaited;
  send();
}

}  // namespace

void run_batch(const Batch& batch, int threads) {
  OrderedWork work{[&](const Budget& /*budget*/) {
    const auto line = std::make_shared<Batch::Line>();
    return OrderedWork::Worker{
        [&batch, line] { return batch.next(*line); },
        [&batch, line](const OrderedWork::Emit& emit) { answer_line(batch, *line, emit); }};
  }};
  // The pulse has to go on during a slow line, and so needs the caller's thread to itself.
  if (batch.pulse) work.pulse = batch.pulse;
  if (threads == 1 && !batch.pulse) {
    run_alone(work, {});
  } else {
    run_on_threads(work, thread_count(threads), {});
  }
}

InputError on_line(std::uint64_t line, const InputError& error) {
  return InputError(error.message(), static_cast<int>(std::min<std::uint64_t>(line, INT32_MAX)),
                    error.column(), error.excerpt());
}

InputError as_input_error(const std::exception& error) {
  if (const auto* input_error = dynamic_cast<const InputError*>(&error)) return *input_error;
  return InputError(dynamic_cast<const std::bad_alloc*>(&error) != nullptr ? "out of memory"
                                                                           : error.what());
}

}  // namespace sendmore::engine
