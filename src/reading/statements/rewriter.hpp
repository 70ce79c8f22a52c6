#pragma once

#include "reading/statements/tokens.hpp"

namespace sendmore::reading {

// The rewriter replaces stretches of a passage's tokens, from left to right.
class Rewriter {
 public:
  explicit Rewriter(Passage& passage) : passage_(passage), tokens_(tokenize(passage)) {}

  [[nodiscard]] std::size_t size() const { return tokens_.size() - 1; }
  // Before the first token and after the last there is `end`.
  const Token& operator[](std::size_t at) const { return tokens_[std::min(at, size())]; }
  // The span includes the token `first`, but not `end`.
  [[nodiscard]] Glyphs span(std::size_t first, std::size_t end) const {
    return {tokens_[first].glyphs.data(), &tokens_[end - 1].glyphs.back() + 1};
  }

  void replace(Glyphs stretch, std::u32string_view form, std::initializer_list<Glyphs> parts = {}) {
    const auto start = static_cast<std::size_t>(stretch.data() - passage_.data());
    if (start < copied_) return;
    append(result_, Glyphs(passage_).subspan(copied_, start - copied_));
    append(result_, filled_in(form, parts, stretch.front().offset));
    copied_ = start + stretch.size();
  }

  void finish() {
    if (copied_ == 0) return;
    append(result_, Glyphs(passage_).subspan(copied_));
    passage_ = std::move(result_);
  }

 private:
  Passage& passage_;
  std::vector<Token> tokens_;
  Passage result_;
  std::size_t copied_ = 0;
};

}  // namespace sendmore::reading
