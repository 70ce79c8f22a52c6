#pragma once

#include <CLI/CLI.hpp>
#include <charconv>

#include "arguments.hpp"
#include "core/text/unicode.hpp"
#include "sendmore/error.hpp"

// The pieces from which the commands' options are described to CLI11.
namespace sendmore::cli {

// CLI11 would read 010 as octal and wrap -1 around, so numbers are read here.
template <class Number>
Number read_number(const std::string& flag, const std::string& typed, Number least,
                   const std::string& expected) {
  Number value{};
  const char* end = typed.data() + typed.size();
  const auto [stop, error] = std::from_chars(typed.data(), end, value);
  if (error != std::errc() || stop != end || !(value >= least)) {
    throw InputError(flag + ": expected " + expected + ", found '" + text::printable(typed) + "'");
  }
  return value;
}

template <class Number, class Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target, Number least,
                        const std::string& expected, const std::string& help) {
  const auto read = [=, &target](const std::string& typed) {
    target = read_number(flag, typed, least, expected);
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

template <class Names>
std::vector<std::string> strings_of(const Names& names) {
  return {names.begin(), names.end()};
}

// Values for the shells to complete. They are not checked here: the library has better messages.
CLI::Validator suggestions(const std::vector<std::string>& values);

// An option that may be given several times, with one value each.
CLI::Option* add_list(CLI::App& app, const std::string& flag, std::vector<std::string>& values,
                      const std::string& help);
// What every command takes.
void add_limits_and_rules(CLI::App& app, CommonArguments& common);

void add_generate(CLI::App& app, GenerateArguments& generate);

}  // namespace sendmore::cli
