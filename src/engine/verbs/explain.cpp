#include "core/model/spelling.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "engine/verbs/board.hpp"
#include "showing/html/html.hpp"
#include "solving/rule_notes.hpp"

namespace sendmore::engine {
namespace {

void list_open_solutions(const model::Puzzle& puzzle, const Budget& budget, int threads,
                         Explained& explained) {
  constexpr std::uint64_t most_listed = 20;
  constexpr Budget::Seconds most_time{2};
  const solving::Solver solver(puzzle, {.limit = most_listed,
                                        .threads = threads,
                                        .budget = budget.at_most(most_time),
                                        .answer = false});
  explained.count = solver.count();
  explained.counted = solver.complete();
  solver.list([&](AssignmentView digits) {
    explained.solutions.emplace_back(digits.begin(), digits.end());
    return true;
  });
}

// The answer is what the text is after, so this search has all the time that is left.
void search_for_answers(const model::Puzzle& puzzle, const Budget& budget, int threads,
                        Explained& explained) {
  const solving::Solver solver(puzzle, {.limit = 0, .threads = threads, .budget = budget});
  explained.answers = solver.answers();
  if (!solver.complete()) {
    explained.explanation.timed_out = true;
    return;
  }
  explained.count = solver.count();
  explained.counted = true;
}

std::string explained_json(const Explained& reply, const Style& style) {
  const explaining::Explanation& explanation = reply.explanation;
  const model::Puzzle& puzzle = explanation.puzzle;
  Json object;
  object["puzzle"] = spell(puzzle);
  object["notes"] = texts_of(puzzle.notes, style.wording);
  object["introduction"] = explanation.introduction;
  object["steps"] = showing::steps_json(explanation);
  object["verdict"] = showing::verdict_json(explanation.proof);
  object["conclusion"] = showing::describe_conclusion(reply);
  object["solutions"] = Json::array();
  for (const Assignment& digits : reply.solutions)
    object["solutions"].push_back(showing::solution_json(puzzle, digits, ""));
  object["complete"] = !explanation.timed_out;
  object["difficulty"] = showing::difficulty_json(explanation.difficulty);
  showing::add_answers(object, puzzle, reply.answers);
  return object.dump() + "\n";
}

std::string explained_page(const Explained& reply, const Style& style) {
  Json view;
  view["board"] = board_json(reply.explanation.puzzle, style);
  view["names"] = showing::names_json(reply.explanation);
  view["start"] = showing::start_json(reply.explanation);
  view["lines"] = showing::solution_lines(reply);
  view["sentences"] = showing::closing_lines(reply);
  return view.dump();
}

std::string explained_in(const Explained& reply, Form form, const Style& style) {
  switch (form) {
    case Form::json: return explained_json(reply, style);
    case Form::page: return explained_page(reply, style);
    case Form::line: return showing::explanation_line(reply);
    case Form::markdown: return showing::explanation_markdown(reply, style);
    case Form::html: return showing::styled(showing::proof_html(reply));
    default: return showing::explanation_text(reply, style);
  }
}

}  // namespace

// The proof comes first, and only then is the solver asked for any solutions that it leaves open.
Explained explain(const Puzzle& puzzle, const ExplainRequest& request, const Session& session) {
  const Puzzle asked = asking(puzzle, {request.answer});
  const model::Puzzle& model = model_of(asked);
  const Budget& budget = session.budget;
  const int threads = request.common.threads;
  Explained explained{explaining::explain(model, budget)};
  const proof::Verdict verdict = explained.explanation.proof.verdict;
  if (verdict == proof::Verdict::unique) {
    explained.count = 1;
    explained.solutions = {explained.explanation.solution};
  } else if (verdict != proof::Verdict::impossible) {
    list_open_solutions(model, budget, threads, explained);
  }
  if (explained.counted && explained.count == explained.solutions.size()) {
    explained.answers = solving::answers_from(model, explained.solutions);
  } else if (solving::asks_anything(model)) {
    search_for_answers(model, budget, threads, explained);
  }
  // The time may also run out after the proof, while the solutions are counted.
  if (!explained.counted && budget.spent()) explained.explanation.timed_out = true;
  if (explained.counted && explained.answers.complete) {
    for (model::Note& note :
         solving::find_rule_notes(model, explained.count, explained.answers, budget))
      explained.explanation.puzzle.notes.push_back(std::move(note));
  }
  return explained;
}

Written write(const Explained& reply, Form form, const Style& style, const Write& out) {
  out(explained_in(reply, form, style));
  Written written{reply.counted && reply.count == 0 ? Status::no_solution : Status::done};
  if (reply.explanation.timed_out) written.status = Status::incomplete;
  if (form == Form::line) written.notes = texts_of(reply.explanation.puzzle.notes, style.wording);
  return written;
}

}  // namespace sendmore::engine
