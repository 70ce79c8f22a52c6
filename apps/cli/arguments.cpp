#include "arguments.hpp"

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "compare/comparison.hpp"
#include "help_texts.hpp"
#include "programs/programs.hpp"
#include "sendmore/sendmore.hpp"
#include "solve/strategies.hpp"
#include "terminal.hpp"
#include "text/read.hpp"
#include "text/unicode.hpp"

namespace sendmore::cli {
namespace {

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

// "2,3,4" or "1-9", or a mix.
std::vector<int> read_digits(const std::string& typed) {
  const auto digit = [](const std::string& piece) {
    return read_number("--digits", CLI::detail::trim_copy(piece), 0, "digits such as 2,3,4 or 1-9");
  };
  std::vector<int> digits;
  for (const std::string& item : CLI::detail::split(typed, ',')) {
    const std::size_t dash = item.find('-');
    const int first = digit(item.substr(0, dash));
    const int last = dash == std::string::npos ? first : digit(item.substr(dash + 1));
    if (last < first) throw InputError("--digits: expected a rising range such as 1-9");
    digits.push_back(last);
    for (int value = first; value < std::min(last, max_base); ++value) digits.push_back(value);
  }
  return digits;
}

void add_rules(CLI::App& app, Rules& rules) {
  app.option_defaults()->group("Rules");
  add_number(app, "--base", rules.base, 0, "a base from 2 to 36", "The base, 2 to 36 (default 10)");
  app.add_flag("--repeat-digits", rules.repeat_digits, "Two letters may share a digit");
  app.add_flag("--leading-zeros", rules.leading_zeros, "A word may start with 0");
  app.add_flag_callback(
      "--no-lone-zero", [&rules] { rules.lone_zero = false; }, "A one-letter word may not be 0");
  app.add_option_function<std::string>(
         "--digits", [&rules](const std::string& typed) { rules.digits = read_digits(typed); },
         "The digits allowed, such as 2,3,4,6,8 or 1-9")
      ->type_name("LIST");
  app.add_flag("--digits-as-letters", rules.digits_as_letters, "A written digit is an unknown too");
  app.add_flag("--case-sensitive", rules.case_sensitive, "a and A are two letters");
  app.add_option("--blank", rules.blank, "X marks a blank, as ? and # do")->type_name("X");
  app.add_flag("--blanks-differ", rules.blanks_differ, "A blank may not equal a letter");
  app.add_flag("--plain", rules.plain, "Read one line as arithmetic, never as a long form");
}

void add_common(CLI::App& app, CommonArguments& common) {
  app.add_option("PUZZLE", common.puzzle, "The puzzle, or - for standard input")
      ->type_name("")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  app.add_option("-f,--file", common.file, "Read from a file")->type_name("FILE");
  add_number(app, "--timeout", common.timeout, 1e-9, "a positive number of seconds",
             "Stop after S seconds (on each line or row, if there are several)")
      ->type_name("S");
  add_number(app, "--threads", common.threads, 0, "a number of threads",
             "Use at most N threads (default: all cores)");
  add_rules(app, common.rules);
}

void add_solve(CLI::App& app, SolveArguments& solve) {
  app.description(solve_examples);
  app.add_flag("--count", solve.count, "Print only the number of solutions");
  add_number(app, "--limit", solve.limit, std::uint64_t{0}, "a number of solutions",
             "List at most N solutions; all are still counted");
  app.add_flag("--json", solve.json, "Print JSON, one object a puzzle");
  app.add_flag("--batch", solve.batch, "Read a puzzle a line, print a result a line");
  auto* answer =
      app.add_option("--answer", solve.answer, "List the different values of an expression")
          ->type_name("E");
  auto* maximize =
      app.add_option("--maximize", solve.maximize, "Find the greatest value of an expression")
          ->type_name("E")
          ->excludes(answer);
  app.add_option("--minimize", solve.minimize, "Find the least value of an expression")
      ->type_name("E")
      ->excludes(answer, maximize);
  app.add_option("--key", solve.key, "Print the letters in the order of their digits")
      ->check(CLI::IsMember({"0-9", "9-0", "1-0", "0-1"}))
      ->type_name("ORDER");
  app.add_option("--strategy", solve.strategy, "Search with a textbook strategy")
      ->check(CLI::IsMember(solving::strategy_names()))
      ->type_name("S");
  add_common(app, solve.common);
}

void add_explain(CLI::App& app, ExplainArguments& explain) {
  app.description(explain_examples);
  auto* json = app.add_flag("--json", explain.json, "Print JSON, one object a puzzle");
  app.add_flag("--markdown", explain.markdown, "Print Markdown")->excludes(json);
  app.add_flag("--batch", explain.batch, "Read a puzzle a line, print its difficulty");
  add_common(app, explain.common);
}

// The arguments after the puzzle are the attempt. With -f, all of them are.
void add_attempt(CLI::App& app, CommonArguments& common, std::string& attempt) {
  add_common(app, common);
  app.get_option("PUZZLE")->description("The puzzle, or - for standard input; then the attempt");
  app.callback([&] {
    const std::size_t pieces =
        std::min<std::size_t>(common.file.empty() ? 1 : 0, common.puzzle.size());
    for (const std::string& piece : std::span(common.puzzle).subspan(pieces))
      attempt += (attempt.empty() ? "" : " ") + piece;
    common.puzzle.resize(pieces);
  });
}

void add_hint(CLI::App& app, HintArguments& hint) {
  app.description(hint_examples);
  app.add_option("--strength", hint.strength,
                 "1: where to look; 2: and which rule; 3: and the step (default)")
      ->check(CLI::IsMember({1, 2, 3}))
      ->type_name("N");
  app.add_flag("--json", hint.json, "Print JSON");
  add_attempt(app, hint.common, hint.attempt);
}

void add_check(CLI::App& app, CheckArguments& check) {
  app.description(check_examples);
  app.add_flag("--json", check.json, "Print JSON, one object an attempt");
  app.add_flag("--batch", check.batch, "Read a puzzle and an attempt a line");
  add_attempt(app, check.common, check.attempt);
}

void add_export(CLI::App& app, ExportArguments& exported) {
  app.description(export_examples);
  app.add_option("--to", exported.language, "The language")
      ->required()
      ->transform(CLI::IsMember(programs::language_names(), CLI::ignore_case))
      ->type_name("LANG");
  add_common(app, exported.common);
}

// An option that may be given several times, with one value each.
CLI::Option* add_list(CLI::App& app, const std::string& flag, std::vector<std::string>& values,
                      const std::string& help) {
  return app.add_option(flag, values, help)
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void add_compare(CLI::App& app, CompareArguments& compare) {
  app.description(compare_examples);
  const std::vector<std::string> orders(comparing::order_names.begin(),
                                        comparing::order_names.end());
  add_list(app, "--strategy", compare.strategies, "Only these strategies")
      ->delimiter(',')
      ->check(CLI::IsMember(solving::strategy_names()))
      ->type_name("S");
  add_list(app, "--order", compare.orders, "Only these orders of letters")
      ->delimiter(',')
      ->check(CLI::IsMember(orders))
      ->type_name("O");
  add_list(app, "--given", compare.givens,
           "Also run with these digits known; auto takes them from the leading column")
      ->type_name("M=1");
  app.add_flag("--all", compare.all, "Find all solutions, not just the first");
  add_number(app, "--runs", compare.runs, 1, "a number of runs", "Runs for each row (default 5)");
  add_number(app, "--seed", compare.seed, std::uint64_t{0}, "a whole number",
             "For the random orders (default 1)");
  auto* trace = add_number(app, "--trace", compare.trace, 0, "a number of events",
                           "List each row's first N assignments, prunings and backtracks");
  auto* json = app.add_flag("--json", compare.json, "Print JSON");
  app.add_flag("--csv", compare.csv, "Print CSV")->excludes(json, trace);
  app.add_option("--chart", compare.chart, "Also write a chart in SVG")->type_name("FILE");
  add_common(app, compare.common);
}

// A puzzle such as "-A + B = C" is no option; a space in front keeps CLI11 from taking it for one.
void shield_leading_minus(std::vector<std::string>& arguments) {
  for (std::string& argument : arguments) {
    if (argument.starts_with('-') && !argument.starts_with("--") && !argument.starts_with("-f=") &&
        argument.find_first_of("=<>") != std::string::npos) {
      argument.insert(0, " ");
    }
  }
}

// Only the command in use is described to CLI11, which keeps start-up short.
template <class Arguments>
Command parse_command(const std::string& name, void (*describe)(CLI::App&, Arguments&),
                      std::vector<std::string> arguments) {
  Arguments parsed;
  CLI::App app("", name);
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", "sendmore " + std::string(version()), "Show the version");
  app.footer(exit_codes);
  app.get_formatter()->column_width(24);
  app.get_formatter()->label("Excludes", "Not with");
  describe(app, parsed);
  shield_leading_minus(arguments);
  std::ranges::reverse(arguments);
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return PrintText{app.help()};
  } catch (const CLI::CallForVersion& request) {
    return PrintText{std::string(request.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    throw InputError(text::printable(error.what()) + " (see " + name + " --help)");
  }
  text::check_rules(parsed.common.rules);
  return parsed;
}

}  // namespace

Command parse_arguments(std::vector<std::string> arguments) {
  if (arguments.empty() && is_terminal(STDIN_FILENO)) arguments = {"--help"};
  if (arguments.size() == 1 && arguments[0] == "help") arguments = {"--help"};
  const auto take_command = [&](std::string_view name) {
    const bool named = !arguments.empty() && arguments[0] == name;
    if (named) arguments.erase(arguments.begin());
    return named;
  };
  if (take_command("compare"))
    return parse_command("sendmore compare", add_compare, std::move(arguments));
  if (take_command("explain"))
    return parse_command("sendmore explain", add_explain, std::move(arguments));
  if (take_command("hint")) return parse_command("sendmore hint", add_hint, std::move(arguments));
  if (take_command("check"))
    return parse_command("sendmore check", add_check, std::move(arguments));
  if (take_command("export"))
    return parse_command("sendmore export", add_export, std::move(arguments));
  take_command("solve");
  if (arguments.size() == 1 && !arguments[0].starts_with('-')) {
    // Setting up the options would take longer than solving the puzzle.
    SolveArguments bare;
    bare.common.puzzle = std::move(arguments);
    return bare;
  }
  return parse_command("sendmore", add_solve, std::move(arguments));
}

}  // namespace sendmore::cli
