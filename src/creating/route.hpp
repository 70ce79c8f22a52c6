#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "creating/sources/source.hpp"

namespace sendmore::creating {

// The ordering names all that decides which puzzle comes at which place: this route, the sources'
// units, the sampling and the grades. Give it a new name when any of them changes; a test notices
// that. A saved run of another ordering is then searched again, as its places have moved.
std::string_view ordering();

// A route is the order in which one shard visits a source's units. It strides through them, so that
// any stretch is a fair sample of the whole: shards are evenly loaded, and the pace tells the time
// left. The shards are successive stretches, so their outputs can be put end to end.
class Route {
 public:
  Route(const Source& source, std::optional<std::uint64_t> seed, int shard, int shards);

  [[nodiscard]] std::uint64_t places() const { return length_ * rounds_; }
  [[nodiscard]] std::uint64_t start_of_last_round() const { return places() - length_; }
  [[nodiscard]] std::uint64_t unit_at(std::uint64_t place) const;

 private:
  std::uint64_t units_;
  int rounds_;
  std::uint64_t offset_ = 0;
  std::uint64_t stride_ = 0;
  std::uint64_t first_;
  std::uint64_t length_;
};

}  // namespace sendmore::creating
