#include "engine/json_input.hpp"

#include "creating/recipes.hpp"
#include "sendmore/error.hpp"

namespace sendmore {
namespace {

using showing::Json;

[[noreturn]] void refuse_member(const char* name, const char* expected) {
  throw InputError(std::string("expected ") + expected + " for \"" + name + "\"");
}

void convert(const Json& value, const char* name, bool& target) {
  if (!value.is_boolean()) refuse_member(name, "true or false");
  target = value.get<bool>();
}

void convert(const Json& value, const char* name, std::string& target) {
  if (!value.is_string()) refuse_member(name, "a string");
  target = value.get<std::string>();
}

void convert(const Json& value, const char* name, std::uint64_t& target) {
  if (!value.is_number_unsigned()) refuse_member(name, "a whole number");
  target = value.get<std::uint64_t>();
}

// A number too large for an int stays too large for whatever it counts.
void convert(const Json& value, const char* name, int& target) {
  std::uint64_t number = 0;
  convert(value, name, number);
  target = static_cast<int>(std::min<std::uint64_t>(number, INT32_MAX));
}

void convert(const Json& value, const char* name, Recipe::Range& target) {
  if (!value.is_array() || value.size() != 2) refuse_member(name, "a pair of numbers");
  convert(value[0], name, target.least);
  convert(value[1], name, target.most);
}

template <class Value>
void convert(const Json& value, const char* name, std::vector<Value>& target) {
  if (!value.is_array()) refuse_member(name, "a list");
  target.clear();
  for (const Json& item : value) convert(item, name, target.emplace_back());
}

template <class Value>
void convert(const Json& value, const char* name, std::optional<Value>& target) {
  target = Value{};
  convert(value, name, *target);
}

template <class Value>
void take_member(const Json& object, const char* name, Value& target) {
  const auto found = object.find(name);
  if (found != object.end() && !found->is_null()) convert(*found, name, target);
}

}  // namespace

const Json* member_of(const Json& object, const char* name, bool (Json::*fits)() const,
                      const char* expected) {
  const auto found = object.find(name);
  if (found == object.end() || found->is_null()) return nullptr;
  if (!((*found).*fits)()) refuse_member(name, expected);
  return &*found;
}

Rules read_rules(const Json& object, Rules rules) {
  take_member(object, "base", rules.base);
  if (member_of(object, "base", &Json::is_number, "a whole number") != nullptr)
    rules.base_given = true;
  take_member(object, "repeat_digits", rules.repeat_digits);
  take_member(object, "leading_zeros", rules.leading_zeros);
  take_member(object, "lone_zero", rules.lone_zero);
  take_member(object, "digits", rules.digits);
  take_member(object, "digits_as_letters", rules.digits_as_letters);
  take_member(object, "case_sensitive", rules.case_sensitive);
  take_member(object, "blank", rules.blank);
  take_member(object, "blanks_differ", rules.blanks_differ);
  take_member(object, "plain", rules.plain);
  return rules;
}

Recipe read_recipe(const Json& object) {
  Recipe recipe{.rules = read_rules(object, {})};
  take_member(object, "words", recipe.words);
  take_member(object, "theme", recipe.theme);
  take_member(object, "numbers", recipe.numbers);
  take_member(object, "keyword", recipe.keyword);
  take_member(object, "skeleton", recipe.skeleton);
  take_member(object, "column", recipe.column);
  take_member(object, "max", recipe.max);
  take_member(object, "key", recipe.key);
  take_member(object, "size", recipe.size);
  take_member(object, "addends", recipe.addends);
  take_member(object, "repeat_words", recipe.repeat_words);
  take_member(object, "total", recipe.total);
  take_member(object, "with_words", recipe.with);
  take_member(object, "all_digits", recipe.all_digits);
  take_member(object, "difficulty", recipe.difficulty);
  take_member(object, "phrase", recipe.phrase);
  take_member(object, "seed", recipe.seed);
  take_member(object, "limit", recipe.limit);
  std::optional<std::string> form;
  take_member(object, "form", form);
  if (form) recipe.form = creating::form_named(*form);
  Recipe::Range shard{1, 1};
  take_member(object, "shard", shard);
  recipe.shard = shard.least;
  recipe.shards = shard.most;
  return recipe;
}

}  // namespace sendmore
