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

    sendmore::generate({.theme = "greek", .addends = {{2, 2}}, .total = "THETA"},
                       [](const std::string& text) {
                         std::cout << text << '\n';
                         return true;
                       });
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
