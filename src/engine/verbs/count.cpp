#include "engine/batch.hpp"
#include "engine/engine.hpp"
#include "engine/option_json.hpp"

namespace sendmore::engine {

Counted count(const CountRequest& request, const Session& session) {
  const bool alone = request.puzzles.size() == 1;
  SolveRequest each{.common = request.common, .limit = 0, .answers = false, .remarks = false};
  if (!alone) each.common.threads = 1;
  const auto count_one = [&](std::string_view text, const Write& out) {
    const Budget budget = each.common.budget(session.budget.cancel());
    const Solved solved = solve(read_puzzle(text, each.common.rules, budget), each, {budget});
    if (solved.solver->complete()) out(solved.solver->count().to_string());
    return Written();
  };

  const Budget untimed(std::nullopt, session.budget.cancel());
  Counted reply;
  std::size_t taken = 0;
  const auto next = [&](Batch::Line& line) {
    if (taken == request.puzzles.size() || untimed.spent()) return false;
    line = {request.puzzles[taken], taken + 1};
    ++taken;
    return true;
  };
  std::string digits;
  const auto take = [&](const Batch::Answer& answer) {
    if (answer.error && answer.written.status != Status::incomplete)
      throw InputError(alone ? *answer.error : on_line(answer.line, *answer.error));
    digits += answer.output;
    if (answer.last) reply.counts.push_back(std::exchange(digits, {}));
  };
  run_batch({.next = next, .answer = count_one, .take = take}, alone ? 1 : request.common.threads);
  return reply;
}

Written write(const Counted& reply, Form /*form*/, const Style& /*style*/, const Write& out) {
  out(Json(reply.counts).dump());
  return {std::ranges::count(reply.counts, "") > 0 ? Status::incomplete : Status::done};
}

}  // namespace sendmore::engine
