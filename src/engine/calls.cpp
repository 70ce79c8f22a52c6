#include "engine/calls.hpp"

#include "creating/recipes.hpp"
#include "engine/engine.hpp"
#include "engine/generation.hpp"
#include "engine/option_json.hpp"

namespace sendmore::engine {
namespace {

Form form_called(const std::string& name) {
  // They are in the order of `Form`.
  constexpr std::array names{"text", "line", "count", "json", "markdown",
                             "html", "csv",  "svg",   "page"};
  const auto index = std::ranges::find(names, name) - names.begin();
  if (index == std::ssize(names)) throw InputError("there is no form called " + name);
  return static_cast<Form>(index);
}

Session session_of(const Call& call, const Common& common) {
  Session session{common.budget(call.cancel)};
  if (!call.news) return session;
  session.progress = [&call](const Progress& progress) {
    Json news;
    news["done"] = progress.done;
    news["doing"] = progress.doing;
    if (progress.so_far)
      news["soFar"] = showing::parse_shallow(progress.so_far(Form::page, call.style));
    call.news(news.dump());
  };
  return session;
}

template <class Request>
Request request_of(const Call& call) {
  Request request;
  set_from_json(options_of(request), call.options);
  return request;
}

template <class Reply>
Answered in_forms(const Call& call, const Reply& reply) {
  Answered answered;
  for (const std::string& name : call.forms) {
    const Write append = [&form = answered.forms[name]](std::string_view piece) {
      form += piece;
      return true;
    };
    answered.status = write(reply, form_called(name), call.style, append).status;
  }
  return answered;
}

template <class Reply, class Request>
Answered answer_with(Reply (*verb)(const Puzzle&, const Request&, const Session&),
                     const Call& call) {
  const auto request = request_of<Request>(call);
  const Session session = session_of(call, request.common);
  // Reading counts towards the time, but is not cut short, since a reply needs its puzzle.
  const Puzzle puzzle =
      read_puzzle(call.puzzle, request.common.rules, Budget(std::nullopt, call.cancel));
  return in_forms(call, verb(puzzle, request, session));
}

template <class Reply, class Request>
Answered answer_with(Reply (*verb)(const Request&, const Session&), const Call& call) {
  auto request = request_of<Request>(call);
  // Such a verb reads the text for itself, under more than one set of rules.
  if constexpr (requires { request.puzzle; }) request.puzzle = call.puzzle;
  return in_forms(call, verb(request, session_of(call, request.common)));
}

// The puzzles go out as news, and the reply only counts them.
Answered answer_generate(const Call& call) {
  const Generation generation(request_of<GenerateRequest>(call));
  const auto tell = [&](const char* name, const std::string& value) {
    if (call.news) call.news(std::string("{\"") + name + "\":" + value + "}");
    return true;
  };
  tell("leftOut", Json(generation.left_out()).dump());
  Position position;
  const auto in_terms = [&](const Message& message) {
    return Json(message.text(call.style.wording)).dump();
  };
  const Status status =
      generation.run({.form = Form::json,
                      .take = [&](const std::string& puzzle) { return tell("made", puzzle); },
                      .notice = [&](const Message& notice) { tell("notice", in_terms(notice)); }},
                     session_of(call, generation.request().common), position);
  return {status,
          {{"json", "{\"puzzles\":" + std::to_string(position.puzzles) + ",\"advice\":" +
                        in_terms(creating::advice_on(generation.request().recipe)) + "}"}}};
}

template <class Request>
Json described_options() {
  Request usual;
  Json all = Json::object();
  for (const Option& option : options_of(usual)) {
    Json& entry = all[std::string(option.name)];
    entry["usual"] = value_of(option);
    entry["help"] = option.help;
    if (option.choices != nullptr) entry["choices"] = option.choices();
  }
  return all;
}

struct Verb {
  std::string_view name;
  Answered (*answer)(const Call&);
  Json (*options)();
};

template <class Request, auto verb>
constexpr Verb verb_called(std::string_view name) {
  return {name, [](const Call& call) { return answer_with(verb, call); },
          described_options<Request>};
}

constexpr std::array verbs{
    verb_called<SolveRequest, solve>("solve"),
    verb_called<BasesRequest, find_bases>("bases"),
    verb_called<ExplainRequest, explain>("explain"),
    verb_called<HintRequest, hint>("hint"),
    verb_called<CluesRequest, clues>("clues"),
    verb_called<MarkRequest, mark>("mark"),
    verb_called<TitlesRequest, titles>("titles"),
    verb_called<DrawRequest, draw>("draw"),
    verb_called<CompareRequest, compare>("compare"),
    verb_called<WorksheetRequest, worksheet>("worksheet"),
    Verb{"generate", answer_generate, described_options<GenerateRequest>},
#ifndef __EMSCRIPTEN__  // The page has no use for these, and is smaller without them.
    verb_called<CheckRequest, check>("check"),
    verb_called<CountRequest, count>("count"),
    verb_called<ExportRequest, export_program>("export"),
#endif
};

// The page fills its lists from this, and tests hold the types of other languages to it.
Answered describe_verbs() {
  Json table;
  for (const Verb& verb : verbs) table[std::string(verb.name)] = verb.options();
  return {Status::done, {{"json", table.dump()}}};
}

}  // namespace

Answered answer(const Call& call) {
  if (call.verb == "options") return describe_verbs();
  for (const Verb& verb : verbs) {
    if (verb.name == call.verb) return verb.answer(call);
  }
  throw InputError("there is no verb called " + call.verb);
}

std::string error_json(const InputError& error, const Style& style) {
  Json object;
  object["error"] = error.message().text(style.wording);
  object["line"] = error.line();
  object["column"] = error.column();
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sendmore::engine
