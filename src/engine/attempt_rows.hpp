#pragma once

#include <optional>
#include <span>

#include "engine/engine.hpp"

namespace sendmore::engine {

// A file of attempts is a spreadsheet with a header, JSON Lines, or plain rows of a puzzle and an
// attempt. Other columns and members are carried through to the marks.
class AttemptRows {
 public:
  // The header is looked for among so many lines.
  static constexpr std::size_t lines_sampled = 10;

  struct Settings {
    CheckRequest request{};
    std::string puzzle{};  // It serves the rows that have none.
    std::string column{};  // It names the attempt, if the usual names do not.
    bool json = false;
    Style style{};
  };

  // It throws InputError if a header leaves in doubt where the attempts are.
  AttemptRows(std::span<const std::string> first_lines, Settings settings);

  // So many lines are the header and what stands above it.
  [[nodiscard]] std::size_t lines_before_rows() const { return lines_before_rows_; }
  // The marks of a spreadsheet start with this.
  [[nodiscard]] std::string heading() const;
  // A row goes on in the next line if it ends inside a quoted cell.
  [[nodiscard]] bool goes_on(std::string_view row) const;

  // This writes the row's marks. It throws InputError, and `refusal` then gives what to write.
  [[nodiscard]] Written mark(std::string_view row, const Session& session, const Write& out) const;
  [[nodiscard]] std::string refusal(std::string_view row, const InputError& error) const;

 private:
  struct Row;
  bool take_header(std::string_view line, char separator);
  void read_cells(std::string_view text, Row& row) const;
  void read_members(std::string_view text, Row& row) const;
  [[nodiscard]] Row read(std::string_view text) const;
  [[nodiscard]] std::string as_cells(const Row& row, const std::string& outcome,
                                     const std::string& reason) const;

  Settings settings_;
  std::vector<std::string> header_;
  char separator_ = ',';
  std::size_t lines_before_rows_ = 0;
  std::optional<std::size_t> puzzle_column_;
  std::size_t attempt_column_ = 0;
};

}  // namespace sendmore::engine
