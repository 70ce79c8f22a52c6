#pragma once

#include <atomic>
#include <map>
#include <string>
#include <vector>

#include "core/budget.hpp"
#include "showing/json/json.hpp"

// The work behind the package's functions. It knows nothing of Python, so it runs without the GIL.
// Everything here throws InputError on bad input.
namespace sendmore::python {

struct Request {
  showing::Json fields;  // The keyword arguments, with the rules as in the JSON of the command.
  const std::atomic<bool>* cancel = nullptr;

  [[nodiscard]] std::string text(const char* name) const { return fields.value(name, ""); }
  [[nodiscard]] Rules rules() const;
  [[nodiscard]] int threads() const { return fields.value("threads", 0); }
  // The timeout starts now.
  [[nodiscard]] Budget budget() const;
};

// One result in several forms, by name. "json" is what the command prints with --json.
using Forms = std::map<std::string, std::string>;

Forms solve(const Request& request);
Forms check(const Request& request);
Forms explain(const Request& request);
Forms hint(const Request& request);
Forms compare(const Request& request);
Forms export_program(const Request& request);
// The puzzle in HTML, beside its "solution" if one is given.
Forms draw(const Request& request);

// A count in decimal for each puzzle, or nothing where the time ran out.
std::vector<std::string> count(const std::vector<std::string>& puzzles, const Request& request);

}  // namespace sendmore::python
