#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "sendmore/recipe.hpp"

namespace sendmore::cli {

// What every command takes.
struct CommonArguments {
  Rules rules;
  int threads = 0;
  std::optional<double> timeout;
  std::vector<std::string> puzzle;  // More than one piece if it was typed without quotes.
  std::string file;
};

struct SolveArguments {
  CommonArguments common;
  bool count = false;
  bool batch = false;
  bool json = false;
  std::optional<std::uint64_t> limit;
  std::string answer;
  std::string maximize;
  std::string minimize;
  std::string key;
  std::string strategy;
};

struct ExplainArguments {
  CommonArguments common;
  bool batch = false;
  bool json = false;
  bool markdown = false;
};

struct HintArguments {
  CommonArguments common;
  std::string attempt;
  int strength = 3;
  bool json = false;
};

struct CheckArguments {
  CommonArguments common;
  std::string attempt;
  bool batch = false;
  bool json = false;
};

struct ExportArguments {
  CommonArguments common;
  std::string language;
};

struct CompareArguments {
  CommonArguments common;
  std::vector<std::string> strategies;
  std::vector<std::string> orders;
  std::vector<std::string> givens;
  bool all = false;
  int runs = 5;
  std::uint64_t seed = 1;
  int trace = 0;
  bool json = false;
  bool csv = false;
  std::string chart;
};

struct GenerateArguments {
  CommonArguments common;
  Recipe recipe;  // But for its rules, and its words, which are still in their file.
  std::optional<std::string> words_file;
  bool json = false;
  bool grade = false;
  bool proof = false;
  std::string output;
  bool resume = false;
  bool force = false;
  std::string words_from;
};

struct JoinArguments {
  CommonArguments common;  // None of its options is offered.
  std::vector<std::string> parts;
};

struct WorksheetArguments {
  CommonArguments common;
  std::string title;
  std::string paper = "a4";
  bool worked = false;
  std::string phrase;
};

// The text for --help or --version.
struct PrintText {
  std::string text;
};

using Command = std::variant<PrintText, SolveArguments, ExplainArguments, HintArguments,
                             CheckArguments, CompareArguments, ExportArguments, GenerateArguments,
                             JoinArguments, WorksheetArguments>;

// Takes the arguments after the program's name. Throws InputError.
Command parse_arguments(std::vector<std::string> arguments);

}  // namespace sendmore::cli
