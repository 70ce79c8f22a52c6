#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace sendmore::kernels {

// The hash of a sum is the sum of the hashes. The multiplier is a prime near 2^32 / golden ratio.
using Hash = std::uint32_t;
constexpr Hash hash_of(std::int64_t number) { return static_cast<Hash>(number) * 0x9E3779B1U; }

// This set keeps one bit for each hash, so it says yes to a few strangers.
class HashBits {
 public:
  // An inner loop takes this copy, which the compiler can keep in registers.
  struct View {
    std::uint64_t* words;
    int shift;

    void add(Hash hash) const { words[hash >> shift] |= std::uint64_t{1} << (hash & 63); }
    [[nodiscard]] bool has(Hash hash) const {
      return (words[hash >> shift] >> (hash & 63) & 1) != 0;
    }
  };

  View reset(std::size_t hashes);

 private:
  std::vector<std::uint64_t> words_;
};

// The join finds equal hashes between a table and a far longer stream of probes.
//
// A hash table would cost a cache miss and a wrong guess of a branch for most probes. Instead each
// probe reads one bit. The few that pass are then used to thin the table, and the rest of that to
// thin the probes, until little but the matches is left.
class HashJoin {
 public:
  // The callback returns whether to go on.
  using Match = std::function<bool(int table_index, int tag, int probe_index)>;

  // The table must outlive the probes.
  void set_table(std::span<const Hash> table);
  // The probes are `from - list[i]`, for i from `begin` up to `end`.
  void probe(int tag, Hash from, const Hash* list, int begin, int end);
  // This reports the matches of the probes so far, and forgets those.
  void finish(const Match& match);
  // `finish` keeps memory small, but it reads the whole table, so it waits for as many probes.
  [[nodiscard]] bool crowded() const {
    return passed_.size() > std::max<std::size_t>(1024, table_.size());
  }

 private:
  struct Item {
    Hash hash;
    int tag;
    int index;
  };

  std::span<const Hash> table_;
  HashBits table_bits_;
  HashBits::View in_table_{};
  HashBits scratch_bits_;
  std::vector<Item> passed_;
  std::vector<Item> wanted_;  // These come from the table.
};

}  // namespace sendmore::kernels
