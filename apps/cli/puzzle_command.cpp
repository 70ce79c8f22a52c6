#include "puzzle_command.hpp"

#include <unistd.h>

#include "engine/input.hpp"

namespace sendmore::cli {

std::string read_input(const std::string& path, const std::string& what,
                       const engine::Common& common,
                       const std::function<std::string(Input&)>& read) {
  Input input(path);
  if (!input.is_typed()) return read(input);
  clear_timeout();
  tell("Type or paste " + what + ", then press Ctrl-D.\n");
  std::string text = read(input);
  set_timeout(common.timeout);
  return text;
}

Exit conclude(const engine::Written& written, Output& output) {
  output.flush();
  for (const std::string& note : written.notes) tell("sendmore: " + note + "\n");
  if (written.status == engine::Status::incomplete) return Exit::timed_out;
  return written.status == engine::Status::done ? Exit::done : Exit::no_solution;
}

std::string puzzle_operand(const Operands& operands, const Rules& rules) {
  std::string text = engine::joined_puzzle(operands, rules);
  if (text.find_first_of("=<> \n") == std::string::npos && access(text.c_str(), R_OK) == 0) {
    throw InputError("expected a puzzle, found the name of a file; to read it, write -f " +
                     engine::printable(text));
  }
  return text;
}

Flags PuzzleCommand::with_file(Flags own, const engine::Options& options) {
  own.push_back({{"file", &file_, "FILE", "Read from a file"}, 'f'});
  return flags_for(std::move(own), options);
}

std::optional<std::string> PuzzleCommand::puzzle_path(const Operands& operands) const {
  if (operands.empty() || operands == Operands{"-"}) return file_.empty() ? "-" : file_;
  if (!file_.empty()) throw InputError("give a puzzle or -f FILE, not both");
  return std::nullopt;
}

std::string PuzzleCommand::puzzle_text(const Operands& operands,
                                       const engine::Common& common) const {
  set_timeout(common.timeout);
  const std::optional<std::string> path = puzzle_path(operands);
  return path ? read_input(*path, "the puzzle", common,
                           [](Input& input) { return input.read_all(); })
              : puzzle_operand(operands, common.rules);
}

Puzzle PuzzleCommand::one_puzzle(const Operands& operands, const engine::Common& common) const {
  engine::check_rules(common.rules);
  return engine::read_puzzle(puzzle_text(operands, common), common.rules);
}

std::string PuzzleCommand::take_attempt(Operands& operands) const {
  const std::size_t kept = std::min<std::size_t>(file_.empty() ? 1 : 0, operands.size());
  std::string attempt;
  for (const std::string& piece : std::span(operands).subspan(kept))
    attempt += (attempt.empty() ? "" : " ") + piece;
  operands.resize(kept);
  return attempt;
}

Exit PuzzleCommand::answer_one(const Operands& operands, const engine::Common& common,
                               Output& output, const Answer& answer) const {
  const Puzzle puzzle = one_puzzle(operands, common);
  return conclude(answer(puzzle, {start_work()}, output.writer()), output);
}

Exit PuzzleCommand::answer_lines(const Operands& operands, engine::Common& common, bool json,
                                 Output& output, const AnswerLine& answer) const {
  engine::check_rules(common.rules);
  const std::optional<std::string> path = puzzle_path(operands);
  if (!path)
    throw InputError(
        "--batch reads its lines from -f FILE or from standard input, not from an argument");
  Input input(*path);
  start_work();
  return print_batch(input, output, answer, std::exchange(common.threads, 1), json);
}

Exit PuzzleCommand::answer_puzzles(const Operands& operands, engine::Common& common, bool batch,
                                   bool json, Output& output, const Answer& answer) const {
  if (!batch) return answer_one(operands, common, output, answer);
  return answer_lines(
      operands, common, json, output, [&](std::string_view line, const engine::Write& out) {
        const engine::Session session{common.budget(&stop_flag())};
        return answer(engine::read_puzzle(line, common.rules, session.budget), session, out);
      });
}

}  // namespace sendmore::cli
