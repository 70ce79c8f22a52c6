#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/digit_set.hpp"

namespace sendmore::kernels {

// A partial assignment in the weights kernel.
struct WeightNode {
  std::int64_t rest;   // What the remaining letters must add up to.
  std::uint64_t free;  // The digits not yet taken, as the bits of a DigitSet.
  int parent;          // Its index among the nodes one level up.
};

inline constexpr int sieve_digits = 6;
inline constexpr int sieve_capacity = 256;
using SieveWeights = std::array<std::uint16_t, sieve_digits>;

// Takes up to `sieve_capacity` nodes with six free digits each. Moves to the front, in order, those
// where one of the 720 ways to give the digits to the weights meets `rest` modulo 2^16, and returns
// how many they are. About one node in fifty passes by chance.
using Sieve = int (*)(std::span<WeightNode> nodes, const SieveWeights& weights);

int sieve_portable(std::span<WeightNode> nodes, const SieveWeights& weights);
Sieve fastest_sieve();

}  // namespace sendmore::kernels
