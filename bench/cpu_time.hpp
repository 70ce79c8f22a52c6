#pragma once

#include <ctime>

namespace sendmore::bench {

inline double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

// The time of one call. The job is repeated until the clock is precise enough.
template <class Job>
double seconds_of(Job job) {
  constexpr double enough = 0.3;
  const double start = cpu_seconds();
  int rounds = 0;
  for (; cpu_seconds() - start < enough; ++rounds) job();
  return (cpu_seconds() - start) / rounds;
}

}  // namespace sendmore::bench
