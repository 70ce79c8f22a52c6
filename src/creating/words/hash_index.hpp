#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sendmore::words {

// The index finds items that are kept elsewhere by their hash. It is one flat table, because a
// dictionary spends half its reading time on the nodes of a std::unordered_map.
class HashIndex {
 public:
  template <class Matches>
  [[nodiscard]] std::optional<int> find(std::uint32_t hash, const Matches& matches) const {
    for (auto at = wrapped(hash); slots_[at].index >= 0; at = wrapped(at + 1)) {
      if (slots_[at].hash == hash && matches(slots_[at].index)) return slots_[at].index;
    }
    return std::nullopt;
  }

  void add(std::uint32_t hash, int index) {
    if (2 * ++count_ > slots_.size()) {
      for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
        if (slot.index >= 0) place(slot);
      }
    }
    place({hash, index});
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    int index = -1;
  };

  [[nodiscard]] std::size_t wrapped(std::size_t at) const { return at & (slots_.size() - 1); }

  void place(Slot slot) {
    auto at = wrapped(slot.hash);
    while (slots_[at].index >= 0) at = wrapped(at + 1);
    slots_[at] = slot;
  }

  // The size is a power of two, and the table is at most half full.
  std::vector<Slot> slots_ = std::vector<Slot>(64);
  std::size_t count_ = 0;
};

}  // namespace sendmore::words
