#include "solving/kernels/loops/finisher.hpp"

namespace sendmore::kernels {

Finisher::Finisher(const lower::Problem& problem, const LoopPlan& plan, const Domains& domains,
                   Assignment& digits)
    : problem_(problem),
      plan_(plan),
      domains_(domains),
      digits_(digits),
      calculator_(*problem.puzzle) {
  const Finish& finish = plan.finish;
  key_says_all_ =
      plan.late.empty() && std::ranges::all_of(finish.symbols, [&](int symbol) {
        return !problem.puzzle->distinct(symbol) && domains[symbol] == problem.domains[symbol];
      });
  all_are_distinct_ = problem.all_open_distinct();
  if (finish.kind != Finish::Kind::read_off) return;
  std::vector<int> unfound = finish.symbols;
  const auto cells = problem.puzzle->cells_of(finish.word);
  double unit = 1;
  for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
    const bool is_new = cell->is_symbol() && std::erase(unfound, cell->symbol()) > 0;
    const DigitSet own = problem.is_open(*cell) ? domains[cell->symbol()]
                                                : DigitSet::of(cell->digit_in(problem.known));
    // The word can be any number in a range if only its first digit is limited.
    key_says_all_ &=
        is_new && own == (cell + 1 == cells.rend() ? DigitSet::between(own.lowest(), own.highest())
                                                   : DigitSet::below(problem.base()));
    cells_.emplace_back(*cell, is_new);
    word_ = {word_.low + (unit * own.lowest()), word_.high + (unit * own.highest())};
    unit = std::min(unit * problem.base(), 2 * largest_value);
  }
}

void Finisher::finish(const Machine& machine, const Block& block, int alive, DigitSet taken,
                      Tally& tally) {
  constexpr std::uint64_t work_per_key = 3;
  constexpr std::uint64_t work_per_lane = 20;
  const Finish::Kind kind = plan_.finish.kind;
  if (kind != Finish::Kind::nothing) tally.spend(work_per_key * block.lanes);
  if (key_says_all_ && !tally.wants_solutions()) {
    tally.found_many(kind == Finish::Kind::nothing ? alive : count(machine, block.lanes));
    return;
  }
  const auto tail = std::span(plan_.order).subspan(plan_.program.head);
  for (const int lane : hopeful_lanes(machine, block, taken)) {
    const double key = kind == Finish::Kind::nothing ? 0 : *machine.key().at(lane);
    if (!tally.spend(work_per_lane)) return;
    DigitSet with_tail = taken;
    for (std::size_t at = 0; at < tail.size(); ++at)
      place(tail[at], block.digits[(lane * tail.size()) + at], with_tail);
    finish_lane(key, with_tail, tally);
  }
}

// Whether a lane stays cannot be predicted, so these lists are made without branches.
std::span<const int> Finisher::hopeful_lanes(const Machine& machine, const Block& block,
                                             DigitSet taken) {
  const Finish::Kind kind = plan_.finish.kind;
  const Column keys = kind == Finish::Kind::nothing ? Column() : machine.key();
  lanes_.resize(block.lanes + 1);
  int count = 0;
  for (int lane = 0; lane < block.lanes; ++lane) {
    lanes_[count] = lane;
    count += static_cast<int>(machine.is_alive(lane)) &
             static_cast<int>(kind != Finish::Kind::read_off || may_be_word(*keys.at(lane)));
  }
  const auto keep_if = [&](auto is_hopeful) {
    int kept = 0;
    for (const int lane : std::span(lanes_).first(count)) {
      lanes_[kept] = lane;
      kept += static_cast<int>(is_hopeful(lane));
    }
    count = kept;
  };
  if (kind == Finish::Kind::look_up)
    keep_if([&](int lane) { return table_->find(*keys.at(lane)).count > 0; });
  if (kind == Finish::Kind::read_off && all_are_distinct_) {
    const std::size_t tail = plan_.program.tail;
    with_constant_base(problem_.base(), [&](auto base) {
      keep_if([&](int lane) {
        std::uint64_t used = taken.bits();
        for (const Digit digit : std::span(block.digits).subspan(lane * tail, tail))
          used |= std::uint64_t{1} << digit;
        std::uint64_t clash = 0;
        auto rest = static_cast<std::uint64_t>(*keys.at(lane));
        for (const auto& [cell, is_new] : cells_) {
          const std::uint64_t bit = std::uint64_t{is_new} << (rest % base);
          clash |= used & bit;
          used |= bit;
          rest /= base;
        }
        return clash == 0;
      });
    });
  }
  return std::span(lanes_).first(count);
}

std::uint64_t Finisher::count(const Machine& machine, int lanes) const {
  if (table_ == nullptr) return machine.count_keys_within(word_, lanes);
  const Column keys = machine.key();
  std::uint64_t count = 0;
  for (int lane = 0; lane < lanes; ++lane) {
    if (machine.is_alive(lane)) count += table_->find(*keys.at(lane)).count;
  }
  return count;
}

bool Finisher::place(int symbol, int digit, DigitSet& taken) {
  digits_[symbol] = static_cast<Digit>(digit);
  if (problem_.puzzle->distinct(symbol)) {
    if (taken.has(digit)) return false;
    taken |= DigitSet::of(digit);
  }
  return domains_[symbol].has(digit);
}

bool Finisher::read_off(double key, DigitSet taken) {
  auto rest = static_cast<std::int64_t>(key);
  const int base = problem_.base();
  for (const auto& [cell, is_new] : cells_) {
    const auto digit = static_cast<int>(rest % base);
    if (is_new ? !place(cell.symbol(), digit, taken) : digit != cell.digit_in(digits_))
      return false;
    rest /= base;
  }
  return rest == 0;
}

void Finisher::finish_lane(double key, DigitSet taken, Tally& tally) {
  constexpr std::uint64_t work_per_row = 10;
  const Finish& finish = plan_.finish;
  if (finish.kind != Finish::Kind::look_up) {
    if (finish.kind == Finish::Kind::nothing || read_off(key, taken)) accept(tally);
    return;
  }
  for (int row = table_->find(key).first; row != model::none && tally.spend(work_per_row);
       row = table_->next(row)) {
    DigitSet with_row = taken;
    const Digit* digit = table_->digits_of(row).data();
    if (std::ranges::all_of(finish.symbols,
                            [&](int symbol) { return place(symbol, *digit++, with_row); }))
      accept(tally);
  }
}

void Finisher::accept(Tally& tally) {
  if (calculator_.all_hold(plan_.late, digits_)) tally.found(digits_);
  tally.spend(calculator_.take_work());
}

}  // namespace sendmore::kernels
