#pragma once

#include <map>

#include "engine/session.hpp"

// These are the verbs for front ends in other languages, whose requests are JSON.
namespace sendmore::engine {

struct Call {
  std::string verb;
  std::string puzzle{};        // Verbs that take no single puzzle pass it over.
  std::string options = "{}";  // It is a JSON object, whose members are named as in the table.
  std::vector<std::string> forms{"json"};
  Style style{};
  const std::atomic<bool>* cancel = nullptr;
  // It gets a JSON object now and then during long work, and for each new puzzle.
  std::function<void(const std::string&)> news{};
};

struct Answered {
  Status status = Status::done;
  std::map<std::string, std::string> forms{};
};

// It throws InputError. The timeout starts once the puzzle is read.
Answered answer(const Call& call);

// This is the error as one line of JSON.
std::string error_json(const InputError& error, const Style& style);

}  // namespace sendmore::engine
