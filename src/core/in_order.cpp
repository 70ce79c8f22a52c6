#include "core/in_order.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <utility>
#include <vector>

namespace sendmore::inline core {
namespace {

using namespace std::chrono_literals;

// One thread's turns at the work. A place may take ten nanoseconds or an hour, so the length of a
// turn follows the time that the last one took.
class Turns {
 public:
  Turns(const OrderedWork& work, const Budget& budget)
      : work_(work), budget_(budget), worker_(work.new_worker(budget)) {}

  [[nodiscard]] std::uint64_t end_of_turn(Mark from) const {
    return from.place + std::min(length_, work_.places - from.place);
  }

  // Returns whether it came to the end.
  bool run(Mark from, std::uint64_t end, const OrderedWork::Deliver& deliver) {
    const auto start = Budget::Clock::now();
    bool going = true;
    // Once the budget is spent, a result may be wrong or come after one that was missed.
    const OrderedWork::Deliver guarded = [&](Mark after, std::string result) {
      going = going && !budget_.spent() && deliver(after, std::move(result));
      return going;
    };
    for (; from.place < end && going; from = {from.place + 1, 0}) worker_(from, guarded);
    constexpr std::uint64_t longest = 4096;
    const bool quick = Budget::Clock::now() - start < 300us;
    length_ = quick ? std::min(2 * length_, longest) : (length_ + 1) / 2;
    return going && !budget_.spent();
  }

 private:
  const OrderedWork& work_;
  Budget budget_;
  OrderedWork::Worker worker_;
  std::uint64_t length_ = 1;
};

void run_alone(const OrderedWork& work, Mark from, const Budget& budget) {
  Turns turns(work, budget);
  while (from.place < work.places) {
    const std::uint64_t end = turns.end_of_turn(from);
    if (!turns.run(from, end, work.deliver)) return;
    from = {end, 0};
    work.passed(from);
  }
}

// The threads take turns from the back of a queue, and the caller reads results from its front.
class Team {
 public:
  Team(const OrderedWork& work, Mark from) : work_(work), next_(from) {}

  void run(int threads, const Budget& budget) {
    std::vector<std::future<void>> members;
    const Stopper stopper{*this};  // It goes first, so that the futures do not wait in vain.
    members.reserve(threads);
    for (int i = 0; i < threads; ++i)
      members.push_back(std::async(std::launch::async, [this] { take_turns(); }));
    while (!budget.spent() && hand_over(budget)) {
    }
    stop();
    for (auto& member : members) member.get();
  }

 private:
  static constexpr std::size_t most_bytes = std::size_t{16} << 20;
  static constexpr std::size_t most_turns = std::size_t{1} << 16;

  struct Result {
    Mark after;
    std::string text;
    [[nodiscard]] std::size_t bytes() const { return sizeof(Result) + text.size(); }
  };
  struct Turn {
    std::uint64_t end = 0;
    bool done = false;
    std::vector<Result> results{};
    std::size_t bytes = 0;
  };
  struct Stopper {
    Team& team;
    ~Stopper() { team.stop(); }
  };

  void stop() {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    room_.notify_all();
    news_.notify_all();
  }

  void take_turns() try {
    Turns turns(work_, Budget(std::nullopt, &stopped_));
    std::unique_lock lock(mutex_);
    while (true) {
      room_.wait(lock, [this] { return stopped_ || turns_.size() < most_turns; });
      if (stopped_ || next_.place >= work_.places) return;
      const Mark from = next_;
      Turn& turn = turns_.emplace_back(Turn{turns.end_of_turn(from)});
      next_ = {turn.end, 0};
      lock.unlock();
      const bool done = turns.run(from, turn.end, [&](Mark after, std::string text) {
        return keep(turn, {after, std::move(text)});
      });
      lock.lock();
      turn.done = done;
      if (next_.place >= work_.places) news_.notify_one();
    }
  } catch (...) {
    stop();
    throw;
  }

  bool keep(Turn& turn, Result result) {
    std::unique_lock lock(mutex_);
    const auto has_room = [&] {
      return stopped_ || (&turn == &turns_.front() ? turn.bytes : bytes_) < most_bytes;
    };
    if (!has_room()) news_.notify_one();
    room_.wait(lock, has_room);
    turn.bytes += result.bytes();
    bytes_ += result.bytes();
    turn.results.push_back(std::move(result));
    return !stopped_;
  }

  // Delivers what is ready. Waking only now and then leaves the cores to the search.
  bool hand_over(const Budget& budget) {
    std::vector<Result> ready;
    std::uint64_t passed = 0;
    std::unique_lock lock(mutex_);
    const auto all_done = [this] {
      return next_.place >= work_.places && std::ranges::all_of(turns_, &Turn::done);
    };
    news_.wait_for(lock, 5ms, [&] {
      return stopped_ || all_done() || (!turns_.empty() && turns_.front().bytes >= most_bytes);
    });
    const bool more = !stopped_ && !all_done();
    std::size_t whole = 0;  // The results of the turns that are done.
    while (!turns_.empty()) {
      Turn& turn = turns_.front();
      std::ranges::move(turn.results, std::back_inserter(ready));
      turn.results.clear();
      bytes_ -= std::exchange(turn.bytes, 0);
      if (!turn.done) break;
      passed = turn.end;
      whole = ready.size();
      turns_.pop_front();
    }
    room_.notify_all();
    lock.unlock();

    for (Result& result : ready) {
      // A slow reader may take long over what has piled up.
      if (budget.spent() || !work_.deliver(result.after, std::move(result.text))) return false;
      reached_ = result.after;
    }
    if (whole == ready.size() && passed > 0) reached_ = {passed, 0};
    work_.passed(reached_);
    return more;
  }

  const OrderedWork& work_;
  std::mutex mutex_;
  std::condition_variable room_;
  std::condition_variable news_;
  std::atomic<bool> stopped_ = false;
  Mark next_;
  Mark reached_ = next_;
  std::deque<Turn> turns_;
  std::size_t bytes_ = 0;
};

}  // namespace

void run_in_order(const OrderedWork& work, Mark from, int threads, const Budget& budget) {
  if (threads == 1) {
    run_alone(work, from, budget);
  } else {
    Team(work, from).run(threads, budget);
  }
}

}  // namespace sendmore::inline core
