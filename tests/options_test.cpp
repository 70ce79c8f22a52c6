// These test the one table of options, and what is made from it or held to it.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/calls.hpp"
#include "engine/engine.hpp"
#include "engine/generation.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

nlohmann::json options_by_verb() {
  return nlohmann::json::parse(engine::answer({"options"}).forms["json"]);
}

std::string call_refusal(const engine::Call& call) try {
  engine::answer(call);
  return "accepted";
} catch (const InputError& error) {
  return error.what();
}

TEST(Options, AreTheSameFromTextAndFromJson) {
  const std::map<std::string_view, std::string> typed{
      {"base", "12"},      {"lone_zero", ""},
      {"digits", "3,1"},   {"blank", "X"},
      {"form", "product"}, {"addends", "2..4"},
      {"with", "a,b"},     {"size", "4x3"},
      {"shard", "2/8"},    {"seed", "18446744073709551615"},
      {"timeout", "0.5"}};
  engine::GenerateRequest from_text;
  engine::GenerateRequest from_json;
  const engine::Options by_text = options_of(from_text);
  const engine::Options by_json = options_of(from_json);
  set_from_json(by_json, R"({"base": 12, "lone_zero": false, "digits": [3, 1], "blank": "X",
    "form": "Product", "addends": [2, 4], "with": ["a", "b"], "size": [4, 3], "shard": [2, 8],
    "seed": 18446744073709551615, "timeout": 0.5, "limit": null})");
  for (std::size_t i = 0; i < by_text.size(); ++i) {
    const auto given = typed.find(by_text[i].name);
    if (given != typed.end()) {
      set_from_text(by_text[i], given->second);
      EXPECT_EQ(text_of(by_text[i]), given->second.empty() ? "false" : given->second);
    }
    EXPECT_EQ(text_of(by_text[i]), text_of(by_json[i])) << by_text[i].name;
  }
  EXPECT_TRUE(from_json.common.rules.base_given);
  EXPECT_EQ(from_text.recipe.shards, 8);
}

TEST(Options, BadJsonIsRefusedByName) {
  EXPECT_EQ(call_refusal({"solve", "A=1", R"({"limt": 1})"}), "there is no option called 'limt'");
  EXPECT_THAT(call_refusal({"solve", "A=1", R"({"limit": -1})"}),
              HasSubstr("`limit`: expected a whole"));
  EXPECT_THAT(call_refusal({"solve", "A=1", R"({"key": "2-3"})"}),
              HasSubstr("`key`: expected one of 0-9,"));
  EXPECT_THAT(call_refusal({"hint", "A=1", R"({"strength": 4})"}),
              HasSubstr("one of 1, 2, 3, found '4'"));
  EXPECT_THAT(call_refusal({"mark", "A=1", R"({"entries": [[1, 1]]})"}),
              HasSubstr("do not belong"));
  EXPECT_EQ(call_refusal({"solve", "A=1", std::string(100'000, '[') + std::string(100'000, ']')}),
            "expected a JSON object");
}

TEST(Options, TheRulesThatAreWrittenCanBeGivenBack) {
  const std::string given = R"({"blank": "X", "plain": true, "base": 8, "lone_zero": false})";
  const std::string first = engine::answer({"solve", "AX + A = 20", given}).forms["json"];
  const nlohmann::json rules = nlohmann::json::parse(first)["rules"];
  EXPECT_EQ(rules["blank"], "X");
  EXPECT_EQ(rules["plain"], true);
  EXPECT_EQ(engine::answer({"solve", "AX + A = 20", rules.dump()}).forms["json"], first);
}

TEST(Options, EachFrontEndWordsThemInItsOwnTerms) {
  const engine::Style style{.wording = [](const std::string& name) { return "<" + name + ">"; }};
  EXPECT_THAT(engine::answer({.verb = "solve", .puzzle = "AB=B", .style = style}).forms["json"],
              HasSubstr("(<leading_zeros>)"));
  EXPECT_THAT(shell("sendmore generate --theme greek --max 5").err,
              HasSubstr("--max needs --numbers"));
  // What the user typed is never taken for an option.
  EXPECT_THAT(shell("sendmore generate --theme greek --total '`max` --max'").err,
              HasSubstr("--total: expected one word of letters, found '`max` --max'"));
  try {
    engine::Generation({.recipe = {.theme = "greek", .max = 5}}).left_out().clear();
    ADD_FAILURE();
  } catch (const InputError& error) {
    EXPECT_THAT(error.message().parts(),
                ElementsAre(Message::Part{"max", true}, Message::Part{" needs "},
                            Message::Part{"numbers", true}));
  }
}

TEST(Options, FlagsAreReadInEverySpelling) {
  EXPECT_EQ(shell(R"(
    echo TWO+TWO=FOUR > p
    sendmore --count --base=8 -fp; sendmore -f p --base 8 --count
    sendmore --count -- TWO+TWO=FOUR; sendmore --count A -5 = 1
    sendmore --limit 0 --answer -A A=1 | tail -1)")
                .out,
            "5\n5\n7\n1\n-A = -1 (the answer is unique)\n");
  const std::vector<std::pair<std::string, std::string>> refused{
      {"--lim 1", "there is no option --lim"},
      {"-x", "there is no option -x"},
      {"--limit", "--limit needs a value"},
      {"--json=1", "--json takes no value"},
      {"--answer A --maximize A", "--maximize does not go with --answer"},
      {"--base 010x", "--base: expected a number, or a range such as 2..4, found '010x'"},
      {"--digits 5-2", "--digits: expected digits"}};
  for (const auto& [flags, why] : refused) {
    const Ran ran = shell("sendmore A=1 " + flags);
    EXPECT_EQ(ran.exit, 2) << flags;
    EXPECT_THAT(ran.err, HasSubstr(why));
  }
  EXPECT_THAT(shell("sendmore export A=1").err, HasSubstr("--to is required"));
  EXPECT_THAT(shell("sendmore generate --resume").err, HasSubstr("--resume needs --output"));
}

TEST(Options, TheManualMentionsEveryFlag) {
  EXPECT_EQ(shell(R"(
    for verb in solve explain hint check generate clues worksheet compare export; do sendmore $verb --help; done |
      grep -oE '^  (-., )?--[a-z-]+' | grep -oE -- '--.*' | sort -u > flags
    test $(wc -l < flags) -gt 50 || echo few
    for flag in $(cat flags); do cat )" SENDMORE_SOURCE_DIR
                  R"(/docs/*.md | grep -qE -- "$flag\b" || echo $flag; done)")
                .out,
            "");
}

