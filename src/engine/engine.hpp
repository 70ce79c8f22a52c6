#pragma once

#include <map>

#include "engine/options.hpp"
#include "engine/session.hpp"
#include "explaining/marking/marks.hpp"
#include "showing/comparison.hpp"
#include "showing/explanation.hpp"

// This is the engine under every front end. A verb takes a puzzle and a request, and gives a reply.
// `options_of` names the fields of a request, and `write` puts a reply into one of its forms. All
// verbs throw InputError on bad input. Creating puzzles has generation.hpp to itself.
namespace sendmore::engine {

// At most one of these expressions is given. It takes the place of any question in the text.
struct Question {
  std::string answer{};
  std::string maximize{};
  std::string minimize{};

  [[nodiscard]] bool empty() const {
    return answer.empty() && maximize.empty() && minimize.empty();
  }
};

struct SolveRequest {
  Common common{};
  std::optional<std::uint64_t> limit{};
  Question question{};
  std::string key{};
  std::string strategy{};
  std::string phrase{};  // It is a message in digits, to be decoded.
  // Whoever wants only the count can spare the work of these.
  bool answers = true;
  bool remarks = true;  // They are the notes on other rules, and why there is no solution.
};
// The solutions have been counted. They are listed as the reply is written, in constant memory.
struct Solved {
  Puzzle puzzle;
  std::unique_ptr<const solving::Solver> solver;
  std::string key;
  bool remarks = true;
};
Options options_of(SolveRequest& request);
Solved solve(const Puzzle& puzzle, const SolveRequest& request, const Session& session);
Written write(const Solved& reply, Form form, const Style& style, const Write& out);

// This reads a text in each base of a range, and keeps the puzzles that have a solution. It passes
// over a base in which the text cannot be read, such as 5 for a written 7, unless all are so.
struct BasesRequest {
  Common common{};
  std::string puzzle{};
  std::optional<Recipe::Range> bases{};
};
struct InBases {
  std::vector<Puzzle> puzzles;
  std::optional<int> stopped_at{};  // The budget ran out in this base.
};
Options options_of(BasesRequest& request);
InBases find_bases(const BasesRequest& request, const Session& session);
Written write(const InBases& reply, Form form, const Style& style, const Write& out);

// Each puzzle has the timeout to itself. An error has the puzzle's number as its line.
struct CountRequest {
  Common common{};
  std::vector<std::string> puzzles{};
};
struct Counted {
  std::vector<std::string> counts;  // They are in decimal, or empty where the time ran out.
};
Options options_of(CountRequest& request);
Counted count(const CountRequest& request, const Session& session);
Written write(const Counted& reply, Form form, const Style& style, const Write& out);

struct ExplainRequest {
  Common common{};
  std::string answer{};  // The proof stops once this expression is settled.
};
using showing::Explained;
Options options_of(ExplainRequest& request);
Explained explain(const Puzzle& puzzle, const ExplainRequest& request, const Session& session);
Written write(const Explained& reply, Form form, const Style& style, const Write& out);

// It is typed, or else has pairs of a symbol's number and a digit, in the order of their entry.
struct Attempt {
  std::string text{};
  std::vector<std::array<int, 2>> entries{};
};

struct HintRequest {
  Common common{};
  Attempt attempt{};
  int strength = 3;
  std::string carries{};
};
struct Hinted {
  Puzzle puzzle;
  std::vector<reading::Entry> attempt;
  marking::Hint hint;
  int strength = 3;
};
Options options_of(HintRequest& request);
Hinted hint(const Puzzle& puzzle, const HintRequest& request, const Session& session);
Written write(const Hinted& reply, Form form, const Style& style, const Write& out);

struct CheckRequest {
  Common common{};
  Attempt attempt{};
  // An attempt in words is the message that has these digits, or the keyword in this order.
  std::string phrase{};
  std::string key{};
};
struct Checked {
  Puzzle puzzle;
  std::vector<reading::Entry> attempt;
  marking::Judgement judgement;
};
std::string name_of(marking::Outcome outcome);
Options options_of(CheckRequest& request);
Checked check(const Puzzle& puzzle, const CheckRequest& request, const Session& session);
Written write(const Checked& reply, Form form, const Style& style, const Write& out);

// This finds the fewest givens that leave a puzzle one solution.
struct CluesRequest {
  Common common{};
  bool all = false;
  std::optional<std::uint64_t> limit{};
};
struct Clued {
  Puzzle puzzle;
  std::vector<std::string> lines{};  // Each is the puzzle with one set of givens.
  int givens = 0;
  Status status = Status::done;
  std::string remark{};
};
Options options_of(CluesRequest& request);
Clued clues(const Puzzle& puzzle, const CluesRequest& request, const Session& session);
Written write(const Clued& reply, Form form, const Style& style, const Write& out);

// This names puzzles for a list. A text that cannot be read is its own title.
struct TitlesRequest {
  Common common{};
  std::vector<std::string> puzzles{};
};
struct Titled {
  std::vector<std::string> titles;
};
Options options_of(TitlesRequest& request);
Titled titles(const TitlesRequest& request, const Session& session);
Written write(const Titled& reply, Form form, const Style& style, const Write& out);

// This finds what is visibly wrong with an attempt, without a search, while it is being filled in.
struct MarkRequest {
  Common common{};
  Attempt attempt{};
};
struct Marked {
  marking::Marks marks;
  std::string fault;
  bool filled = false;
  bool solved = false;
  std::vector<int> conditions{};  // These relations are listed apart from the arithmetic.
};
Options options_of(MarkRequest& request);
Marked mark(const Puzzle& puzzle, const MarkRequest& request, const Session& session);
Written write(const Marked& reply, Form form, const Style& style, const Write& out);

// This sets a puzzle out, beside the solution that has these digits if there are any.
struct DrawRequest {
  Common common{};
  std::vector<int> letters{};
  std::vector<int> blanks{};
};
struct Drawn {
  Puzzle puzzle;
  Assignment solution;
};
Options options_of(DrawRequest& request);
Drawn draw(const Puzzle& puzzle, const DrawRequest& request, const Session& session);
Written write(const Drawn& reply, Form form, const Style& style, const Write& out);

// Each row has the timeout to itself.
struct CompareRequest {
  Common common{};
  std::vector<std::string> strategies{};
  std::vector<std::string> orders{};
  std::vector<std::string> givens{};
  bool all = false;
  int runs = 5;
  std::uint64_t seed = 1;
  int trace = 0;
};
struct Compared {
  Puzzle puzzle;
  comparing::Comparison comparison;
  std::vector<model::Note> notes;  // They are about the request.
  bool timed_out = false;
};
Options options_of(CompareRequest& request);
Compared compare(const Puzzle& puzzle, const CompareRequest& request, const Session& session);
Written write(const Compared& reply, Form form, const Style& style, const Write& out);

struct ExportRequest {
  Common common{};
  std::string language{};
};
struct Exported {
  Puzzle puzzle;
  std::string program;
};
Options options_of(ExportRequest& request);
Exported export_program(const Puzzle& puzzle, const ExportRequest& request, const Session& session);
Written write(const Exported& reply, Form form, const Style& style, const Write& out);

// The puzzles are the output of `generate`, as text or JSON lines, or else one drawing. An error
// has the line of the puzzle at fault.
struct WorksheetRequest {
  static constexpr int most_puzzles = 1000;
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;

  Common common{};
  std::string puzzles{};
  std::string title{};
  std::string paper = "a4";
  bool worked = false;
  std::string phrase{};
  std::string key{};
  bool points = false;
  bool decode_table = false;
};
struct Sheet {
  std::optional<std::string> html{};            // There is none if the budget ran out.
  std::map<int, std::vector<Message>> notes{};  // They stand under the line of their puzzle.
};
Options options_of(WorksheetRequest& request);
Sheet worksheet(const WorksheetRequest& request, const Session& session);
Written write(const Sheet& reply, Form form, const Style& style, const Write& out);

// This gives a form of any reply as one string.
template <class Reply>
std::string written(const Reply& reply, Form form, const Style& style = {}) {
  std::string whole;
  write(reply, form, style, [&whole](std::string_view piece) {
    whole += piece;
    return true;
  });
  return whole;
}

}  // namespace sendmore::engine
