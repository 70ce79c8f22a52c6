#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace sendmore::inline core {

// The odd factor, 2^64 times the golden section, spreads the seeds, so that seed 1 does not repeat
// seed 0 one number further on.
inline std::uint64_t mixed_seed(std::uint64_t seed, std::uint64_t number) {
  return (seed * 0x9E3779B97F4A7C15U) + number;
}

// This is FNV-1a, which unlike std::hash is the same on every platform.
inline std::uint64_t fingerprint(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
  return hash;
}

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