// This gives the type of each field of an interface in protocol.ts.
std::map<std::string, std::string> page_fields(const std::string& interface) {
  const std::string all = read_file(SENDMORE_SOURCE_DIR "/web/src/engine/protocol.ts");
  const std::size_t start = all.find("{\n", all.find("export interface " + interface + " ")) + 2;
  std::istringstream lines(all.substr(start, all.find("\n}", start) - start));
  std::map<std::string, std::string> fields;
  for (std::string name, type; lines >> name >> type;)
    fields[name.substr(0, name.find_first_of("?:"))] = type.substr(0, type.size() - 1);
  return fields;
}

TEST(Options, ThePageAsksOnlyForWhatTheEngineTakes) {
  const std::map<std::string, std::string> samples{{"string", R"("")"}, {"number", "1"},
                                                   {"boolean", "true"}, {"string[]", "[]"},
                                                   {"number[]", "[1]"}, {"Range", "[1, 2]"}};
  const auto hold = [&](const std::string& interface, auto request) {
    const auto fields = page_fields(interface);
    EXPECT_GE(fields.size(), 3U) << interface;
    for (const auto& [name, type] : fields) {
      engine::Options options = engine::options_of(request);
      for (engine::Option& option : options) option.choices = nullptr;
      EXPECT_NO_THROW(set_from_json(options, "{\"" + name + "\":" + samples.at(type) + "}"))
          << interface << "." << name;
    }
  };
  hold("Rules", Rules());
  hold("SolveOptions", engine::SolveRequest());
  hold("Recipe", engine::GenerateRequest());
  hold("Sheet", engine::WorksheetRequest());
  hold("CompareOptions", engine::CompareRequest());
}

TEST(Options, ThePageOffersEveryRule) {
  const std::string switches = read_file(SENDMORE_SOURCE_DIR "/web/src/state/rules.ts");
  Rules rules;
  for (const engine::Option& option : engine::options_of(rules)) {
    const std::string name(option.name);
    EXPECT_TRUE(option.is_switch() ? switches.find("field: \"" + name + "\"") != std::string::npos
                                   : page_fields("Rules").contains(name))
        << name;
  }
  EXPECT_EQ(options_by_verb()["generate"]["theme"]["choices"][0], "animals");
}

}  // namespace
}  // namespace sendmore::testing
