#include "creating/words/themes.hpp"

#include "core/text/source.hpp"
#include "creating/words/embedded.hpp"
#include "creating/words/names.hpp"
#include "sendmore/error.hpp"

namespace sendmore::words {

std::vector<std::string> theme_names() {
  std::vector<std::string> names;
  for (const Theme& theme : embedded_themes()) names.emplace_back(theme.name);
  return names;
}

std::string_view theme_text(std::string_view name) {
  if (same_name(name, "colors")) name = "colours";
  if (same_name(name, "calendar")) name = "months";
  if (same_name(name, "math")) name = "maths";
  for (const Theme& theme : embedded_themes()) {
    if (same_name(name, theme.name)) return theme.text;
  }
  throw InputError("there is no theme '" + text::shortened(name) + "'; the themes are " +
                   listed(theme_names()));
}

}  // namespace sendmore::words
