#pragma once

#include <string>

#include "reference.hpp"

namespace sendmore::manual {

std::string man_page(const cli::Reference& commands);
std::string bash_completion(const cli::Reference& commands);
std::string zsh_completion(const cli::Reference& commands);

}  // namespace sendmore::manual
