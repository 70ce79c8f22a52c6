#include "creating/words/names.hpp"

#include "core/text/unicode.hpp"

namespace sendmore::words {
namespace {

std::u32string folded_name(std::string_view name) {
  const std::string composed = text::compose(name);
  std::u32string folded;
  for (std::string_view rest = composed; !rest.empty();) {
    const auto [code, bytes] = text::first_code_point(rest);
    rest.remove_prefix(bytes);
    if (code < ' ' || text::is_space(code)) {
      if (!folded.empty() && folded.back() != ' ') folded += ' ';
    } else if (!text::is_invisible(code)) {
      folded += text::fold_case(code);
    }
  }
  if (folded.ends_with(' ')) folded.pop_back();
  return folded;
}

// The length is bounded because normalising a run of accents takes quadratic time.
bool can_be_name(std::string_view name) {
  constexpr std::size_t most_bytes = 1000;
  return name.size() <= most_bytes && text::first_invalid_byte(name) == std::string_view::npos;
}

}  // namespace

bool same_name(std::string_view one, std::string_view other) {
  return can_be_name(one) && can_be_name(other) && folded_name(one) == folded_name(other);
}

std::string listed(const std::vector<std::string>& names) {
  std::string list;
  for (const std::string& name : names) list += (list.empty() ? "" : ", ") + name;
  return list;
}

}  // namespace sendmore::words
