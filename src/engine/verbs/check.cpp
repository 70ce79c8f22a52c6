#include "core/model/spelling.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "explaining/marking/bare_answers.hpp"

namespace sendmore::engine {
namespace {

struct OutcomeRow {
  const char* name;
  const char* verdict;
  Status status;
};

// They are in the order of `marking::Outcome`.
constexpr auto outcomes = std::to_array<OutcomeRow>({
    {"right", "Right.", Status::done},
    {"unfinished", "Right so far.", Status::done},
    {"wrong", "Wrong.", Status::no_solution},
    {"dead_end", "Dead end.", Status::no_solution},
    {"undecided", "Undecided.", Status::incomplete},
});

Json culprit_json(const Checked& reply) {
  const int index = reply.judgement.culprit;
  if (index == model::none) return nullptr;
  const std::span symbols(model_of(reply.puzzle).symbols);
  const auto [symbol, digit] = reply.attempt[index];
  Json culprit;
  culprit["index"] = index;
  if (symbols[symbol].blank) {
    culprit["blank"] = std::ranges::count(symbols.first(symbol), true, &model::Symbol::blank);
  } else {
    culprit["letter"] = symbols[symbol].name;
  }
  culprit["digit"] = digit;
  return culprit;
}

std::string checked_json(const Checked& reply, const OutcomeRow& outcome, const Style& style) {
  Json object;
  object["puzzle"] = reply.puzzle.text();
  object["outcome"] = outcome.name;
  object["correct"] = reply.judgement.outcome == marking::Outcome::right;
  object["can_be_finished"] =
      outcome.status == Status::incomplete ? Json() : Json(outcome.status == Status::done);
  object["reason"] = reply.judgement.reason;
  object["culprit"] = culprit_json(reply);
  showing::add_notes(object, model_of(reply.puzzle).notes, style);
  return object.dump() + "\n";
}

}  // namespace

std::string name_of(marking::Outcome outcome) {
  return outcomes[static_cast<std::size_t>(outcome)].name;
}

Checked check(const Puzzle& puzzle, const CheckRequest& request, const Session& session) {
  const Puzzle with_phrase = with_message(puzzle, request.phrase);
  reading::Answer answer = answer_in(with_phrase, request.attempt);
  // An empty variable of a script must not pass for an attempt that is right so far.
  if (answer.empty() && !model_of(puzzle).symbols.empty())
    throw InputError("expected an attempt after the puzzle, such as S=9,E=5 or 9567+1085=10652");
  marking::Judgement judgement = marking::judge_answer(model_of(with_phrase), answer, request.key,
                                                       session.budget, request.common.threads);
  return {puzzle, std::move(answer.entries), std::move(judgement)};
}

Written write(const Checked& reply, Form form, const Style& style, const Write& out) {
  const model::Puzzle& puzzle = model_of(reply.puzzle);
  const OutcomeRow& outcome = outcomes[static_cast<std::size_t>(reply.judgement.outcome)];
  if (form == Form::json) {
    out(checked_json(reply, outcome, style));
    return {outcome.status};
  }
  const std::string coloured =
      outcome.status == Status::done ? style.good(outcome.verdict) : style.bad(outcome.verdict);
  out((form == Form::line ? spell_briefly(puzzle) + ": " + outcome.verdict : coloured) + " " +
      reply.judgement.reason + "\n");
  return {outcome.status, texts_of(puzzle.notes, style.wording)};
}

}  // namespace sendmore::engine
