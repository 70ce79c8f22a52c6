#include "saved_output.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <thread>

#include "input.hpp"
#include "terminal.hpp"
#include "text/unicode.hpp"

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

// Nothing if there is no such file.
std::optional<Checkpoint> read_checkpoint(const std::string& path) {
  if (access(path.c_str(), F_OK) != 0) return std::nullopt;
  return parse_checkpoint(Input(path).read_all(), path);
}

// Replaces the file whole or not at all.
void write_checkpoint(const std::string& path, const Checkpoint& checkpoint) {
  const std::string draft = path + ".new";
  const int descriptor = creat(draft.c_str(), 0666);
  int error = descriptor < 0 ? errno : write_all(descriptor, checkpoint_text(checkpoint));
  if (error == 0 && (fsync(descriptor) != 0 || rename(draft.c_str(), path.c_str()) != 0))
    error = errno;
  if (descriptor >= 0) close(descriptor);
  if (error != 0) unlink(draft.c_str());
  check_written(path, error);
}

}  // namespace

SavedOutput::Descriptor::~Descriptor() {
  if (number >= 0) close(number);
}

SavedOutput::SavedOutput(std::string path, const generating::Generator& generator,
                         render::GeneratedStyle style, bool resume)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND, 0666)),
      checkpoint_{describe_job(generator, style)} {
  struct stat status = {};
  check_written(path_, file_.number < 0 || fstat(file_.number, &status) != 0 ? errno : 0);
  const std::string shown = text::printable(path_);
  if (!S_ISREG(status.st_mode))
    throw InputError("--output needs an ordinary file, which " + shown + " is not");
  if (!take_lock(file_.number)) throw InputError("another run is writing to " + shown);

  const std::optional<Checkpoint> saved = read_checkpoint(checkpoint_path_);
  if (saved && resume) {
    go_on_from(*saved);
  } else if (status.st_size > 0 && resume) {
    throw InputError(shown +
                     " has no checkpoint to resume from; to replace it, leave out --resume");
  } else if (status.st_size > 0 && saved && !saved->finished) {
    throw InputError(
        shown + " holds an unfinished run; add --resume to go on, or delete it to start again");
  }
  // The checkpoint goes first, so that it never claims what has been cut off.
  write_checkpoint(checkpoint_path_, checkpoint_);
  check_written(path_,
                ftruncate(file_.number, static_cast<off_t>(checkpoint_.bytes)) != 0 ? errno : 0);
}

void SavedOutput::go_on_from(const Checkpoint& saved) {
  check_same_job(saved.job, checkpoint_.job, checkpoint_path_);
  std::string block(block_bytes, '\0');
  while (checkpoint_.bytes < saved.bytes) {
    const ssize_t got = read(file_.number, block.data(),
                             std::min<std::uint64_t>(block_bytes, saved.bytes - checkpoint_.bytes));
    if (got <= 0) break;
    checkpoint_.add_output({block.data(), static_cast<std::size_t>(got)});
  }
  if (checkpoint_.bytes != saved.bytes || checkpoint_.checksum != saved.checksum) {
    throw InputError("cannot resume: " + text::printable(path_) +
                     " was changed after its checkpoint; delete both to start again");
  }
  checkpoint_ = saved;
}

void SavedOutput::write(std::string_view text) {
  buffer_ += text;
  if (buffer_.size() >= block_bytes) flush();
}

void SavedOutput::flush() {
  check_written(path_, write_all(file_.number, buffer_));
  checkpoint_.add_output(buffer_);
  buffer_.clear();
}

void SavedOutput::save_now_and_then(const generating::Position& position) {
  if (std::chrono::steady_clock::now() - saved_at_ >= std::chrono::seconds(1)) {
    save(position, false);
  } else {
    flush();
  }
}

void SavedOutput::save(const generating::Position& position, bool finished) {
  flush();
  check_written(path_, fsync(file_.number) != 0 ? errno : 0);
  checkpoint_.position = position;
  checkpoint_.finished = finished;
  write_checkpoint(checkpoint_path_, checkpoint_);
  saved_at_ = std::chrono::steady_clock::now();
}

}  // namespace sendmore::cli
