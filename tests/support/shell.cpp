#include "shell.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace sendmore::testing {

Scratch::Scratch() {
  std::string name = std::filesystem::temp_directory_path() / "sendmore-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void Scratch::write(const std::string& name, const std::string& content) const {
  std::ofstream(path_ / name, std::ios::binary) << content;
}

std::string read_file(const std::filesystem::path& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

Ran shell(const Scratch& folder, const std::string& script, const std::string& input) {
  const std::string programs = std::filesystem::path(SENDMORE_PROGRAM).parent_path();
  folder.write(".script", "PATH='" + programs + "':$PATH\n" + script + "\n");
  folder.write(".in", input);
  const std::string command =
      "cd '" + folder.path().string() + "' && bash .script <.in >.out 2>.err";
  const int status = std::system(command.c_str());  // NOLINT(concurrency-mt-unsafe): one thread
  return {WEXITSTATUS(status), read_file(folder.path() / ".out"),
          read_file(folder.path() / ".err")};
}

Ran shell(const std::string& script, const std::string& input) {
  return shell(Scratch(), script, input);
}

}  // namespace sendmore::testing
