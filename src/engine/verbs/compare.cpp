#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"

namespace sendmore::engine {
namespace {

// The text has known digits such as "M=1,O=0", or is "auto" for those that a leading column proves.
void add_givens(const std::string& typed, Compared& reply) try {
  const model::Puzzle& puzzle = model_of(reply.puzzle);
  std::vector<comparing::Given>& givens = reply.comparison.options.givens;
  if (typed != "auto") {
    for (const auto [symbol, digit] : reading::read_entries(puzzle, typed))
      givens.push_back({symbol, digit});
    return;
  }
  const std::vector<comparing::Given> proved = comparing::givens_from_leading_column(puzzle);
  givens.insert(givens.end(), proved.begin(), proved.end());
  if (proved.empty())
    reply.notes.push_back(
        {.message = Message::option("given") + ": a leading column alone proves no digit here"});
} catch (const InputError& error) {
  throw about(Message::option("given"), error);
}

Json row_json(const model::Puzzle& puzzle, const comparing::Row& row) {
  const auto figure = [&](double value) { return row.refusal.empty() ? Json(value) : Json(); };
  constexpr double exact_up_to = 0x1p53;
  Json object;
  object["strategy"] = row.strategy;
  object["order"] = row.order;
  object["given"] = row.given;
  object["states_mean"] = figure(row.states.mean);
  object["states_stdev"] = figure(row.states.deviation);
  object["seconds_mean"] = figure(row.seconds.mean);
  object["seconds_stdev"] = figure(row.seconds.deviation);
  object["worst_case"] = row.worst_case < exact_up_to
                             ? Json(static_cast<std::uint64_t>(row.worst_case))
                             : Json(row.worst_case);
  object["runs"] = row.runs;
  object["solutions"] = row.solutions;
  object["stopped"] = row.stopped;
  object["heuristic"] = row.heuristic;
  if (!row.refusal.empty()) object["refused"] = row.refusal;
  for (const int symbol : row.letters) object["letters"].push_back(puzzle.symbols[symbol].name);
  for (const textbook::Event& event : row.trace) {
    Json& entry = object["trace"].emplace_back();
    entry["depth"] = event.depth;
    entry["text"] = showing::describe_event(puzzle, event);
  }
  return object;
}

std::string compared_json(const model::Puzzle& puzzle, const Compared& reply) {
  Json object;
  object["puzzle"] = reply.puzzle.text();
  object["find_all"] = reply.comparison.options.find_all;
  object["seed"] = reply.comparison.options.seed;
  object["rows"] = Json::array();
  for (const comparing::Row& row : reply.comparison.rows)
    object["rows"].push_back(row_json(puzzle, row));
  return object.dump() + "\n";
}

std::string compared_page(const model::Puzzle& puzzle, const Compared& reply, const Style& style) {
  // A browser's clock ticks only this often.
  constexpr double tick = 1e-4;
  Json view;
  view["table"] = Json::array();
  for (const comparing::Row& row : reply.comparison.rows) {
    const showing::Figures figures = showing::figures_of(puzzle, row, tick);
    Json& cells = view["table"].emplace_back();
    cells["strategy"] = row.strategy;
    cells["order"] = figures.order;
    cells["given"] = row.given;
    cells["refusal"] = row.refusal;
    cells["letters"] = figures.letters;
    cells["states"] =
        figures.states + (row.states.deviation > 0 ? " " + figures.states_spread : "");
    cells["worstCase"] = figures.worst_case;
    cells["time"] = figures.time;
    cells["stopped"] = figures.stopped;
    cells["meanStates"] = row.refusal.empty() ? row.states.mean : 0;
  }
  view["caption"] = showing::describe_runs(reply.comparison);
  view["chart"] = showing::comparison_svg(puzzle, reply.comparison, tick);
  view["notes"] = texts_of(reply.notes, style.wording);
  return view.dump();
}

std::string compared_in(const Compared& reply, Form form, const Style& style) {
  const model::Puzzle& puzzle = model_of(reply.puzzle);
  switch (form) {
    case Form::json: return compared_json(puzzle, reply);
    case Form::page: return compared_page(puzzle, reply, style);
    case Form::csv: return showing::comparison_csv(reply.comparison);
    case Form::svg: return showing::comparison_svg(puzzle, reply.comparison);
    default: return showing::comparison_text(puzzle, reply.comparison, style);
  }
}

}  // namespace

Compared compare(const Puzzle& puzzle, const CompareRequest& request, const Session& session) {
  Compared reply{puzzle, {}, {}};
  comparing::Options& options = reply.comparison.options;
  options = {.strategies = request.strategies,
             .orders = request.orders,
             .find_all = request.all,
             .runs = request.runs,
             .seed = request.seed,
             .trace = request.trace,
             .cancel = session.budget.cancel()};
  options.row_seconds = request.common.timeout.value_or(options.row_seconds);
  for (const std::string& typed : request.givens) add_givens(typed, reply);

  comparing::Options followed = options;
  followed.progress = [&](double done, const std::string& row,
                          std::span<const comparing::Row> finished) {
    session.progress({done, row, [&](Form form, const Style& style) {
                        reply.comparison.rows.assign(finished.begin(), finished.end());
                        return compared_in(reply, form, style);
                      }});
  };
  reply.comparison.rows = comparing::compare(model_of(puzzle), followed).rows;
  reply.timed_out = request.common.timeout &&
                    std::ranges::any_of(reply.comparison.rows, &comparing::Row::stopped);
  return reply;
}

Written write(const Compared& reply, Form form, const Style& style, const Write& out) {
  out(compared_in(reply, form, style));
  std::vector<model::Note> notes = reply.notes;
  const std::vector<model::Note>& on_puzzle = model_of(reply.puzzle).notes;
  if (form != Form::text) notes.insert(notes.end(), on_puzzle.begin(), on_puzzle.end());
  return {reply.timed_out ? Status::incomplete : Status::done, texts_of(notes, style.wording)};
}

}  // namespace sendmore::engine
