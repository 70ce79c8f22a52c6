#include "core/model/spelling.hpp"
#include "engine/load.hpp"
#include "sendmore/sendmore.hpp"

namespace sendmore {

std::string_view version() { return SENDMORE_VERSION; }

Puzzle::Puzzle(std::string_view text, const Rules& rules)
    : model_(std::make_shared<const model::Puzzle>(load_puzzle(text, rules))),
      notes_(std::make_shared<const std::vector<std::string>>(texts_of(model_->notes))) {}

std::string Puzzle::text() const { return spell(*model_); }

std::vector<std::string> Puzzle::letters() const {
  std::vector<std::string> names;
  for (const model::Symbol& symbol : model_->symbols) {
    if (!symbol.blank) names.push_back(symbol.name);
  }
  return names;
}

const std::vector<std::string>& Puzzle::notes() const { return *notes_; }

const Rules& Puzzle::rules() const { return model_->rules; }

}  // namespace sendmore
