#include "command_table.hpp"

#include <fmt/format.h>

#include <array>

#include "core/key_order.hpp"
#include "help_texts.hpp"
#include "sendmore/sendmore.hpp"
#include "showing/programs/programs.hpp"
#include "solving/comparing/comparison.hpp"
#include "solving/strategies.hpp"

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
      ->check(CLI::IsMember(strings_of(key_orders)))
      ->type_name("ORDER");
  app.add_option("--strategy", solve.strategy, "Search with a textbook strategy")
      ->check(CLI::IsMember(solving::strategy_names()))
      ->type_name("S");
  add_common(app, solve.common);
}

void add_explain(CLI::App& app, ExplainArguments& explain) {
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
  app.add_option("--strength", hint.strength,
                 "1: where to look; 2: and which rule; 3: and the step (default)")
      ->check(CLI::IsMember({1, 2, 3}))
      ->type_name("N");
  app.add_flag("--json", hint.json, "Print JSON");
  add_attempt(app, hint.common, hint.attempt);
}

void add_check(CLI::App& app, CheckArguments& check) {
  app.add_flag("--json", check.json, "Print JSON, one object an attempt");
  app.add_flag("--batch", check.batch, "Read a puzzle and an attempt a line");
  add_attempt(app, check.common, check.attempt);
}

void add_export(CLI::App& app, ExportArguments& exported) {
  app.add_option("--to", exported.language, "The language")
      ->required()
      ->transform(CLI::IsMember(programs::language_names(), CLI::ignore_case))
      ->type_name("LANG");
  add_common(app, exported.common);
}

void add_worksheet(CLI::App& app, WorksheetArguments& worksheet) {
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

void add_join(CLI::App& app, JoinArguments& join) {
  app.add_option("PART", join.parts, "The files of generate --shard --output, in any order")
      ->required()
      ->type_name("")
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void add_compare(CLI::App& app, CompareArguments& compare) {
  add_list(app, "--strategy", compare.strategies, "Only these strategies")
      ->delimiter(',')
      ->check(CLI::IsMember(solving::strategy_names()))
      ->type_name("S");
  add_list(app, "--order", compare.orders, "Only these orders of letters")
      ->delimiter(',')
      ->check(CLI::IsMember(strings_of(comparing::order_names)))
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

template <class Arguments, void (*Add)(CLI::App&, Arguments&)>
CommonArguments& bind_options(CLI::App& app, Command& parsed) {
  Arguments& arguments = parsed.emplace<Arguments>();
  Add(app, arguments);
  return arguments.common;
}

constexpr auto command_entries = std::to_array<CommandEntry>({
    {"solve", "Find and count the solutions; this is the default", solve_examples,
     bind_options<SolveArguments, add_solve>},
    {"explain", "Prove the solution step by step, as a person would", explain_examples,
     bind_options<ExplainArguments, add_explain>},
    {"hint", "Give the next step from a partial attempt", hint_examples,
     bind_options<HintArguments, add_hint>},
    {"check", "Mark an attempt", check_examples, bind_options<CheckArguments, add_check>},
    {"generate", "Create puzzles that have one solution", generate_examples,
     bind_options<GenerateArguments, add_generate>},
    {"join", "Put the shards of one run of generate together", join_examples,
     bind_options<JoinArguments, add_join>},
    {"worksheet", "Set puzzles out on a sheet to print, with its key", worksheet_examples,
     bind_options<WorksheetArguments, add_worksheet>},
    {"compare", "Run the textbook search strategies side by side", compare_examples,
     bind_options<CompareArguments, add_compare>},
    {"export", "Write the puzzle as a program in another language", export_examples,
     bind_options<ExportArguments, add_export>},
});

// Newer versions of CLI11 rewrap a description, which loses the columns of the examples and
// commands.
template <class Formatter>
void keep_layout(Formatter& formatter) {
  if constexpr (requires { formatter.enable_description_formatting(false); }) {
    formatter.enable_description_formatting(false);
    formatter.enable_footer_formatting(false);
  }
}

std::string list_of_commands() {
  std::string list = "\nCommands (each has its own --help):\n";
  for (const CommandEntry& command : command_entries)
    list += fmt::format("  {:<11}{}\n", command.name, command.summary);
  return list;
}

}  // namespace

std::span<const CommandEntry> command_table() { return command_entries; }

bool is_default(const CommandEntry& command) { return &command == command_entries.data(); }

CommonArguments& describe_command(const CommandEntry& command, CLI::App& app, Command& parsed) {
  app.name(is_default(command) ? "sendmore" : "sendmore " + std::string(command.name));
  app.description(std::string(command.help) + (is_default(command) ? list_of_commands() : ""));
  app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  app.set_help_flag("-h,--help", "Show this help");
  app.set_version_flag("--version", "sendmore " + std::string(version()), "Show the version");
  app.footer("Exit: " + std::string(exit_codes));
  app.get_formatter()->column_width(24);
  app.get_formatter()->label("Excludes", "Not with");
  keep_layout(*app.get_formatter());
  return command.add_options(app, parsed);
}

}  // namespace sendmore::cli
