#include "creating/route.hpp"

#include <numeric>

#include "core/random.hpp"

namespace sendmore::creating {
namespace {

__extension__ using Wide = unsigned __int128;

std::uint64_t share_of(std::uint64_t whole, std::uint64_t part, std::uint64_t parts) {
  return static_cast<std::uint64_t>(Wide{whole} * part / parts);
}

}  // namespace

std::string_view ordering() { return "3"; }

Route::Route(const Source& source, std::optional<std::uint64_t> seed, int shard, int shards)
    : units_(source.units()),
      rounds_(source.rounds()),
      first_(share_of(units_, shard - 1, shards)),
      length_(share_of(units_, shard, shards) - first_) {
  constexpr int parts = 1 << 30;
  // Steps of the golden section, 0.618 of the parts, leave the most even gaps.
  constexpr int golden = 663'608'943;
  int part = golden;
  if (seed) {
    Random random(*seed);
    offset_ = share_of(units_, random.between(0, parts - 1), parts);
    constexpr int leeway = parts / 64;  // A seed varies the step, but keeps it near the section.
    part = random.between(golden - leeway, golden + leeway);
  }
  stride_ = share_of(units_, part, parts);
  // Only a stride with no factor in common with the number of units reaches them all.
  while (units_ > 0 && std::gcd(stride_, units_) != 1) ++stride_;
}

std::uint64_t Route::unit_at(std::uint64_t place) const {
  std::uint64_t rounds_before = 0;
  for (; place >= length_; place -= length_) rounds_before += units_;
  return rounds_before +
         static_cast<std::uint64_t>(((Wide{first_ + place} * stride_) + offset_) % units_);
}

}  // namespace sendmore::creating
