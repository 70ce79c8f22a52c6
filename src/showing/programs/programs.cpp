#include "showing/programs/programs.hpp"

#include "showing/programs/c.hpp"
#include "showing/programs/fortran.hpp"
#include "showing/programs/minizinc.hpp"
#include "showing/programs/prolog.hpp"
#include "showing/programs/python.hpp"
#include "showing/programs/rexx.hpp"

namespace sendmore::programs {
namespace {

constexpr std::array languages{&fortran::language, &rexx::language,   &prolog::language,
                               &c::language,       &python::language, &minizinc::language};

}  // namespace

std::vector<std::string> language_names() {
  std::vector<std::string> names;
  names.reserve(languages.size());
  for (const Language* language : languages) names.emplace_back(language->name);
  return names;
}

std::string write_program(const model::Puzzle& puzzle, std::string_view language) {
  for (const Language* known : languages) {
    if (known->name == language) return known->write(make_plan(puzzle, *known));
  }
  throw InputError("unknown language '" + std::string(language) + "'; expected one of " +
                   joined(language_names(), ", "));
}

}  // namespace sendmore::programs
