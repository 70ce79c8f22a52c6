#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace sendmore::kernels {

// The hash of a sum is the sum of the hashes.
using Hash = std::uint32_t;
constexpr Hash hash_of(std::int64_t number) { return static_cast<Hash>(number) * 0x9E3779B1U; }

// A set of hashes with a bit for each, which says yes to a few strangers.
class HashBits {
 public:
  // A copy for an inner loop, which the compiler can keep in registers.
  struct View {
    std::uint64_t* words;
    int shift;

    void add(Hash hash) const { words[hash >> shift] |= std::uint64_t{1} << (hash & 63); }
    [[nodiscard]] bool has(Hash hash) const {
      return (words[hash >> shift] >> (hash & 63) & 1) != 0;
    }
  };

  // Empties it, and makes room for so many.
  View reset(std::size_t hashes);

 private:
  std::vector<std::uint64_t> words_;
};

// Finds equal hashes between a table and a far longer stream of probes.
//
// A hash table would cost a cache miss and a wrong guess of a branch for most probes. Instead each
// probe reads one bit. The few that pass are then used to thin the table, and the rest of that to
// thin the probes, until little but the matches is left.
class HashJoin {
 public:
  // Returns whether to go on.
  using Match = std::function<bool(int table_index, int tag, int probe_index)>;

  // The table must outlive the probes.
  void set_table(std::span<const Hash> table);
  // Probes with `from - list[i]`, for i from `begin` up to `end`.
  void probe(int tag, Hash from, const Hash* list, int begin, int end);
  // Reports the matches of the probes so far, and forgets those.
  void finish(const Match& match);
  // Whether `finish` is due, to keep memory small.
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
  std::vector<Item> wanted_;  // Of the table.
};

}  // namespace sendmore::kernels
