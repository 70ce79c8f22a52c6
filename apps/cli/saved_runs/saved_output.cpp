#include "saved_runs/saved_output.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <thread>

#include "engine/input.hpp"
#include "saved_runs/checkpoint_file.hpp"
#include "system/terminal.hpp"

namespace sendmore::cli {
namespace {

constexpr std::size_t block_bytes = 1 << 16;

// A run that has just been killed holds its lock until the system has cleared it away.
bool take_lock(int descriptor) {
  constexpr int tries = 100;
  for (int i = 0; i < tries; ++i) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  return false;
}

// A crash leaves puzzles after the checkpoint, and a power cut may leave zeros.
bool may_be_left_by_crash(const std::string& line) {
  return line.starts_with('{') || line.starts_with("// phrase:") || line.starts_with('\0') ||
         line.find(" = ") != std::string::npos;
}

}  // namespace

SavedOutput::Descriptor::~Descriptor() {
  if (number >= 0) close(number);
}

SavedOutput::SavedOutput(std::string path, const engine::Generation& generation, bool json,
                         Existing existing)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND, 0666)),
      checkpoint_{describe_job(generation, json), std::string(engine::ordering())} {
  struct stat status = {};
  check_written(path_, file_.number < 0 || fstat(file_.number, &status) != 0 ? errno : 0);
  const std::string shown = engine::printable(path_);
  if (!S_ISREG(status.st_mode))
    throw InputError("--output needs an ordinary file, which " + shown + " is not");
  if (!take_lock(file_.number)) throw InputError("another run is writing to " + shown);

  std::optional<Checkpoint> saved =
      existing == Existing::replace ? std::nullopt : read_checkpoint(path_);
  if (saved && existing == Existing::resume) {
    recover_words(saved->job, generation);
    go_on_from(*saved, static_cast<std::uint64_t>(status.st_size));
    if (is_finished()) return;
  } else if (status.st_size > 0 && existing == Existing::resume) {
    throw InputError(
        shown +
        " has no checkpoint to resume from; to replace it, give --force in place of --resume");
  } else if (status.st_size > 0 && existing == Existing::refuse) {
    throw InputError(
        shown + (saved && !saved->finished
                     ? " holds an unfinished run; add --resume to go on, or --force to replace it"
                     : " is not empty; add --force to replace it"));
  }
  // The checkpoint goes first, so that it never claims what has been cut off.
  write_checkpoint(path_, checkpoint_);
  check_written(path_, ftruncate(file_.number, static_cast<off_t>(checkpoint_.output.bytes)) != 0
                           ? errno
                           : 0);
}

void SavedOutput::go_on_from(const Checkpoint& saved, std::uint64_t size) {
  const std::string shown = engine::printable(path_);
  if (const std::string difference = difference_between(saved.job, checkpoint_.job);
      !difference.empty())
    throw InputError("cannot resume from " + engine::printable(checkpoint_path(path_)) + ": " +
                     difference);
  const bool same_ordering = saved.ordering == checkpoint_.ordering;
  // Another ordering gives a shard other puzzles, so even a finished one has more to do.
  checkpoint_.finished =
      saved.finished && (same_ordering || !saved.job.options.contains("--shard"));
  if (!is_intact(path_, saved.output))
    throw InputError(
        "cannot resume: " + shown +
        " was changed after its checkpoint; to start again, give --force in place of --resume");
  checkpoint_.output = saved.output;
  checkpoint_.position = saved.position;
  if (is_finished()) return;

  checkpoint_.kept_bytes = same_ordering ? saved.kept_bytes : saved.output.bytes;
  read_puzzles(path_, checkpoint_.kept_bytes, [this](const std::string& written) {
    kept_.insert(identity_of(written, checkpoint_.job));
  });
  if (!same_ordering) {
    checkpoint_.position = {{}, kept_.size()};
    tell("sendmore: " + shown +
         " was begun by a release that may search in another order, so the search starts again and "
         "skips the " +
         engine::with_commas(kept_.size()) + " puzzles that it holds\n");
  }
  if (size > saved.output.bytes) rescue_tail(saved);
}

// What follows the checkpoint is cut off. If a person may have written it, it is kept elsewhere.
void SavedOutput::rescue_tail(const Checkpoint& saved) const {
  std::ifstream file(path_, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(saved.output.bytes));
  bool foreign = saved.stopped || saved.finished;
  for (std::string line; !foreign && std::getline(file, line);)
    foreign = !file.eof() && !may_be_left_by_crash(line);
  if (!foreign) return;
  const std::string cut = path_ + std::string(cut_suffix);
  file.seekg(static_cast<std::streamoff>(saved.output.bytes));
  std::ofstream copy(cut, std::ios::binary | std::ios::app);
  check_written(cut, (copy << file.rdbuf()).flush() ? 0 : errno);
  tell("sendmore: what was added to " + engine::printable(path_) + " has been moved to " +
       engine::printable(cut) + "\n");
}

std::vector<std::string> SavedOutput::held() const {
  std::vector<std::string> puzzles;
  if (checkpoint_.job.options.contains("--limit")) {
    read_puzzles(path_, checkpoint_.output.bytes,
                 [&](const std::string& written) { puzzles.push_back(puzzle_in(written)); });
  }
  return puzzles;
}

bool SavedOutput::has_kept(const std::string& written) const {
  return !kept_.empty() && kept_.contains(identity_of(written, checkpoint_.job));
}

void SavedOutput::write(std::string_view text) {
  buffer_ += text;
  if (buffer_.size() >= block_bytes) flush();
}

void SavedOutput::flush() {
  check_written(path_, write_all(file_.number, buffer_));
  checkpoint_.output.add(buffer_);
  buffer_.clear();
}

void SavedOutput::save_now_and_then(const engine::Position& position) {
  if (Clock::now() >= next_save_) {
    save(position);
  } else {
    flush();
  }
}

void SavedOutput::save_last(const engine::Position& position, bool finished) {
  checkpoint_.stopped = true;
  checkpoint_.finished = finished;
  save(position);
}

void SavedOutput::save(const engine::Position& position) {
  flush();
  check_written(path_, fsync(file_.number) != 0 ? errno : 0);
  checkpoint_.position = position;
  const Clock::time_point start = Clock::now();
  write_checkpoint(path_, checkpoint_);
  // A long list of words is slow to write, and saving may take only a twentieth of the time.
  next_save_ =
      start + std::max<Clock::duration>(std::chrono::seconds(1), 20 * (Clock::now() - start));
}

}  // namespace sendmore::cli
