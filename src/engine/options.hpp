#pragma once

#include <array>
#include <string_view>
#include <variant>

#include "sendmore/recipe.hpp"

// An option is a named field of a request. options.cpp has the table of them all, from which the
// command's flags, its manual and the JSON of a request are made.
namespace sendmore::engine {

// These fields are told apart by how they are typed, or stand for more than one value.
struct BaseField {
  Rules* rules;
};
struct DigitsField {  // 2,3,4 or 1-9
  std::vector<int>* digits;
};
struct SizesField {  // 4x3
  std::vector<int>* sizes;
};
struct MarksField {  // Each use adds to it.
  std::string* marks;
};
struct NamesField {  // a,b,c
  std::vector<std::string>* names;
};
struct ShardField {  // 2/8
  Recipe* recipe;
};

using Field =
    std::variant<bool*, int*, std::optional<int>*, std::uint64_t*, std::optional<std::uint64_t>*,
                 std::optional<double>*, std::string*, std::optional<std::string>*,
                 std::vector<std::string>*, std::vector<int>*, std::vector<std::array<int, 2>>*,
                 std::optional<Recipe::Range>*, Recipe::Form*, BaseField, DigitsField, SizesField,
                 MarksField, NamesField, ShardField>;

struct Option {
  std::string_view name;  // It is the member of the JSON, and what a `Message` mentions.
  Field field;
  std::string_view value_name{};  // It is "N" in "--limit N", and empty for a switch.
  std::string_view help{};        // An option without help has no flag: it is what is worked on.
  std::vector<std::string> (*choices)() = nullptr;
  bool checks_choices = true;  // If not, they are only suggested, and the verb judges the value.
  std::string_view group{};    // It is a heading in the help.

  [[nodiscard]] bool is_switch() const { return std::holds_alternative<bool*>(field); }
  [[nodiscard]] bool takes_list() const { return std::holds_alternative<NamesField>(field); }
  [[nodiscard]] bool may_repeat() const {
    return takes_list() || std::holds_alternative<MarksField>(field) ||
           std::holds_alternative<std::vector<std::string>*>(field);
  }
};

// The rows point into the request that they were made for.
using Options = std::vector<Option>;

Options options_of(Rules& rules);

// A switch that is usually on is offered to people as its opposite, so this gives "no_lone_zero"
// for "lone_zero". Any other name stays as it is.
std::string offered_name(std::string_view name);
bool is_switch(std::string_view name);

// These throw InputError. The text is a value as it is typed after a flag; a switch takes none, and
// is turned from its usual state.
void set_from_text(const Option& option, const std::string& typed);
// A member that is null is passed over, and one that is no option is refused.
void set_from_json(const Options& options, std::string_view object);

// This is what `set_from_text` would take, or "true" or "false", or nothing for no value.
std::optional<std::string> text_of(const Option& option);

}  // namespace sendmore::engine
