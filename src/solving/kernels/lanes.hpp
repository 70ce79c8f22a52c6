#pragma once

#include <array>
#include <cstdint>
#include <cstring>

// Vector code is written once, as a template on one of these types. The compiler turns the narrow
// one into whatever the target has (SSE2, NEON, WebAssembly SIMD, or plain loops), and the wide one
// into AVX2 inside a function marked SENDMORE_AVX2, which runs only if `has_avx2()`.
namespace sendmore::kernels {

using NarrowLanes = std::uint16_t __attribute__((vector_size(16)));

#if defined(__x86_64__)

#define SENDMORE_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
using WideLanes = std::uint16_t __attribute__((vector_size(32)));
inline bool has_avx2() {
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
}

#else

#define SENDMORE_AVX2
using WideLanes = NarrowLanes;
inline bool has_avx2() { return false; }

#endif

template <class Lanes>
inline constexpr int lane_count = sizeof(Lanes) / sizeof(std::uint16_t);

// These take references because wide lanes are passed by value in one way with AVX2 and in another
// without.

template <class Lanes>
[[gnu::always_inline]] inline void load_lanes(Lanes& lanes, const std::uint16_t* from) {
  std::memcpy(&lanes, from, sizeof lanes);
}

template <class Lanes>
[[gnu::always_inline]] inline void store_lanes(std::uint16_t* to, const Lanes& lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

template <class Lanes>
[[gnu::always_inline]] inline bool any_lane(const Lanes& lanes) {
  using Halves = std::uint64_t __attribute__((vector_size(sizeof(NarrowLanes))));
  Halves parts[sizeof(Lanes) / sizeof(Halves)];  // NOLINT(*-avoid-c-arrays): it keeps the alignment
  std::memcpy(&parts, &lanes, sizeof lanes);
  const Halves any = parts[0] | std::end(parts)[-1];
  return (any[0] | any[1]) != 0;
}

// The value is taken modulo 2^16. GCC would fill a wide vector lane by lane, but not an array.
template <class Lanes>
[[gnu::always_inline]] inline void fill_lanes(Lanes& lanes, std::int64_t value) {
  std::array<std::uint16_t, lane_count<Lanes>> copies;
  copies.fill(static_cast<std::uint16_t>(value));
  load_lanes(lanes, copies.data());
}

}  // namespace sendmore::kernels
