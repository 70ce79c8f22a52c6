// This shares the places of a route among threads, and hands their puzzles over in order.
#include <memory>
#include <unordered_set>

#include "core/in_order.hpp"
#include "core/random.hpp"
#include "creating/generator.hpp"
#include "creating/shape.hpp"
#include "creating/sources/read_back.hpp"

namespace sendmore::creating {

class Generator::Runner {
 public:
  Runner(const Generator& generator, const Run& run, Position& position)
      : generator_(generator),
        run_(run),
        position_(position),
        unclaimed_(position.mark),
        last_find_(position.mark.place) {
    for (const std::string& text : run.held)
      shapes_.insert(fingerprint(shape_of(read_back(text, generator.recipe_.rules))));
  }

  bool run() {
    OrderedWork work{[this](const Budget& budget) { return new_worker(budget); }};
    if (run_.pulse) work.pulse = run_.pulse;
    run_in_order(work, run_.threads, run_.budget);
    return refused_ || generator_.finished(position_);
  }

 private:
  // A stretch holds the places that one thread has claimed. A place may take ten nanoseconds or an
  // hour, so the length of a stretch follows the time that the last one took.
  struct Stretch {
    Mark from{};
    std::uint64_t end = 0;
    std::uint64_t next_length = 1;
  };

  OrderedWork::Worker new_worker(const Budget& budget) {
    const auto stretch = std::make_shared<Stretch>();
    return {[this, stretch] { return claim(*stretch); },
            [this, stretch, budget, search = generator_.source_->new_searcher(budget)](
                const OrderedWork::Emit& emit) { work_through(*stretch, search, budget, emit); }};
  }

  bool claim(Stretch& stretch) {
    const std::uint64_t places = generator_.route_.places();
    if (unclaimed_.place >= places) return false;
    stretch.from = unclaimed_;
    stretch.end = unclaimed_.place + std::min(stretch.next_length, places - unclaimed_.place);
    unclaimed_ = {stretch.end, 0};
    return true;
  }

  void work_through(Stretch& stretch, const Source::Searcher& search, const Budget& budget,
                    const OrderedWork::Emit& emit) {
    const auto start = Budget::Clock::now();
    bool wanted = true;
    Mark at;
    const auto found = [&](std::string_view text) {
      if (++at.results <= stretch.from.results && at.place == stretch.from.place) return true;
      Made made{std::string(text)};
      const Fit fit = generator_.complete(made, run_.detail, budget);
      if (fit == Fit::other_level && run_.miss)
        wanted = emit({[this, at] { return miss(at); }, sizeof(Mark)});
      if (fit != Fit::yes) return wanted && !budget.spent();
      std::string described = run_.describe(made);
      const std::size_t bytes = sizeof(Mark) + sizeof(std::string) + described.size();
      wanted = emit({[this, at, shape = fingerprint(made.shape), line = std::move(described)] {
                       return take(at, shape, line);
                     },
                     bytes});
      return wanted;
    };
    for (at.place = stretch.from.place; at.place < stretch.end && wanted; at = {at.place + 1, 0})
      search(generator_.route_.unit_at(at.place), std::cref(found));
    emit({[this, end = stretch.end] { return move_to({end, 0}); }});

    // A stretch of this long makes the cost of claiming it small, and leaves no thread idle long.
    constexpr std::chrono::microseconds aim{300};
    constexpr std::uint64_t longest = 4096;
    const std::uint64_t length = stretch.next_length;
    stretch.next_length =
        Budget::Clock::now() - start < aim ? std::min(2 * length, longest) : (length + 1) / 2;
  }

  // It returns false, at the end of the route, once an endless source is used up.
  bool move_to(Mark mark) {
    const bool is_used_up = mark.place - last_find_ > generator_.source_->patience();
    position_.mark = is_used_up ? Mark{generator_.route_.places(), 0} : mark;
    return !is_used_up;
  }

  bool miss(Mark after) {
    if (!move_to(after)) return false;
    refused_ = !run_.miss();
    return !refused_;
  }

  bool take(Mark after, std::uint64_t shape, const std::string& described) {
    if (!move_to(after)) return false;
    if (generator_.recipe_.limit && !shapes_.insert(shape).second) return true;
    last_find_ = after.place;
    if (run_.is_known && run_.is_known(described)) return true;
    ++position_.puzzles;
    refused_ = !run_.take(described);
    return !refused_ && !generator_.finished(position_);
  }

  const Generator& generator_;
  const Run& run_;
  Position& position_;
  Mark unclaimed_;
  std::uint64_t last_find_;
  std::unordered_set<std::uint64_t> shapes_;  // Only a sample keeps them.
  bool refused_ = false;
};

bool Generator::run(const Run& run, Position& position) const {
  return finished(position) || Runner(*this, run, position).run();
}

}  // namespace sendmore::creating
