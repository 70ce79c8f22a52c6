#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/model/note.hpp"

namespace sendmore::reading {

// A doubt is a notation that has a literal meaning and a rival one. Where several rivals would each
// give a solution, the earlier in this list is taken.
enum class Doubt : std::uint8_t {
  final_mark,
  bullet,
  trailing_comment,
  title_row,
  x_as_letter,
  glued_x,
  implied_times,
  star_as_blank,
  other_blank_marks,
  padding,
  decimal_point,
  thousands,
  decimal_comma,
  unparted_statements,
  listed_letters,
  remainder,
  mixed_number,
  coefficient,
  running_equals,
  box_as_letter,
  look_alikes,
  accents,
  shape_as_blank,
  odd_and_even,
  count,
};

using DoubtSet = std::uint32_t;

// This holds the answers for one pass over the text. The stages ask about each doubt that they
// meet. The reader then makes another pass for each, with that answer turned round.
class Doubts {
 public:
  // With `plain`, the literal meaning is taken whatever the text suggests.
  Doubts(DoubtSet turned, bool plain) : turned_(turned), plain_(plain) {}

  // These say whether to take the rival meaning. Here the literal one comes first.
  bool open(Doubt doubt) { return ask(doubt, false, true); }
  // The text suggests the rival, and the literal meaning is tried second.
  bool likely(Doubt doubt) { return ask(doubt, !plain_, true); }
  // The text shows the rival, and the literal meaning is not tried.
  bool shown(Doubt doubt) { return ask(doubt, !plain_, false); }

  // The other answer to each of these doubts deserves a pass.
  [[nodiscard]] DoubtSet met() const { return met_; }
  [[nodiscard]] bool any_rival() const { return rivals_ != 0; }
  // The name completes "Read …", and is empty for the literal reading.
  [[nodiscard]] std::string name() const;
  // The advice says how the user can remove the doubts that this pass took a rival for.
  [[nodiscard]] std::string advice() const;
  [[nodiscard]] std::string_view concerns() const;

 private:
  bool ask(Doubt doubt, bool rival_first, bool try_both);

  DoubtSet turned_;
  bool plain_;
  DoubtSet met_ = 0;
  DoubtSet rivals_ = 0;
};

}  // namespace sendmore::reading
