#include "engine/option_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text/source.hpp"
#include "creating/recipes.hpp"
#include "sendmore/error.hpp"

namespace sendmore::engine {
namespace {

// It says what was expected, and `set_value` adds the option's name.
struct WrongType : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void expect(bool holds, const char* expected) {
  if (!holds) throw WrongType(expected);
}

void load(const Json& value, bool* field) {
  expect(value.is_boolean(), "true or false");
  *field = value.get<bool>();
}

void load(const Json& value, std::string* field) {
  expect(value.is_string(), "a string");
  *field = value.get<std::string>();
}

void load(const Json& value, std::uint64_t* field) {
  expect(value.is_number_unsigned(), "a whole number that is not negative or huge");
  *field = value.get<std::uint64_t>();
}

void load(const Json& value, int* field) {
  expect(value.is_number_unsigned() && value.get<std::uint64_t>() <= INT32_MAX,
         "a whole number that is not negative or huge");
  *field = value.get<int>();
}

void load(const Json& value, double* field) {
  expect(value.is_number() && value.get<double>() > 0, "a positive number of seconds");
  *field = value.get<double>();
}

void load_pair(const Json& value, int& first, int& second) {
  expect(value.is_array() && value.size() == 2, "a pair of numbers");
  load(value[0], &first);
  load(value[1], &second);
}

void load(const Json& value, std::array<int, 2>* field) {
  load_pair(value, (*field)[0], (*field)[1]);
}
void load(const Json& value, Recipe::Range* field) { load_pair(value, field->least, field->most); }
void load(const Json& value, ShardField field) {
  load_pair(value, field.recipe->shard, field.recipe->shards);
}

// The name has been found among the choices.
void load(const Json& value, Recipe::Form* field) {
  std::string name;
  load(value, &name);
  const auto index = std::ranges::find(creating::form_names, name) - creating::form_names.begin();
  *field = static_cast<Recipe::Form>(index + 1);
}

// A list adds to what its option has already, since a flag may be given again.
template <class Item>
void load(const Json& value, std::vector<Item>* field) {
  expect(value.is_array(), "a list");
  for (const Json& item : value) load(item, &field->emplace_back());
}

template <class Value>
void load(const Json& value, std::optional<Value>* field) {
  *field = Value{};
  load(value, &**field);
}

void load(const Json& value, NamesField field) { load(value, field.names); }
void load(const Json& value, MarksField field) { load(value, field.marks); }

void load(const Json& value, BaseField field) {
  load(value, &field.rules->base);
  field.rules->base_given = true;
}

void load(const Json& value, DigitsField field) {
  field.digits->clear();
  load(value, field.digits);
}

void load(const Json& value, SizesField field) { load(value, DigitsField{field.sizes}); }

template <class Value>
Json saved(Value* field) {
  return *field;
}
Json saved(Recipe::Range* field) { return {field->least, field->most}; }
Json saved(Recipe::Form* field) {
  return *field == Recipe::Form::usual ? Json() : Json(creating::name_of(*field));
}
template <class Value>
Json saved(std::optional<Value>* field) {
  return *field ? saved(&**field) : Json();
}
Json saved(BaseField field) { return field.rules->base; }
Json saved(DigitsField field) { return *field.digits; }
Json saved(SizesField field) { return *field.sizes; }
Json saved(MarksField field) { return *field.marks; }
Json saved(NamesField field) { return *field.names; }
Json saved(ShardField field) { return {field.recipe->shard, field.recipe->shards}; }

// A choice may be typed in any case. This gives it as the table has it.
Json checked_choice(const Option& option, const Json& value) {
  if (!value.is_string() && !value.is_number()) return value;
  const std::string typed = value.is_string() ? value.get<std::string>() : value.dump();
  std::string small = typed;
  for (char& byte : small)
    byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
  const std::vector<std::string> choices = option.choices();
  if (std::ranges::count(choices, small) == 0)
    throw WrongType(
        fmt::format("one of {}, found '{}'", fmt::join(choices, ", "), text::shortened(typed)));
  return value.is_string() ? Json(small) : value;
}

Json checked_choices(const Option& option, Json value) {
  if (!value.is_array()) return checked_choice(option, value);
  for (Json& item : value) item = checked_choice(option, item);
  return value;
}

}  // namespace

void set_value(const Option& option, const Json& value) try {
  const auto load_from = [&](const Json& checked) {
    std::visit([&](auto field) { load(checked, field); }, option.field);
  };
  if (option.choices != nullptr && option.checks_choices) {
    load_from(checked_choices(option, value));
  } else {
    load_from(value);
  }
} catch (const WrongType& expected) {
  throw InputError(Message::option(std::string(option.name)) + ": expected " + expected.what());
}

void set_known_members(const Options& options, const Json& object) {
  for (const Option& option : options) {
    const auto member = object.find(option.name);
    if (member != object.end() && !member->is_null()) set_value(option, *member);
  }
}

void set_from_json(const Options& options, std::string_view object) {
  // No option lies deeper than a pair in a list, and copying a deep value could overflow the stack.
  const Json parsed = showing::parse_shallow(object);
  if (!parsed.is_object()) throw InputError("expected a JSON object");
  for (const auto& member : parsed.items()) {
    if (std::ranges::count(options, member.key(), &Option::name) == 0)
      throw InputError("there is no option called '" + text::shortened(member.key()) + "'");
  }
  set_known_members(options, parsed);
}

Json value_of(const Option& option) {
  return std::visit([](auto field) { return saved(field); }, option.field);
}

Json rules_json(const model::Puzzle& puzzle) {
  Rules rules = puzzle.rules;
  rules.digits.clear();
  for (const int digit : puzzle.allowed_digits()) rules.digits.push_back(digit);
  Json object;
  for (const Option& option : options_of(rules))
    object[std::string(option.name)] = value_of(option);
  return object;
}

}  // namespace sendmore::engine
