#include "engine/option_json.hpp"
#include "engine/puzzles.hpp"
#include "engine/verbs/board.hpp"

namespace sendmore::engine {

Titled titles(const TitlesRequest& request, const Session& session) {
  Titled reply;
  for (const std::string& text : request.puzzles) {
    try {
      reply.titles.push_back(title_of(load_puzzle(text, request.common.rules, session.budget)));
    } catch (const InputError&) {
      reply.titles.push_back(text);
    }
  }
  return reply;
}

Written write(const Titled& reply, Form /*form*/, const Style& /*style*/, const Write& out) {
  Json object;
  object["titles"] = reply.titles;
  out(object.dump());
  return {};
}

}  // namespace sendmore::engine
