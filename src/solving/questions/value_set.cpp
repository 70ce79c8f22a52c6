#include "solving/questions/value_set.hpp"

#include <algorithm>
#include <charconv>

#include "sendmore/error.hpp"

namespace sendmore::solving {
namespace {

std::string in_base(std::int64_t value, int base) {
  std::array<char, 65> buffer;  // Base 2 needs up to 64 digits and a sign.
  std::string text(buffer.data(),
                   std::to_chars(buffer.data(), buffer.data() + buffer.size(), value, base).ptr);
  for (char& character : text)
    character = character >= 'a' ? digit_character(character - 'a' + 10) : character;
  return text;
}

}  // namespace

void ValueSet::add(std::int64_t value) {
  // Short batches keep the pauses short, so that a search can be stopped in good time.
  constexpr std::size_t batch = 1 << 18;
  small_.push_back(value);
  if (small_.size() - tidied_ == batch) tidy();
}

void ValueSet::add(const Exact& value) {
  if (!value.defined()) {
    undefined_ = true;
  } else if (const auto small = value.to_int64()) {
    add(*small);
  } else {
    others_.insert(value);
    check_limit();
  }
}

void ValueSet::absorb(ValueSet& other) {
  other.tidy();
  tidy();
  small_.insert(small_.end(), other.small_.begin(), other.small_.end());
  others_.merge(other.others_);
  undefined_ |= other.undefined_;
  merge_tail();
}

void ValueSet::tidy() {
  std::ranges::sort(std::span(small_).subspan(tidied_));
  merge_tail();
}

void ValueSet::merge_tail() {
  std::inplace_merge(small_.begin(), small_.begin() + static_cast<std::ptrdiff_t>(tidied_),
                     small_.end());
  small_.erase(std::unique(small_.begin(), small_.end()), small_.end());
  tidied_ = small_.size();
  check_limit();
}

void ValueSet::check_limit() const {
  constexpr std::size_t most_values = 4'000'000;
  if (tidied_ + others_.size() > most_values)
    throw InputError("the answer has more than the limit of 4,000,000 different values");
}

std::vector<std::string> ValueSet::written(int base) {
  tidy();
  std::vector<std::string> texts;
  texts.reserve(small_.size() + others_.size() + 1);
  auto other = others_.begin();
  for (const std::int64_t value : small_) {
    for (; other != others_.end() && compare(*other, Exact(value)) < 0; ++other)
      texts.push_back(other->to_string(base));
    texts.push_back(in_base(value, base));
  }
  for (; other != others_.end(); ++other) texts.push_back(other->to_string(base));
  if (undefined_) texts.emplace_back("undefined");
  return texts;
}

std::size_t ValueSet::count() {
  tidy();
  return small_.size() + others_.size();
}

std::optional<Exact> ValueSet::total(const Budget& budget) {
  tidy();
  BigInt whole;
  for (const std::int64_t value : small_) whole += value;
  Exact sum(std::move(whole));
  // The common denominator of many fractions grows long, and each step slow.
  for (const Exact& value : others_) {
    if (budget.spent()) return std::nullopt;
    sum = sum + value;
  }
  return sum;
}

}  // namespace sendmore::solving
