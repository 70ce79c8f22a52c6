#include <iostream>
#include <sendmore/sendmore.hpp>

int main() {
  try {
    const sendmore::Puzzle puzzle("SEND + MORE = MONEY");
    const sendmore::Result result = sendmore::solve(puzzle);
    for (const sendmore::Solution& solution : result.solutions) {
      std::cout << solution.text << ", so M is " << solution.letters.at("M") << '\n';
    }

    const sendmore::Puzzle relaxed("SEND + MORE = MONEY", {.leading_zeros = true});
    std::cout << sendmore::solve(relaxed, {.limit = 0}).count.to_string()
              << " with leading zeros\n";
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
