#include "saved_runs/checkpoint.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/input.hpp"
#include "saved_runs/checksum.hpp"
#include "sendmore/error.hpp"

namespace sendmore::cli {
namespace {

constexpr std::string_view checkpoint_format = "sendmore generate checkpoint";
constexpr int checkpoint_version = 2;

// A plain conversion would also take -1, 2.5 and 1e300.
std::uint64_t number_in(const nlohmann::json& object, const char* name) {
  return object.at(name).get_ref<const nlohmann::json::number_unsigned_t&>();
}

// This type of object lists its members by name, so the seal does not depend on their order.
std::uint32_t seal_of(nlohmann::json object) {
  object.erase("seal");
  return extend_checksum(0, object.dump());
}

// Version 1 has no seal, but all that is used of it is checked against the output and the job.
Checkpoint with_shared_fields(const nlohmann::json& object) {
  return {.job = {.options = object.at("job")},
          .ordering = "version 1",
          .position = {{number_in(object, "place"), number_in(object, "results")},
                       number_in(object, "puzzles")},
          .output = {number_in(object, "bytes"),
                     static_cast<std::uint32_t>(number_in(object, "checksum"))},
          .finished = object.at("finished")};
}

}  // namespace

void Extent::add(std::string_view text) {
  bytes += text.size();
  checksum = extend_checksum(checksum, text);
}

Checkpoint parse_checkpoint(std::string_view text, const std::string& path) {
  try {
    // Nothing lies deeper than a word, and sealing a deep object would overflow the stack.
    const auto is_shallow = [](int depth, nlohmann::json::parse_event_t, nlohmann::json&) {
      return depth <= 2;
    };
    const auto object = nlohmann::json::parse(text, is_shallow);
    const std::uint64_t version =
        object.at("format") == checkpoint_format ? number_in(object, "version") : 0;
    if (version > checkpoint_version) {
      throw InputError(fmt::format("{} has format version {}, which needs a later sendmore",
                                   engine::printable(path), version));
    }
    if (version == 1 && !object.contains("seal")) return with_shared_fields(object);
    if (version == checkpoint_version && number_in(object, "seal") == seal_of(object)) {
      Checkpoint checkpoint = with_shared_fields(object);
      checkpoint.job.words = object.at("words");
      checkpoint.ordering = object.at("ordering");
      checkpoint.kept_bytes = number_in(object, "kept_bytes");
      checkpoint.stopped = object.at("stopped");
      return checkpoint;
    }
  } catch (const nlohmann::json::exception&) {  // NOLINT(bugprone-empty-catch): reported below
  }
  throw InputError(
      engine::printable(path) +
      " is damaged or is no checkpoint; to start again, give --force in place of --resume");
}

std::string checkpoint_text(const Checkpoint& checkpoint) {
  nlohmann::json object = {{"format", checkpoint_format},
                           {"version", checkpoint_version},
                           {"job", checkpoint.job.options},
                           {"ordering", checkpoint.ordering},
                           {"place", checkpoint.position.mark.place},
                           {"results", checkpoint.position.mark.results},
                           {"puzzles", checkpoint.position.puzzles},
                           {"bytes", checkpoint.output.bytes},
                           {"checksum", checkpoint.output.checksum},
                           {"kept_bytes", checkpoint.kept_bytes},
                           {"stopped", checkpoint.stopped},
                           {"finished", checkpoint.finished},
                           {"words", checkpoint.job.words}};
  object["seal"] = seal_of(object);
  return object.dump(2) + "\n";
}

std::vector<std::string> parse_saved_words(std::string_view text, const std::string& path) {
  try {
    return nlohmann::json::parse(text).at("words");
  } catch (const nlohmann::json::exception&) {
    throw InputError("expected a JSON object with a list of \"words\" in " +
                     engine::printable(path));
  }
}

}  // namespace sendmore::cli
