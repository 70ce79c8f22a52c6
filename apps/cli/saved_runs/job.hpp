#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/generation.hpp"

namespace sendmore::cli {

// A job holds everything that decides which puzzles `generate` writes.
struct Job {
  // Flags at their defaults are left out, so that new ones do not outdate old checkpoints.
  std::map<std::string, std::string> options;
  std::vector<std::string> words{};
};

Job describe_job(const engine::Generation& generation, bool json);

// The recipe must have its defaults filled in.
bool has_same_built_in_words(const Job& job, const Recipe& recipe);

// A job of checkpoint version 1 has only a digest of its words. If that is the generator's, this
// puts the words in its place.
void recover_words(Job& job, const engine::Generation& generation);

// Such a job had the number words of its language, whichever region it named. This gives those.
std::vector<std::string> numbers_of_version_1(engine::GenerateRequest request);

// It names the first difference, and is empty if there is none.
std::string difference_between(const Job& before, const Job& now);

}  // namespace sendmore::cli
