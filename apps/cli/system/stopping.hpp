#pragma once

#include <atomic>
#include <optional>

#include "engine/session.hpp"

// While a command reads its input it has nothing to show, so Ctrl-C and --timeout end the program
// on the spot. From `start_work` on they end only the work, whose results are then printed.
namespace sendmore::cli {

// This starts or restarts the time for the whole command. No other thread may be running yet.
void set_timeout(std::optional<double> seconds);
// A command that times each piece of its work needs no time for the whole.
inline void clear_timeout() { set_timeout(std::nullopt); }
// Work that has been stopped counts as overdue too.
[[nodiscard]] bool overdue();

// The budget is for the rest of the command. A second Ctrl-C still ends the program at once.
Budget start_work();
// Ctrl-C and `stop_work` raise this flag.
const std::atomic<bool>& stop_flag();
void stop_work();
[[nodiscard]] bool interrupted();

}  // namespace sendmore::cli
