#include "arguments.hpp"

#include <unistd.h>

#include "compare/comparison.hpp"
#include "help_texts.hpp"
#include "options.hpp"
#include "programs/programs.hpp"
#include "sendmore/sendmore.hpp"
#include "solve/strategies.hpp"
#include "terminal.hpp"
#include "text/read.hpp"
#include "text/unicode.hpp"

namespace sendmore::cli {
namespace {

void add_common(CLI::App& app, CommonArguments& common) {
  app.add_option("PUZZLE", common.puzzle, "The puzzle, or - for standard input")
      ->type_name("")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  app.add_option("-f,--file", common.file, "Read from a file")->type_name("FILE");
  add_limits_and_rules(app, common);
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

void add_worksheet(CLI::App& app, WorksheetArguments& worksheet) {
  app.description(worksheet_examples);
  app.add_option("--title", worksheet.title, "The heading of the sheet")->type_name("T");
  app.add_option("--paper", worksheet.paper, "The size of the pages (default a4)")
      ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case))
      ->type_name("SIZE");
  app.add_flag("--worked", worksheet.worked, "Add worked solutions after the key");
  app.add_option("--phrase", worksheet.phrase, "A message to decode, for puzzles that bring none")
      ->type_name("TEXT");
  add_common(app, worksheet.common);
  app.get_option("--timeout")->description("Give up after S seconds");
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
  if (take_command("generate"))
    return parse_command("sendmore generate", add_generate, std::move(arguments));
  if (take_command("worksheet"))
    return parse_command("sendmore worksheet", add_worksheet, std::move(arguments));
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
