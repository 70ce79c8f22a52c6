#include <gmock/gmock.h>

#include <map>

#include "fuzz/readers.hpp"
#include "support/shell.hpp"

namespace sendmore::testing {
namespace {

// A fault throws, and a refusal is expected of just the files that say so in their names.
TEST(FuzzCorpus, IsReadOrRefusedAsItsNamesSay) {
  const std::map<std::string, void (*)(std::string_view)> readers = {
      {"attempts", fuzz::attempts},  {"checkpoint", fuzz::checkpoint},   {"pasted", fuzz::pasted},
      {"puzzle", fuzz::puzzle},      {"puzzle_list", fuzz::puzzle_list}, {"recipe", fuzz::recipe},
      {"word_list", fuzz::word_list}};
  int files = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(SENDMORE_SOURCE_DIR "/tests/fuzz/corpus")) {
    if (entry.is_directory()) continue;
    const std::filesystem::path& path = entry.path();
    SCOPED_TRACE(path);
    EXPECT_EQ(fuzz::accepts(readers.at(path.parent_path().filename()), read_file(path)),
              !path.filename().string().starts_with("refused-"));
    ++files;
  }
  EXPECT_GT(files, 20);
}

}  // namespace
}  // namespace sendmore::testing
