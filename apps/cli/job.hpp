#pragma once

#include <map>
#include <string>

#include "generate/generator.hpp"
#include "render/generated.hpp"

namespace sendmore::cli {

// Everything that decides the output of `generate`, by flag. Flags at their defaults are left out,
// so that new ones do not outdate old checkpoints.
using Job = std::map<std::string, std::string>;
Job describe_job(const generating::Generator& generator, render::GeneratedStyle style);

// Throws InputError, which names the first difference and the checkpoint at `path`.
void check_same_job(const Job& before, const Job& now, const std::string& path);

}  // namespace sendmore::cli
