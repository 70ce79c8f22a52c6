#include "showing/html/escaped.hpp"

#include "core/text/unicode.hpp"

namespace sendmore::showing {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char character : text::printable(text)) {
    switch (character) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      case '"': safe += "&quot;"; break;
      default: safe += character;
    }
  }
  return safe;
}

}  // namespace sendmore::showing
