// This is the engine's door to JavaScript. JSON goes out: any number of {"news": …}, and then one
// {"reply": …, "view": …} or {"error": …}. web/src/engine/protocol.ts has their shapes.
#include <nlohmann/json.hpp>

#include "engine/batch.hpp"
#include "engine/calls.hpp"

extern "C" void sendmore_post(const char* json);

namespace sendmore::wasm {
namespace {

using Json = nlohmann::ordered_json;

void post(const std::string& members) { sendmore_post(("{" + members + "}").c_str()); }

void post_error(const InputError& error, const engine::Style& style) {
  Json fault;
  fault["message"] = error.message().text(style.wording);
  fault["line"] = error.line();
  fault["column"] = error.column();
  fault["excerpt"] = error.excerpt();
  post("\"error\":" + fault.dump(-1, ' ', false, Json::error_handler_t::replace));
}

// The envelope has the verb, the puzzle, the options, the forms, and the page's terms for options.
void answer(const char* envelope) {
  engine::Call call;
  try {
    Json asked = Json::parse(envelope);
    asked["options"]["threads"] = 1;  // WebAssembly has no more.
    call = {asked.at("verb"), asked.at("puzzle"), asked.at("options").dump(), asked.at("forms")};
    call.style.wording = [terms = asked.at("terms")](const std::string& option) {
      return terms.value(option, option);
    };
    call.news = [](const std::string& news) { post("\"news\":" + news); };
    engine::Answered answered = engine::answer(call);
    answered.forms.try_emplace("page", "{}");
    post("\"reply\":" + answered.forms["json"] + ",\"view\":" + answered.forms["page"]);
  } catch (const std::exception&) {
    post_error(engine::caught_error(), call.style);
  }
}

}  // namespace
}  // namespace sendmore::wasm

extern "C" void sendmore_answer(const char* envelope) { sendmore::wasm::answer(envelope); }
