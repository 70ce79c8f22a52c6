#pragma once

#include <cstdint>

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

}  // namespace sendmore::kernels
