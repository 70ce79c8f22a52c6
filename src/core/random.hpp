#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cstdint>
#include <iterator>
#include <utility>

namespace sendmore::inline core {

// One seed gives the same numbers on every platform, which the standard distributions do not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  int between(int low, int high) {
    return boost::random::uniform_int_distribution<>(low, high)(engine_);
  }

  template <class Range>
  void shuffle(Range&& items) {
    for (int i = static_cast<int>(std::size(items)) - 1; i > 0; --i)
      std::swap(items[i], items[between(0, i)]);
  }

 private:
  boost::random::mt19937_64 engine_;
};

}  // namespace sendmore::inline core
