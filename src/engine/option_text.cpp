// These are the values of options as people type them.
#include <charconv>
#include <cstdlib>

#include "core/text/csv.hpp"
#include "core/text/unicode.hpp"
#include "engine/engine.hpp"
#include "engine/generation.hpp"
#include "engine/option_json.hpp"

namespace sendmore::engine {
namespace {

template <class... Fields>
bool holds_any(const Option& option) {
  return (std::holds_alternative<Fields>(option.field) || ...);
}

std::optional<std::uint64_t> typed_number(std::string_view typed) {
  std::uint64_t value = 0;
  const char* const end = std::to_address(typed.end());
  const auto [stop, error] = std::from_chars(std::to_address(typed.begin()), end, value);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::vector<std::string> split_at(std::string_view typed, std::string_view separator) {
  std::vector<std::string> pieces;
  for (std::size_t at = 0; at != std::string_view::npos;) {
    at = typed.find(separator);
    pieces.emplace_back(text::without_padding(typed.substr(0, at), " "));
    if (at != std::string_view::npos) typed.remove_prefix(at + separator.size());
  }
  return pieces;
}

// This reads the numbers on either side of a separator, as in "2..5", or one number alone. It gives
// none for any other text.
std::vector<std::uint64_t> typed_numbers(std::string_view typed,
                                         std::initializer_list<std::string_view> separators) {
  for (const std::string_view separator : separators) {
    std::vector<std::uint64_t> numbers;
    const std::vector<std::string> pieces = split_at(typed, separator);
    for (const std::string& piece : pieces) {
      if (const auto number = typed_number(piece)) numbers.push_back(*number);
    }
    if (numbers.size() == pieces.size() && numbers.size() <= 2) return numbers;
  }
  return {};
}

Json typed_digits(std::string_view typed) {
  Json digits;
  for (const std::string& item : split_at(typed, ",")) {
    const std::vector<std::uint64_t> ends = typed_numbers(item, {"-"});
    if (ends.empty() || ends.back() < ends.front()) return {};
    // The digits past any base are left out, but for the last, which the rules will refuse.
    digits.push_back(ends.back());
    for (auto digit = ends.front(); digit < std::min<std::uint64_t>(ends.back(), max_base); ++digit)
      digits.push_back(digit);
  }
  return digits;
}

struct TypedValue {
  Json value;  // It is null if the text is not what is expected.
  const char* expected = "";
};

TypedValue typed_numeric_value(const Option& option, const std::string& typed) {
  if (holds_any<DigitsField>(option))
    return {typed_digits(typed), "digits such as 2,3,4 or a rising range such as 1-9"};
  if (holds_any<std::optional<double>*>(option)) {
    char* end = nullptr;
    const double seconds = std::strtod(typed.c_str(), &end);
    return {seconds > 0 && *end == 0 ? Json(seconds) : Json(), "a positive number of seconds"};
  }
  if (holds_any<std::optional<Recipe::Range>*>(option)) {
    const auto ends = typed_numbers(typed, {"..", "-"});
    return {ends.empty() ? Json() : Json{ends.front(), ends.back()},
            "a number, or a range such as 2..4"};
  }
  if (holds_any<SizesField>(option)) {
    const auto sizes = typed_numbers(typed, {"x", "X", "×", "/", ","});
    return {sizes.empty() ? Json() : Json(sizes), "lengths such as 4x3"};
  }
  if (holds_any<ShardField>(option)) {
    const auto part = typed_numbers(typed, {"/"});
    return {part.size() == 2 ? Json(part) : Json(), "a part such as 2/8"};
  }
  const auto number = typed_number(typed);
  return {number ? Json(*number) : Json(), "a whole number"};
}

TypedValue typed_value(const Option& option, const std::string& typed) {
  if (option.is_switch()) return {offered_name(option.name) == option.name};
  if (holds_any<std::string*, std::optional<std::string>*, Recipe::Form*>(option)) return {typed};
  if (holds_any<MarksField>(option)) return {value_of(option).get<std::string>() + typed};
  if (holds_any<std::vector<std::string>*>(option)) return {Json::array({typed})};
  if (!option.takes_list()) return typed_numeric_value(option, typed);
  std::vector<std::string> names = split_at(typed, ",");
  if (names.size() > 1) std::erase(names, "");
  return {names};
}

}  // namespace

bool is_switch(std::string_view name) {
  // The rules and the recipe have all the switches that messages mention.
  GenerateRequest usual;
  const Options options = options_of(usual);
  const auto option = std::ranges::find(options, name, &Option::name);
  return option != options.end() && option->is_switch();
}

std::string offered_name(std::string_view name) {
  Rules usual;
  for (const Option& option : options_of(usual)) {
    if (option.name == name && option.is_switch() && *std::get<bool*>(option.field))
      return "no_" + std::string(name);
  }
  return std::string(name);
}

void set_from_text(const Option& option, const std::string& typed) {
  const auto [value, expected] = typed_value(option, typed);
  if (value.is_null()) {
    throw InputError(Message::option(std::string(option.name)) + ": expected " + expected +
                     ", found '" + text::printable(typed) + "'");
  }
  set_value(option, value);
}

std::optional<std::string> text_of(const Option& option) {
  const Json value = value_of(option);
  if (value.is_null()) return std::nullopt;
  const char* separator = ",";
  if (holds_any<std::optional<Recipe::Range>*>(option)) separator = "..";
  if (holds_any<SizesField>(option)) separator = "x";
  if (holds_any<ShardField>(option)) separator = "/";
  // A value that is no list is its own only item.
  std::string typed;
  for (const Json& item : value)
    typed += (typed.empty() ? "" : separator) +
             (item.is_string() ? item.get<std::string>() : item.dump());
  return typed;
}

}  // namespace sendmore::engine
