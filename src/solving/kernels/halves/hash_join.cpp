#include "solving/kernels/halves/hash_join.hpp"

#include <algorithm>
#include <bit>

#include "core/integers.hpp"

namespace sendmore::kernels {

HashBits::View HashBits::reset(std::size_t hashes) {
  // Each hash gets from 32 to 64 bits, as far as a second-level cache has room.
  constexpr std::size_t most_words = 1 << 15;
  words_.assign(std::clamp<std::size_t>(std::bit_ceil(hashes / 2), 2, most_words), 0);
  return {words_.data(), 32 - std::countr_zero(words_.size())};
}

void HashJoin::set_table(std::span<const Hash> table) {
  table_ = table;
  const HashBits::View bits = table_bits_.reset(table.size());
  for (const Hash hash : table) bits.add(hash);
  in_table_ = bits;
}

void HashJoin::probe(int tag, Hash from, const Hash* list, int begin, int end) {
  const HashBits::View bits = in_table_;
#pragma GCC unroll 4
  for (int index = begin; index < end; ++index) {
    const Hash hash = from - list[index];
    if (bits.has(hash)) [[unlikely]]
      passed_.push_back({hash, tag, index});
  }
}

void HashJoin::finish(const Match& match) {
  if (passed_.empty()) return;
  // Each round has to look at other bits of the hash, or the same strangers would pass again. The
  // multipliers are MurmurHash3's mixers.
  const auto second = [](Hash hash) { return std::rotl(hash, 11) * 0x85EBCA6BU; };
  const auto third = [](Hash hash) { return std::rotl(hash, 21) * 0xC2B2AE35U; };

  HashBits::View bits = scratch_bits_.reset(passed_.size());
  for (const Item& item : passed_) bits.add(second(item.hash));
  wanted_.clear();
  const std::span<const Hash> table = table_;
  for (int index = 0; index < size_of(table); ++index) {
    if (bits.has(second(table[index]))) [[unlikely]]
      wanted_.push_back({table[index], 0, index});
  }

  bits = scratch_bits_.reset(wanted_.size());
  for (const Item& item : wanted_) bits.add(third(item.hash));
  std::erase_if(passed_, [&](const Item& item) { return !bits.has(third(item.hash)); });
  bits = scratch_bits_.reset(passed_.size());
  for (const Item& item : passed_) bits.add(third(second(item.hash)));
  std::erase_if(wanted_, [&](const Item& item) { return !bits.has(third(second(item.hash))); });

  std::ranges::stable_sort(wanted_, {}, &Item::hash);
  bool wanted = true;
  for (const Item& probe : passed_) {
    for (const Item& entry : std::ranges::equal_range(wanted_, probe.hash, {}, &Item::hash)) {
      if (!wanted) break;
      wanted = match(entry.index, probe.tag, probe.index);
    }
  }
  passed_.clear();
}

}  // namespace sendmore::kernels
