#include "checkpoint.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "checksum.hpp"
#include "sendmore/error.hpp"
#include "text/unicode.hpp"

namespace sendmore::cli {
namespace {

constexpr std::string_view checkpoint_format = "sendmore generate checkpoint";
constexpr int checkpoint_version = 1;

}  // namespace

void Checkpoint::add_output(std::string_view text) {
  bytes += text.size();
  checksum = extend_checksum(checksum, text);
}

Checkpoint parse_checkpoint(std::string_view text, const std::string& path) {
  try {
    const auto object = nlohmann::json::parse(text);
    // A plain conversion would also take -1, 2.5 and 1e300.
    const auto number = [&object](const char* name) {
      return object.at(name).get_ref<const nlohmann::json::number_unsigned_t&>();
    };
    if (object.at("format") == checkpoint_format) {
      if (number("version") != checkpoint_version) {
        throw InputError(fmt::format("{} has format version {}, which needs a later sendmore",
                                     text::printable(path), number("version")));
      }
      return {object.at("job"),
              {{number("place"), number("results")}, number("puzzles")},
              number("bytes"),
              static_cast<std::uint32_t>(number("checksum")),
              object.at("finished")};
    }
  } catch (const nlohmann::json::exception&) {  // NOLINT(bugprone-empty-catch): reported below
  }
  throw InputError(text::printable(path) +
                   " is damaged or is no checkpoint; delete it to start again");
}

std::string checkpoint_text(const Checkpoint& checkpoint) {
  const nlohmann::ordered_json object = {{"format", checkpoint_format},
                                         {"version", checkpoint_version},
                                         {"job", checkpoint.job},
                                         {"place", checkpoint.position.mark.place},
                                         {"results", checkpoint.position.mark.results},
                                         {"puzzles", checkpoint.position.puzzles},
                                         {"bytes", checkpoint.bytes},
                                         {"checksum", checkpoint.checksum},
                                         {"finished", checkpoint.finished}};
  return object.dump(2) + "\n";
}

}  // namespace sendmore::cli
