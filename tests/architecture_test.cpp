#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "engine/calls.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

namespace fs = std::filesystem;

// Each folder of src/ may include those that it builds on, and whatever they build on. A folder
// that is not named here counts as the one above it.
const std::map<std::string, std::set<std::string>>& arrows() {
  static const std::map<std::string, std::set<std::string>> table{
      {"core", {}},
      {"core/model", {"core"}},
      {"core/text", {"core"}},
      {"core/evaluator", {"core/model"}},
      {"reading", {"core/model", "core/text"}},
      {"solving/lower", {"core/model"}},
      {"solving/kernels", {"solving/lower"}},
      {"solving/textbook", {"solving/lower"}},
      {"solving", {"solving/kernels", "solving/textbook"}},
      {"solving/comparing", {"solving"}},
      {"explaining/proof", {"core/evaluator"}},
      {"explaining", {"solving", "explaining/proof"}},
      {"explaining/marking", {"reading", "explaining"}},
      {"creating/words", {"core/model", "core/text"}},
      {"creating", {"explaining", "reading", "creating/words"}},
      {"showing/programs", {"solving/lower"}},
      {"showing", {"solving/comparing", "explaining/marking"}},
      {"engine", {"showing", "showing/programs", "creating"}},
  };
  return table;
}

std::string layer_of(fs::path path) {
  while (!path.empty() && !arrows().contains(path)) path = path.parent_path();
  return path;
}

bool may_include(const std::string& from, const std::string& to) {
  const auto& next = arrows().at(from);
  return from == to ||
         std::ranges::any_of(next, [&](const auto& via) { return may_include(via, to); });
}

// This gives the text of each C++ file under a folder.
std::map<fs::path, std::string> sources_in(const fs::path& folder) {
  std::map<fs::path, std::string> found;
  for (const auto& entry : fs::recursive_directory_iterator(SENDMORE_SOURCE_DIR / folder)) {
    if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp")
      found[fs::relative(entry, SENDMORE_SOURCE_DIR / folder)] = read_file(entry.path());
  }
  EXPECT_FALSE(found.empty()) << folder;
  return found;
}

// This gives what stands between each `start` in the text and the next of the `ends`.
std::vector<std::string> words_after(const std::string& text, const std::string& start,
                                     const char* ends) {
  std::vector<std::string> words;
  for (auto at = text.find(start); at != std::string::npos; at = text.find(start, at)) {
    at += start.size();
    words.push_back(text.substr(at, text.find_first_of(ends, at) - at));
  }
  return words;
}

// This gives each file under a folder, with what stands after its `#include `s.
std::multimap<fs::path, std::string> includes(const fs::path& folder) {
  std::multimap<fs::path, std::string> found;
  for (const auto& [file, text] : sources_in(folder)) {
    for (const std::string& included : words_after(text, "\n#include ", "\n"))
      found.emplace(file, included);
    if (text.starts_with("#include ")) found.emplace(file, words_after(text, "#include ", "\n")[0]);
  }
  return found;
}

TEST(Architecture, IncludesFollowTheArrows) {
  for (const auto& [file, included] : includes("src")) {
    if (!included.starts_with('"') || included.starts_with("\"sendmore/")) continue;
    EXPECT_TRUE(may_include(layer_of(file), layer_of(included.substr(1))))
        << file << " includes " << included;
  }
}

TEST(Architecture, FrontEndsKnowOnlyTheEngineAndThePublicHeaders) {
  std::set<std::string> inner;
  for (const auto& [folder, below] : arrows()) inner.insert(fs::path(folder).filename());
  inner.erase("engine");
  for (const char* front_end : {"apps", "bindings", "tools"}) {
    for (const auto& [file, included] : includes(front_end))
      EXPECT_FALSE(inner.contains(*fs::path(included.substr(1)).begin()))
          << file << " includes " << included;
    for (const auto& [file, text] : sources_in(front_end)) {
      for (const std::string& name : inner)
        EXPECT_EQ(text.find(name + "::"), std::string::npos) << file << " names " << name;
    }
  }
}

// A file in the namespace `sendmore` itself defines something that a public header declares.
TEST(Architecture, ANamespaceHasTheNameOfAFolderOrAFileOnItsPath) {
  for (const auto& [file, text] : sources_in("src")) {
    fs::path path = file;
    path.replace_extension();
    for (const std::string& name : words_after(text, "\nnamespace sendmore::", "{")) {
      if (name == "inline core " && file.extension() == ".hpp") continue;  // It may declare ahead.
      const std::string last = name.substr(name.find_last_of(": ", name.size() - 2) + 1);
      EXPECT_TRUE(std::ranges::any_of(
          path, [&](const fs::path& part) { return part.string() + " " == last; }))
          << file << " is in " << name;
    }
  }
}

TEST(Architecture, NoMessageOfTheLibrarySpellsAFlag) {
  const auto table = nlohmann::json::parse(engine::answer({"options"}).forms["json"]);
  for (const auto& [file, text] : sources_in("src")) {
    if (file.stem() == "options") continue;
    std::istringstream lines(text);
    std::string quoted;
    for (std::string line; std::getline(lines, line);)
      quoted += line.substr(std::min(line.find('"'), line.size()));
    for (std::string name : words_after(quoted, "--", " ,.:;)\"")) {
      std::ranges::replace(name, '-', '_');
      EXPECT_TRUE(
          std::ranges::none_of(table, [&](const auto& verb) { return verb.contains(name); }))
          << file << " has --" << name;
    }
  }
}

TEST(Architecture, MessagesMentionOnlyOptionsThatExist) {
  const auto table = nlohmann::json::parse(engine::answer({"options"}).forms["json"]);
  int mentions = 0;
  for (const auto& [file, text] : sources_in("src")) {
    for (const std::string& name : words_after(text, "option(\"", "\"")) {
      EXPECT_TRUE(std::ranges::any_of(table, [&](const auto& verb) { return verb.contains(name); }))
          << file << " mentions " << name;
      ++mentions;
    }
  }
  EXPECT_GT(mentions, 20);
}

TEST(Architecture, TheLibraryDoesNoInputOrOutput) {
  const std::set<std::string> banned{"<iostream>", "<fstream>", "<cstdio>", "<filesystem>",
                                     "<unistd.h>"};
  for (const auto& [file, included] : includes("src")) {
    EXPECT_FALSE(banned.contains(included)) << file << " includes " << included;
  }
}

TEST(Architecture, PublicHeadersNeedOnlyTheStandardLibrary) {
  for (const auto& [file, included] : includes("include")) {
    const bool standard = included.starts_with('<') && included.find('.') == std::string::npos;
    EXPECT_TRUE(standard || included.starts_with("\"sendmore/"))
        << file << " includes " << included;
  }
}

}  // namespace
}  // namespace sendmore::testing
