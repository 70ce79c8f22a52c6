#include "property.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>
#include <sstream>

namespace sendmore::testing {

void check_property(int cases, const std::function<void()>& property) {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  if (std::getenv("RC_PARAMS") == nullptr) {  // NOLINT(concurrency-mt-unsafe): no threads yet
    params.seed = 1924;
    params.maxSuccess = cases;
  }
  const auto result =
      rc::detail::checkTestable([&] { property(); }, rc::detail::TestMetadata(), params);
  if (result.is<rc::detail::SuccessResult>()) return;
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  ADD_FAILURE() << report.str();
}

int pick(int low, int high) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

bool one_in(int times) { return pick(1, times) == times; }

std::string pick_from(std::initializer_list<std::string> choices) {
  return std::data(choices)[pick(0, static_cast<int>(choices.size()) - 1)];
}

void describe_case(const std::string& text) { RC_LOG() << text << '\n'; }

void require(bool condition, const std::string& what) {
  if (!condition) RC_FAIL(what);
}

}  // namespace sendmore::testing
