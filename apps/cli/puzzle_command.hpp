#pragma once

#include "batch.hpp"
#include "command.hpp"
#include "engine/engine.hpp"
#include "system/stopping.hpp"

namespace sendmore::cli {

using engine::Form;
using Operands = std::vector<std::string>;

// This opens the input for `read`. At a terminal it asks for `what`, and typing is not timed.
std::string read_input(const std::string& path, const std::string& what,
                       const engine::Common& common,
                       const std::function<std::string(Input&)>& read);

// This tells the notes of a reply once it has been written, and gives its exit code.
Exit conclude(const engine::Written& written, Output& output);

// It is the base of the commands that take their puzzles from arguments, a file or standard input.
class PuzzleCommand : public Command {
 protected:
  using Answer =
      std::function<engine::Written(const Puzzle&, const engine::Session&, const engine::Write&)>;

  Flags with_file(Flags own, const engine::Options& options);

  [[nodiscard]] bool has_file() const { return !file_.empty(); }
  // This gives the file of the puzzles, "-" for standard input, or nothing if the operands hold
  // one.
  [[nodiscard]] std::optional<std::string> puzzle_path(const Operands& operands) const;
  // This starts the time of the command, and reads its one puzzle.
  [[nodiscard]] Puzzle one_puzzle(const Operands& operands, const engine::Common& common) const;
  [[nodiscard]] std::string puzzle_text(const Operands& operands,
                                        const engine::Common& common) const;
  // The operands after the puzzle are an attempt, and with -f all of them are. This takes it off.
  [[nodiscard]] std::string take_attempt(Operands& operands) const;

  Exit answer_one(const Operands& operands, const engine::Common& common, Output& output,
                  const Answer& answer) const;

  // This answers the one puzzle, or a batch with a puzzle a line.
  Exit answer_puzzles(const Operands& operands, engine::Common& common, bool batch, bool json,
                      Output& output, const Answer& answer) const;

 private:
  // The threads go to the lines, so this leaves `common` with one for each line.
  Exit answer_lines(const Operands& operands, engine::Common& common, bool json, Output& output,
                    const AnswerLine& answer) const;

  std::string file_;
};

std::string puzzle_operand(const Operands& operands, const Rules& rules);

}  // namespace sendmore::cli
