#pragma once

#include <string>

#include "reference.hpp"

namespace sendmore::manual {

std::string man_page(const Reference& commands);
std::string bash_completion(const Reference& commands);
std::string zsh_completion(const Reference& commands);

}  // namespace sendmore::manual
