// The engine's door to JavaScript. A request comes in as JSON, and JSON goes out: any number of
// {"news": …}, then one {"reply": …} or {"error": …}.

#include "engine/json_input.hpp"
#include "engine/load.hpp"
#include "requests.hpp"

extern "C" void sendmore_post(const char* json);

namespace sendmore::wasm {
namespace {

void post(const char* kind, const Json& content) {
  sendmore_post(Json{{kind, content}}.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
}

Json reply_to(const Json& request) {
  const Report report = [](const Json& news) { post("news", news); };
  const auto name = request.at("name").get<std::string>();
  if (name == "read") return read(request);
  if (name == "solve") return solve(request);
  if (name == "mark") return mark(request);
  if (name == "hint") return hint(request);
  if (name == "explain") return explain(request);
  if (name == "themes") return themes();
  if (name == "generate") return generate(request, report);
  if (name == "worksheet") return worksheet(request);
  if (name == "compare") return compare(request, report);
  throw InputError("there is no request called " + name);
}

void post_error(const InputError& error) {
  post("error", {{"message", error.what()},
                 {"line", error.line()},
                 {"column", error.column()},
                 {"excerpt", error.excerpt()}});
}

}  // namespace

model::Puzzle puzzle_of(const Json& request) {
  return load_puzzle(request.at("text").get<std::string>(), read_rules(request.at("rules"), {}));
}

}  // namespace sendmore::wasm

extern "C" void sendmore_answer(const char* request) {
  using namespace sendmore;
  try {
    wasm::post("reply", wasm::reply_to(showing::Json::parse(request)));
  } catch (const InputError& error) {
    wasm::post_error(error);
  } catch (const std::exception& error) {
    wasm::post_error(InputError(error.what()));
  }
}
