#pragma once

#include <functional>
#include <initializer_list>
#include <string>

// RapidCheck behind a small interface, because its headers are slow to compile.
namespace sendmore::testing {

// Runs a property on random cases, and fails the test with the smallest case that breaks it.
// The seed is fixed. RC_PARAMS="seed=7 max_success=100000" replaces it and the number of cases.
void check_property(int cases, const std::function<void()>& property);

// These are for use inside a property. Shrinking moves towards `low`, false and the first choice.
int pick(int low, int high);
bool one_in(int times);
std::string pick_from(std::initializer_list<std::string> choices);

// Shown if the case fails.
void describe_case(const std::string& text);
void require(bool condition, const std::string& what);

}  // namespace sendmore::testing
