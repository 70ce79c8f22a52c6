#pragma once

#include "engine/options.hpp"

namespace sendmore::python {

// This is how Python words an option: `max`, or `repeat_digits=True` for a switch.
inline std::string keyword_of(const std::string& option) {
  const std::string name = option == "with" ? "with_words" : engine::offered_name(option);
  return "`" + name + (engine::is_switch(option) ? "=True`" : "`");
}

}  // namespace sendmore::python
