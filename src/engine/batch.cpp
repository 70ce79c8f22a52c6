#include "engine/batch.hpp"

#include <future>
#include <memory>
#include <mutex>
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
  } catch (const OutOfTime&) {
    answer.error = std::make_shared<InputError>(caught_error());
    answer.written.status = Status::incomplete;
  } catch (const std::exception&) {
    answer.error = std::make_shared<InputError>(caught_error());
  }
  if (answer.error) answer.refused_text = line.text;
  answer.last = true;
  answer.awaited = line.awaited;
  send();
}

OrderedWork work_of(const Batch& batch) {
  OrderedWork work{[&batch](const Budget& /*budget*/) {
    const auto line = std::make_shared<Batch::Line>();
    return OrderedWork::Worker{
        [&batch, line] { return batch.next(*line); },
        [&batch, line](const OrderedWork::Emit& emit) { answer_line(batch, *line, emit); }};
  }};
  if (batch.pulse) work.pulse = batch.pulse;
  return work;
}

// One thread keeps the order without a queue, but the pulse has to go on during a slow line.
void run_beside_pulse(const Batch& batch) {
  std::mutex mutex;
  const Batch guarded{batch.next, batch.answer, [&](const Batch::Answer& answer) {
                        const std::lock_guard lock(mutex);
                        batch.take(answer);
                      }};
  std::future<void> done = std::async(std::launch::async, [&] { run_alone(work_of(guarded), {}); });
  while (done.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
    const std::lock_guard lock(mutex);
    batch.pulse();
  }
  done.get();
}

}  // namespace

void run_batch(const Batch& batch, int threads) {
  if (thread_count(threads) > 1) {
    run_on_threads(work_of(batch), thread_count(threads), {});
  } else if (batch.pulse) {
    run_beside_pulse(batch);
  } else {
    run_alone(work_of(batch), {});
  }
}

InputError on_line(std::uint64_t line, const InputError& error) {
  return InputError(error.message(), static_cast<int>(std::min<std::uint64_t>(line, INT32_MAX)),
                    error.column(), error.excerpt());
}

InputError caught_error() {
  try {
    throw;
  } catch (const InputError& error) {
    return error;
  } catch (const std::bad_alloc&) {
    return InputError("out of memory");
  } catch (const std::exception& error) {
    return InputError(error.what());
  }
}

}  // namespace sendmore::engine
