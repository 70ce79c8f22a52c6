#pragma once

#include <functional>
#include <optional>

#include "saved_runs/checkpoint.hpp"

// Here `output` is always the path of the output. Every function throws InputError.
namespace sendmore::cli {

inline constexpr std::string_view checkpoint_suffix = ".checkpoint";
// This file keeps what someone else wrote after the end of an unfinished run.
inline constexpr std::string_view cut_suffix = ".cut";

// This leaves room for the longest list of words.
inline constexpr std::size_t most_checkpoint_bytes = std::size_t{128} << 20;

inline std::string checkpoint_path(const std::string& output) {
  return output + std::string(checkpoint_suffix);
}

std::optional<Checkpoint> read_checkpoint(const std::string& output);
// The file is replaced whole or not at all.
void write_checkpoint(const std::string& output, const Checkpoint& checkpoint);

// An intact output still starts with what the checkpoint saw.
bool is_intact(const std::string& output, const Extent& extent);

// `take` gets each puzzle in the first `bytes` of the output, with its line end and any phrase.
void read_puzzles(const std::string& output, std::uint64_t bytes,
                  const std::function<void(const std::string&)>& take);

std::string puzzle_in(const std::string& written);

// The identity tells a written puzzle from all others, even if its grade or the case of its words
// has changed since.
std::string identity_of(const std::string& written, const Job& job);

}  // namespace sendmore::cli
