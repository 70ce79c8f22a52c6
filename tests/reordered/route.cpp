// Stands in for the library's route, in a copy of the command that the tests resume runs with. It
// visits the units backwards, so every place and every shard holds other puzzles.

#include "creating/route.hpp"

namespace sendmore::creating {

std::string_view ordering() { return "backwards"; }

Route::Route(const Source& source, std::optional<std::uint64_t> /*seed*/, int shard, int shards)
    : units_(source.units()),
      rounds_(source.rounds()),
      offset_(units_ - 1),
      stride_(1),
      first_(units_ / shards * (shard - 1)),
      length_(shard == shards ? units_ - first_ : units_ / shards) {}

std::uint64_t Route::unit_at(std::uint64_t place) const {
  return (place / length_ * units_) + offset_ - (stride_ * (first_ + (place % length_)));
}

}  // namespace sendmore::creating
