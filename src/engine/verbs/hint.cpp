#include "core/model/spelling.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::engine {
namespace {

std::string hinted_json(const Hinted& reply, const Style& style) {
  const model::Puzzle& puzzle = model_of(reply.puzzle);
  const marking::Hint& found = reply.hint;
  Json object;
  object["puzzle"] = spell(puzzle);
  object["mistake"] = found.is_mistake();
  object["message"] = showing::describe_standing(found);
  if (found.judgement.culprit != model::none) {
    const reading::Entry entry = reply.attempt[found.judgement.culprit];
    object["entry"]["name"] = puzzle.symbols[entry.symbol].name;
    object["entry"]["digit"] = entry.digit;
  }
  if (!found.where.empty()) {
    object["where"] = found.where;
    if (reply.strength > 1) object["rule"] = found.idea;
    if (reply.strength > 2) {
      object["introduction"] = found.explanation.introduction;
      object["steps"] = showing::steps_json(found.explanation);
    }
  }
  showing::add_notes(object, puzzle.notes, style);
  return object.dump() + "\n";
}

std::string hinted_page(const Hinted& reply) {
  const int culprit = reply.hint.judgement.culprit;
  Json view;
  view["culprit"] = culprit == model::none ? Json() : Json(reply.attempt[culprit].symbol);
  view["keyStep"] = reply.hint.key_step;
  view["names"] = showing::names_json(reply.hint.explanation);
  return view.dump();
}

}  // namespace

Hinted hint(const Puzzle& puzzle, const HintRequest& request, const Session& session) {
  const std::vector<reading::Entry> attempt = entries_of(puzzle, request.attempt);
  return {puzzle, attempt,
          marking::hint(model_of(puzzle), attempt, reading::read_carries(request.carries),
                        session.budget, request.common.threads),
          request.strength};
}

Written write(const Hinted& reply, Form form, const Style& style, const Write& out) {
  const marking::Hint& found = reply.hint;
  const marking::Outcome outcome = found.judgement.outcome;
  Written written{found.is_mistake() || outcome == marking::Outcome::dead_end ? Status::no_solution
                                                                              : Status::done};
  if (found.is_cut_short()) written.status = Status::incomplete;
  if (form == Form::json || form == Form::page) {
    out(form == Form::json ? hinted_json(reply, style) : hinted_page(reply));
  } else {
    out(showing::hint_text(found, reply.strength, style));
    written.notes = texts_of(model_of(reply.puzzle).notes, style.wording);
  }
  return written;
}

}  // namespace sendmore::engine
