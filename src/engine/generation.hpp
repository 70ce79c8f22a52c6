#pragma once

#include "creating/generator.hpp"
#include "engine/options.hpp"
#include "engine/session.hpp"

// This is the verb `generate`. Its reply is a stream of puzzles, which can be taken up again from
// any position that it has passed.
namespace sendmore::engine {

struct GenerateRequest {
  Common common{};
  Recipe recipe{};  // Its rules give way to the common ones.
  bool grade = false;
  bool proof = false;
  std::vector<std::string> saved_words{};  // They stand in for those of a theme or of the numbers.
};
Options options_of(GenerateRequest& request);

// This fills in what the request leaves to its defaults. It throws InputError, as does a
// `Generation`, if the options do not go together.
GenerateRequest with_defaults(GenerateRequest request);

using creating::ordering;
using creating::Position;

struct Stream {
  // The text has a puzzle's phrase on a second line, a line has the puzzle alone, and JSON has all.
  Form form = Form::text;
  // It gets the puzzles in order on the caller's thread, and says whether to go on.
  std::function<bool(const std::string&)> take{};
  // A puzzle that it knows is neither taken nor counted.
  std::function<bool(const std::string&)> is_known{};
  // It hears once, with what to change, if some seconds go by without a puzzle.
  std::function<void(const Message&)> notice{};
  std::vector<std::string> held{};  // A sample that goes on from a position has these puzzles.
};

class Generation {
 public:
  explicit Generation(const GenerateRequest& request);

  // This goes on from the position, which is up to date whenever the stream or the session hears.
  Status run(const Stream& stream, const Session& session, Position& position) const;

  // It has its defaults filled in, but not the text of the words.
  [[nodiscard]] const GenerateRequest& request() const { return request_; }
  [[nodiscard]] const std::vector<std::string>& words() const {
    return maker_->ingredients().words;
  }
  // With these as its `saved_words`, a later release would use the same words.
  [[nodiscard]] const std::vector<std::string>& words_to_save() const {
    const std::vector<std::string>& own = maker_->ingredients().words_to_save;
    return own.empty() ? words() : own;
  }
  // It says which words could not be used, or is empty.
  [[nodiscard]] std::string left_out() const;
  [[nodiscard]] bool finished(const Position& at) const { return maker_->finished(at); }
  [[nodiscard]] double fraction_done(const Position& at) const { return maker_->fraction_done(at); }
  // It says how many puzzles there are, and what to try if there are too few.
  [[nodiscard]] Message summary(const Position& at) const;

 private:
  GenerateRequest request_;
  bool has_source_;
  std::string possible_header_;
  std::unique_ptr<creating::Maker> maker_;
};

}  // namespace sendmore::engine
