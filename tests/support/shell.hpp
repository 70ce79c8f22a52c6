#pragma once

#include <filesystem>
#include <string>

namespace sendmore::testing {

// A folder that is removed with this object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, const std::string& content) const;

 private:
  std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);

struct Ran {
  int exit = 0;
  std::string out;
  std::string err;
};

// Runs a bash script with the built `sendmore` on its PATH, in `folder` or in an empty one.
Ran shell(const std::string& script, const std::string& input = {});
Ran shell(const Scratch& folder, const std::string& script, const std::string& input = {});

}  // namespace sendmore::testing
