#include "core/model/spelling.hpp"
#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "engine/verbs/board.hpp"
#include "showing/answers.hpp"
#include "showing/phrases.hpp"
#include "showing/solutions.hpp"
#include "solving/strategies.hpp"

namespace sendmore::engine {
namespace {

// The object is written in pieces: the count may not fit any number type of the JSON library, and
// the solutions may not fit in memory.
bool write_solved_json(const Solved& reply, const Style& style, const Write& out) {
  const solving::Solver& solver = *reply.solver;
  const model::Puzzle& puzzle = solver.puzzle();
  const std::string_view key = showing::key_in_force(solver, reply.key);
  out(R"({"puzzle":)" + Json(spell(puzzle)).dump() + R"(,"count":)" + solver.count().to_string() +
      R"(,"solutions":[)");
  const char* comma = "";
  const bool in_time = solver.list([&](AssignmentView digits) {
    return out(std::exchange(comma, ",") + showing::solution_json(puzzle, digits, key).dump());
  });
  const bool complete = solver.complete() && in_time;
  Json rest;
  rest["complete"] = complete;
  showing::add_answers(rest, puzzle, solver.answers());
  if (!solver.obstacle().empty()) rest["reason"] = solver.obstacle();
  showing::add_notes(rest, solver.all_notes(), style);
  for (const model::Rival& rival : puzzle.rivals)
    rest["rivals"].push_back({{"reading", rival.number}, {"name", rival.name}});
  rest["rules"] = rules_json(puzzle);
  out("]," + rest.dump().substr(1) + "\n");
  return complete;
}

bool write_solved_page(const Solved& reply, const Style& style, const Write& out) {
  constexpr std::size_t most_values = 200;
  const solving::Solver& solver = *reply.solver;
  const model::Puzzle& puzzle = solver.puzzle();
  std::vector<std::string> sentences =
      showing::answer_lines(puzzle, solver.answers(), solver.count() != 0, most_values);
  const std::string_view key = showing::key_in_force(solver, reply.key);
  std::vector<std::string> lines;
  const bool in_time = solver.list([&](AssignmentView digits) {
    if (!key.empty())
      sentences.insert(sentences.begin(), showing::describe_key(puzzle, digits, key));
    if (!puzzle.message.empty() && lines.empty())
      sentences.push_back("Message: " + showing::decoded_message(puzzle, digits));
    lines.push_back(spell_briefly(puzzle, digits));
    return true;
  });
  Json view;
  view["board"] = board_json(puzzle, style);
  view["countText"] = showing::with_commas(solver.count());
  view["sentences"] = sentences;
  view["onlyOptimal"] = solver.listable() != solver.count();
  view["lines"] = lines;
  out(view.dump());
  return solver.complete() && in_time;
}

bool write_solved(const Solved& reply, Form form, const Style& style, const Write& out) {
  switch (form) {
    case Form::json: return write_solved_json(reply, style, out);
    case Form::page: return write_solved_page(reply, style, out);
    case Form::count: return showing::write_count(*reply.solver, out);
    case Form::line: return showing::write_line(*reply.solver, reply.key, out);
    default: return showing::write_report(*reply.solver, reply.key, style, out);
  }
}

}  // namespace

Solved solve(const Puzzle& puzzle, const SolveRequest& request, const Session& session) {
  Solved reply{with_message(asking(puzzle, request.question), request.phrase), nullptr, request.key,
               request.remarks};
  const model::Puzzle& model = model_of(reply.puzzle);
  std::optional<Budget::Clock::time_point> reported_at;
  const auto report = [&](const Count& so_far) {
    constexpr std::chrono::milliseconds interval{250};
    const auto now = Budget::Clock::now();
    if (reported_at && now - *reported_at < interval) return;
    if (std::exchange(reported_at, now)) session.progress({0, showing::with_commas(so_far)});
  };
  const solving::CountListener listener = std::cref(report);
  reply.solver = std::make_unique<solving::Solver>(
      model, solving::Request{.limit = request.limit.value_or(UINT64_MAX),
                              .threads = request.common.threads,
                              .budget = session.budget,
                              .answer = request.answers,
                              .rule_notes = request.remarks,
                              .kernel = request.strategy.empty()
                                            ? nullptr
                                            : solving::kernel_for(request.strategy, model),
                              .listener = &listener});
  return reply;
}

Written write(const Solved& reply, Form form, const Style& style, const Write& out) {
  const solving::Solver& solver = *reply.solver;
  Written written{solver.count() == 0 ? Status::no_solution : Status::done};
  if (!write_solved(reply, form, style, out)) written.status = Status::incomplete;
  const bool has_notes = !solver.puzzle().notes.empty() || !solver.rule_notes().empty();
  if (has_notes && (form == Form::count || form == Form::line))
    written.notes = texts_of(solver.all_notes(), style.wording);
  if (form == Form::count && reply.remarks && !solver.obstacle().empty())
    written.notes.push_back(solver.obstacle());
  return written;
}

}  // namespace sendmore::engine
