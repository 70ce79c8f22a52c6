#include "puzzle_sets.hpp"

#include <filesystem>
#include <fstream>

#include "core/big_int.hpp"
#include "core/random.hpp"
#include "reading/read.hpp"
#include "sendmore/error.hpp"

namespace sendmore::bench {
namespace {

class Maker {
 public:
  explicit Maker(int base) : base_(base) {}

  std::string sum(int addends, int shortest, int longest) {
    shuffle();
    std::string text;
    BigInt total = 0;
    for (int i = 0; i < addends; ++i) {
      const BigInt addend = number(between(shortest, longest));
      text += (i == 0 ? "" : "+") + word(addend);
      total += addend;
    }
    return text + "=" + word(total);
  }

  // Two ways to group the same four factors, which keeps both sides below 2^31.
  std::string product() {
    shuffle();
    const BigInt a = number(2);
    const BigInt b = number(2);
    const BigInt c = number(2);
    const BigInt d = number(2);
    return word(a * b) + "*" + word(c * d) + "=" + word(a * c * d) + "*" + word(b);
  }

  std::string multiplication(int length) {
    shuffle();
    const BigInt a = number(length);
    const BigInt b = number(length);
    return word(a) + "*" + word(b) + "=" + word(a * b);
  }

  // A sixth of the digits of the rows are shown, and no multiplier is 0.
  std::string skeleton(int length) {
    const BigInt top = number(length);
    const std::string blanks(length, '?');
    std::string text = blanks + "*" + blanks;
    BigInt total = 0;
    BigInt unit = 1;
    for (int place = 0; place < length; ++place, unit *= base_) {
      const BigInt row = top * between(1, base_ - 1);
      total += row * unit;
      text += (place == 0 ? "=" : "+") + partly_hidden(row);
    }
    return text + "=" + std::string(to_digits(total, base_).size(), '?');
  }

 private:
  std::string partly_hidden(const BigInt& value) {
    std::string text;
    for (const Digit digit : to_digits(value, base_))
      text += between(1, 6) == 1 ? digit_character(digit) : '?';
    return text;
  }

  int between(int low, int high) { return random_.between(low, high); }

  void shuffle() { random_.shuffle(std::span(letters_).first(base_)); }

  BigInt number(int length) {
    BigInt value = between(1, base_ - 1);
    for (int i = 1; i < length; ++i) value = value * base_ + between(0, base_ - 1);
    return value;
  }

  [[nodiscard]] std::string word(const BigInt& value) const {
    std::string text;
    for (const Digit digit : to_digits(value, base_)) text += letters_[digit];
    return text;
  }

  int base_;
  std::string letters_ = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijk";
  Random random_{1};
};

PuzzleSet sums(const std::string& name, int base, int puzzles, int addends, int shortest,
               int longest) {
  PuzzleSet set{name, {.base = base, .case_sensitive = true}, {}};
  Maker maker(base);
  for (int i = 0; i < puzzles; ++i) set.puzzles.push_back(maker.sum(addends, shortest, longest));
  return set;
}

PuzzleSet products(int puzzles) {
  PuzzleSet set{"a product equal to a product", {}, {}};
  Maker maker(10);
  for (int i = 0; i < puzzles; ++i) set.puzzles.push_back(maker.product());
  return set;
}

PuzzleSet multiplications(const std::string& name, int base, int puzzles, int length) {
  PuzzleSet set{name, {.base = base, .case_sensitive = true}, {}};
  Maker maker(base);
  for (int i = 0; i < puzzles; ++i) set.puzzles.push_back(maker.multiplication(length));
  return set;
}

PuzzleSet skeletons(const std::string& name, int puzzles, int length) {
  PuzzleSet set{name, {}, {}};
  Maker maker(10);
  for (int i = 0; i < puzzles; ++i) set.puzzles.push_back(maker.skeleton(length));
  return set;
}

}  // namespace

std::vector<PuzzleSet> default_sets() {
  return {
      sums("2 addends of 5 to 7 letters", 10, 500, 2, 5, 7),
      sums("5 addends of 3 to 7 letters", 10, 200, 5, 3, 7),
      sums("25 addends of 3 to 6 letters", 10, 50, 25, 3, 6),
      sums("3 addends of 100 letters", 10, 50, 3, 100, 100),
      sums("base 16, 3 addends of 12 letters", 16, 10, 3, 12, 12),
      sums("base 36, 2 addends of 72 letters", 36, 20, 2, 72, 72),
      products(100),
  };
}

std::vector<KernelSet> kernel_sets() {
  return {
      {"decimal", sums("5 addends of 5 to 7 letters", 10, 200, 5, 5, 7)},
      {"weights", sums("base 12, 8 addends of 4 to 7 letters", 12, 50, 8, 4, 7)},
      {"halves", sums("base 16, 8 addends of 6 letters", 16, 2, 8, 6, 6)},
      {"columns", sums("base 20, 2 addends of 16 letters", 20, 10, 2, 16, 16)},
      {"remainders", {"base 16, ABCD + EFGH = IJKL", {.base = 16}, {"ABCD+EFGH=IJKL"}}},
      {"lattice", sums("base 36, 4 addends of 40 letters", 36, 5, 4, 40, 40)},
      {"products", products(100)},
      {"ends", multiplications("base 16, two factors of 12 letters", 16, 10, 12)},
      {"rows", skeletons("skeletons of 12 by 12 digits", 20, 12)},
      {"loops", {"AB * CD + EF * GH is divisible by IJ", {}, {"AB*CD+EF*GH is divisible by IJ"}}},
      {"general", {"a square of 19 digits", {}, {"??????????^2=1?2?3?4?5?6?7?8?9?0"}}},
  };
}

PuzzleSet read_set(const std::string& path, int base) {
  std::ifstream file(path);
  if (!file) throw InputError("cannot read " + path);
  PuzzleSet set{std::filesystem::path(path).filename(), {.base = base}, {}};
  for (std::string line; std::getline(file, line);) {
    if (!reading::is_empty_line(line)) set.puzzles.push_back(line);
  }
  if (set.puzzles.empty()) throw InputError(path + " holds no puzzle");
  return set;
}

}  // namespace sendmore::bench
