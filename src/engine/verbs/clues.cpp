#include "creating/clues.hpp"

#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "showing/phrases.hpp"

namespace sendmore::engine {

Clued clues(const Puzzle& puzzle, const CluesRequest& request, const Session& session) {
  constexpr std::uint64_t most_listed = 100'000;
  const std::uint64_t limit = std::clamp<std::uint64_t>(
      request.limit.value_or(request.all ? most_listed : 1), 1, most_listed);
  Clued reply{puzzle};
  const model::Puzzle& model = model_of(puzzle);
  const creating::ClueSearch search = creating::find_clues(
      model, session.budget, request.common.threads, [&](const std::string& line, int givens) {
        reply.givens = givens;
        reply.lines.push_back(line);
        return reply.lines.size() < limit;
      });
  if (search == creating::ClueSearch::cut_short) reply.status = Status::incomplete;
  if (search == creating::ClueSearch::no_solution) {
    reply.status = Status::no_solution;
    reply.remark = "The puzzle has no solution, so no givens can help.";
  } else if (reply.status == Status::done && reply.lines.empty()) {
    reply.status = Status::no_solution;
    reply.remark = "No givens that can be written leave just one solution.";
  } else if (reply.status == Status::done && reply.givens == 0) {
    reply.remark = "The puzzle has one solution as it stands.";
  }
  model::Puzzle by_switches = model;
  by_switches.rules = request.common.rules;
  if (!reply.lines.empty() &&
      showing::describe_rules(by_switches) != showing::describe_rules(model))
    reply.remark += (reply.remark.empty() ? "" : " ") +
                    ("The line lacks the rules of the text: " + showing::describe_rules(model));
  return reply;
}

Written write(const Clued& reply, Form form, const Style& style, const Write& out) {
  const model::Puzzle& puzzle = model_of(reply.puzzle);
  std::vector<model::Note> notes = puzzle.notes;
  if (!reply.remark.empty()) notes.push_back({model::NoteKind::rule, reply.remark});
  if (form == Form::page) {
    out("{}");
  } else if (form == Form::json) {
    Json object;
    object["puzzle"] = reply.puzzle.text();
    object["givens"] = reply.lines.empty() ? Json() : Json(reply.givens);
    object["puzzles"] = reply.lines;
    object["complete"] = reply.status != Status::incomplete;
    showing::add_notes(object, notes, style);
    out(object.dump() + "\n");
  } else {
    for (const std::string& line : reply.lines) out(line + "\n");
    return {reply.status, texts_of(notes, style.wording)};
  }
  return {reply.status};
}

}  // namespace sendmore::engine
