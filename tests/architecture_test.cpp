#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

namespace fs = std::filesystem;

// What each folder of src/ builds on. It may include those, and whatever they build on.
const std::map<std::string, std::set<std::string>>& arrows() {
  static const std::map<std::string, std::set<std::string>> table{
      {"base", {}},
      {"model", {"base"}},
      {"text", {"base"}},
      {"read", {"model", "text"}},
      {"verify", {"model"}},
      {"lower", {"model"}},
      {"kernels", {"lower"}},
      {"textbook", {"lower"}},
      {"solve", {"kernels", "textbook"}},
      {"compare", {"solve"}},
      {"proof", {"verify"}},
      {"deduce", {"lower", "proof"}},
      {"check", {"solve", "verify", "read", "deduce"}},
      {"words", {"model", "text"}},
      {"generate", {"solve", "deduce", "read", "words"}},
      {"programs", {"lower"}},
      {"render", {"compare", "check", "generate"}},
      {"api", {"render", "programs"}},
  };
  return table;
}

bool may_include(const std::string& from, const std::string& to) {
  const auto& next = arrows().at(from);
  return from == to ||
         std::ranges::any_of(next, [&](const auto& via) { return may_include(via, to); });
}

// Each file under a folder, with what stands after its `#include `s.
std::multimap<fs::path, std::string> includes(const fs::path& folder) {
  std::multimap<fs::path, std::string> found;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    std::istringstream lines(read_file(entry.path()));
    for (std::string line; std::getline(lines, line);) {
      if (line.starts_with("#include ")) found.emplace(fs::relative(entry, folder), line.substr(9));
    }
  }
  return found;
}

TEST(Architecture, IncludesFollowTheArrows) {
  const auto all = includes(SENDMORE_SOURCE_DIR "/src");
  ASSERT_GT(all.size(), 100U);
  for (const auto& [file, included] : all) {
    if (!included.starts_with('"') || included.starts_with("\"sendmore/")) continue;
    EXPECT_TRUE(may_include(*file.begin(), included.substr(1, included.find('/') - 1)))
        << file << " includes " << included;
  }
}

TEST(Architecture, TheLibraryDoesNoInputOrOutput) {
  const std::set<std::string> banned{"<iostream>", "<fstream>", "<cstdio>", "<filesystem>",
                                     "<unistd.h>"};
  for (const auto& [file, included] : includes(SENDMORE_SOURCE_DIR "/src")) {
    EXPECT_FALSE(banned.contains(included)) << file << " includes " << included;
  }
}

TEST(Architecture, PublicHeadersNeedOnlyTheStandardLibrary) {
  for (const auto& [file, included] : includes(SENDMORE_SOURCE_DIR "/include")) {
    const bool standard = included.starts_with('<') && included.find('.') == std::string::npos;
    EXPECT_TRUE(standard || included.starts_with("\"sendmore/"))
        << file << " includes " << included;
  }
}

}  // namespace
}  // namespace sendmore::testing
