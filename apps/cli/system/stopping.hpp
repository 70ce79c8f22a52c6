#pragma once

#include <atomic>
#include <optional>

#include "engine/session.hpp"

// Ctrl-C and --timeout. While a command reads its input it has nothing to show, so either of them
// ends the program on the spot. From `start_work` on they end only the work, whose results are
// then printed.
namespace sendmore::cli {

// Starts the time for the whole command, or starts it again. Not once there are other threads.
void set_timeout(std::optional<double> seconds);
// Takes that time away, for a command that times each piece of its work.
inline void clear_timeout() { set_timeout(std::nullopt); }
// Whether that time is up, or the work has been stopped.
[[nodiscard]] bool overdue();

// Returns the budget for the rest of the command. A second Ctrl-C still ends the program at once.
Budget start_work();
// Raised by Ctrl-C, and by `stop_work`.
const std::atomic<bool>& stop_flag();
void stop_work();
[[nodiscard]] bool interrupted();

}  // namespace sendmore::cli
