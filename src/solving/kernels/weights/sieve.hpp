#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/digit_set.hpp"

namespace sendmore::kernels {

struct WeightNode {
  std::int64_t rest;   // The remaining letters must add up to this.
  std::uint64_t free;  // It has the digits not yet taken, as the bits of a DigitSet.
  int parent;          // This is an index among the nodes one level up.
};

inline constexpr int sieve_digits = 6;
inline constexpr int sieve_capacity = 256;
using SieveWeights = std::array<std::uint16_t, sieve_digits>;

// A sieve takes up to `sieve_capacity` nodes with six free digits each. It moves to the front, in
// order, those where one of the 720 ways to give the digits to the weights meets `rest` modulo
// 2^16, and returns how many they are. About one node in fifty passes by chance.
using Sieve = int (*)(std::span<WeightNode> nodes, const SieveWeights& weights);

int sieve_portable(std::span<WeightNode> nodes, const SieveWeights& weights);
Sieve fastest_sieve();

}  // namespace sendmore::kernels
