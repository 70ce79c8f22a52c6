#include "core/in_order.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace sendmore::inline core {
namespace {

// The threads add pieces at the back of a queue, and the caller reads results from its front.
class Team {
 public:
  explicit Team(const OrderedWork& work) : work_(work) {}

  void run(int threads, const Budget& budget) {
    std::vector<std::future<void>> members;
    // It is destroyed first, so that the futures do not wait in vain.
    const Stopper stopper{*this};
    members.reserve(threads);
    for (int i = 0; i < threads; ++i)
      members.push_back(std::async(std::launch::async, [this] { take_pieces(); }));
    while (!budget.spent() && hand_over(budget)) work_.pulse();
    stop();
    for (auto& member : members) member.get();
  }

 private:
  using Result = OrderedWork::Result;

  static constexpr std::size_t most_bytes = std::size_t{16} << 20;
  static constexpr std::size_t most_pieces = std::size_t{1} << 16;

  struct Piece {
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
    room_made_.notify_all();
    results_ready_.notify_all();
  }

  // A claim may wait for input, so it does not hold the lock of the queue.
  Piece* claim(const OrderedWork::Worker& worker) {
    const std::lock_guard turn(claiming_);
    const bool claimed = !stopped_ && worker.claim();
    std::unique_lock lock(mutex_);
    if (!claimed) {
      all_claimed_ = true;
      results_ready_.notify_one();
      return nullptr;
    }
    room_made_.wait(lock, [this] { return stopped_ || pieces_.size() < most_pieces; });
    return &pieces_.emplace_back();
  }

  void take_pieces() try {
    const OrderedWork::Worker worker = work_.new_worker(Budget(std::nullopt, &stopped_));
    while (Piece* piece = claim(worker)) {
      worker.run([&](Result result) { return keep(*piece, std::move(result)); });
      const std::lock_guard lock(mutex_);
      piece->done = true;
      if (all_claimed_ || awaited_ > 0) results_ready_.notify_one();
    }
  } catch (...) {
    stop();
    throw;
  }

  bool keep(Piece& piece, Result result) {
    std::unique_lock lock(mutex_);
    // The first piece must be able to go on, however much the later ones hold.
    const auto has_room = [&] {
      return stopped_ || (&piece == &pieces_.front() ? piece.bytes : bytes_) < most_bytes;
    };
    if (!has_room()) results_ready_.notify_one();
    room_made_.wait(lock, has_room);
    if (stopped_) return false;
    piece.bytes += sizeof(Result) + result.bytes;
    bytes_ += sizeof(Result) + result.bytes;
    awaited_ += result.awaited ? 1 : 0;
    piece.results.push_back(std::move(result));
    return true;
  }

  [[nodiscard]] bool is_all_done() const {
    return all_claimed_ && std::ranges::all_of(pieces_, &Piece::done);
  }

  [[nodiscard]] bool cannot_wait() const {
    if (stopped_ || is_all_done()) return true;
    return !pieces_.empty() &&
           (pieces_.front().bytes >= most_bytes || (awaited_ > 0 && pieces_.front().done));
  }

  // This delivers what is ready. Waking only now and then leaves the cores to the work.
  bool hand_over(const Budget& budget) {
    std::vector<Result> ready;
    std::unique_lock lock(mutex_);
    results_ready_.wait_for(lock, std::chrono::milliseconds(5), [this] { return cannot_wait(); });
    const bool more = !stopped_ && !is_all_done();
    for (; !pieces_.empty(); pieces_.pop_front()) {
      Piece& piece = pieces_.front();
      for (Result& result : piece.results) {
        awaited_ -= result.awaited ? 1 : 0;
        ready.push_back(std::move(result));
      }
      piece.results.clear();
      bytes_ -= std::exchange(piece.bytes, 0);
      if (!piece.done) break;
    }
    room_made_.notify_all();
    lock.unlock();
    // A slow reader may take long over what has piled up.
    const auto deliver = [&](const Result& result) {
      return !budget.spent() && result.hand_over();
    };
    return std::ranges::all_of(ready, deliver) && more;
  }

  const OrderedWork& work_;
  std::mutex claiming_;
  std::mutex mutex_;
  std::condition_variable room_made_;
  std::condition_variable results_ready_;
  std::atomic<bool> stopped_ = false;
  bool all_claimed_ = false;
  std::deque<Piece> pieces_;
  std::size_t bytes_ = 0;
  int awaited_ = 0;
};

}  // namespace

void run_alone(const OrderedWork& work, const Budget& budget) {
  const OrderedWork::Worker worker = work.new_worker(budget);
  bool wanted = true;
  // Once the budget is spent, a result may be wrong or come after one that was missed.
  const OrderedWork::Emit emit = [&](const OrderedWork::Result& result) {
    wanted = wanted && !budget.spent() && result.hand_over();
    return wanted;
  };
  while (wanted && worker.claim()) {
    worker.run(emit);
    if (wanted) work.pulse();
  }
}

void run_on_threads(const OrderedWork& work, int threads, const Budget& budget) {
  Team(work).run(threads, budget);
}

int thread_count(int threads) {
  constexpr int most = 1024;
  const int wanted = threads > 0 ? threads : static_cast<int>(std::thread::hardware_concurrency());
  return std::clamp(wanted, 1, most);
}

}  // namespace sendmore::inline core
