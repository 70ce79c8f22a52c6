#include "solving/parallel.hpp"

#include <atomic>
#include <future>
#include <thread>
#include "core/in_order.hpp"

namespace sendmore::solving {
namespace {

using kernels::Tally;

// A share of the search is one of its slices, or else one choice of digits for its first few
// symbols. Most such choices are empty and a few are large, so there are many. Each thread takes
// the next share when it is free.
class Shares {
 public:
  Shares(const lower::Problem& problem, const std::vector<int>& order, const Domains& domains,
         int threads)
      : problem_(problem), domains_(domains) {
    constexpr std::uint64_t slices_per_thread = 50;
    constexpr std::uint64_t shares_per_thread = 1000;
    if (order.empty()) count_ = (slices_per_thread * threads) + 1;
    for (const int symbol : order) {
      if (count_ >= shares_per_thread * threads) break;
      symbols_.push_back(symbol);
      count_ *= domains[symbol].size();
    }
  }

  void work_through(const kernels::Search& search, const Budget& budget, Tally& tally) {
    Domains share = domains_;
    for (std::uint64_t index = next_++; index < count_ && !tally.stopped(); index = next_++) {
      if (budget.spent()) {
        unfinished_ = true;
        return;
      }
      if (symbols_.empty()) {
        search.run_slice(domains_, {index, count_}, tally);
      } else if (narrow_to(index, share)) {
        search.run(share, tally);
      }
    }
  }

  void abandon() { next_ = count_; }
  [[nodiscard]] bool unfinished() const { return unfinished_; }

 private:
  bool narrow_to(std::uint64_t index, Domains& share) const {
    DigitSet used;
    for (const int symbol : symbols_) {
      const int choices = domains_[symbol].size();
      auto digit = domains_[symbol].begin();
      for (std::uint64_t skip = index % choices; skip > 0; --skip) ++digit;
      index /= choices;
      share[symbol] = DigitSet::of(*digit);
      if (!problem_.puzzle->distinct(symbol)) continue;
      if (used.has(*digit)) return false;
      used |= share[symbol];
    }
    return true;
  }

  const lower::Problem& problem_;
  const Domains& domains_;
  std::vector<int> symbols_;
  std::uint64_t count_ = 1;
  std::atomic<std::uint64_t> next_ = 0;
  std::atomic<bool> unfinished_ = false;
};

Tally new_tally(const Budget& budget, Gatherer* gatherer) {
  return Tally(budget, gatherer != nullptr ? gatherer->new_visitor() : Tally::Visitor());
}

Total total_of(const Tally& tally) { return {tally.count(), !tally.cut_short(), tally.work()}; }

Total run_shared(Shares& shares, const kernels::Search& search, const Budget& budget, int threads,
                 Gatherer* gatherer) {
  std::vector<std::future<Total>> parts;
  parts.reserve(threads);
  for (int i = 0; i < threads; ++i) {
    parts.push_back(std::async(std::launch::async, [&, start = new_tally(budget, gatherer)] {
      Tally tally = start;  // On this thread's own stack it shares no cache line.
      try {
        shares.work_through(search, budget, tally);
      } catch (...) {
        shares.abandon();
        throw;
      }
      return total_of(tally);
    }));
  }
  Total total;
  for (std::future<Total>& future : parts) {
    const Total part = future.get();
    total = {plus(total.count, part.count), total.complete && part.complete,
             total.work + part.work};
  }
  total.complete = total.complete && !shares.unfinished();
  return total;
}

}  // namespace

Total run_search(const lower::Problem& problem, const kernels::Search& search,
                 const Domains& domains, const Budget& budget, int threads, Gatherer* gatherer,
                 std::optional<std::uint64_t> most_work, const CountListener* listener) {
  if (most_work) threads = 1;
  // Most searches end long before a thread could start. So one thread tries first, and little is
  // lost if it has to give up after a millisecond.
  constexpr std::uint64_t first_try = 1'000'000;
  const std::vector<int> order = threads == 1 ? std::vector<int>() : search.split_order();
  const bool shared = !order.empty() || (threads != 1 && search.has_slices());
  Tally tally = new_tally(budget, gatherer);
  if (!shared) tally.report_to(listener);
  if (shared || most_work) tally.limit_work(most_work.value_or(first_try));
  search.run(domains, tally);
  if (!tally.cut_short() || !shared || budget.spent()) return total_of(tally);

  if (gatherer != nullptr) gatherer->reset();
  Shares shares(problem, order, domains, thread_count(threads));
  return run_shared(shares, search, budget, thread_count(threads), gatherer);
}

}  // namespace sendmore::solving
