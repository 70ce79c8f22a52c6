#include "system/stopping.hpp"

#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string_view>
#include <tuple>

#include "system/exit_code.hpp"

namespace sendmore::cli {
namespace {

// NOLINTBEGIN(*-avoid-non-const-global-variables): signals and timers belong to the whole process
std::atomic<bool> stop = false;
std::atomic<bool> got_interrupt = false;
Budget whole_time;
// NOLINTEND(*-avoid-non-const-global-variables)

extern "C" void on_interrupt(int /*signal*/) {
  got_interrupt = true;
  stop = true;
}

extern "C" void on_alarm(int /*signal*/) {
  constexpr std::string_view message = "sendmore: time ran out while reading the input\n";
  pollfd room{STDERR_FILENO, POLLOUT, 0};
  if (poll(&room, 1, 0) > 0) std::ignore = write(STDERR_FILENO, message.data(), message.size());
  _exit(static_cast<int>(Exit::timed_out));
}

void handle_once(int signal, void (*handler)(int)) {
  struct sigaction action = {};
  action.sa_handler = handler;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(signal, &action, nullptr);
}

// A time of 0 cancels the alarm.
void set_alarm(double seconds) {
  constexpr double longest = 1e8;  // Every system takes this many seconds.
  const auto microseconds = static_cast<std::int64_t>(std::min(seconds, longest) * 1e6);
  itimerval timer{};
  timer.it_value.tv_sec = microseconds / 1'000'000;
  timer.it_value.tv_usec = static_cast<suseconds_t>(microseconds % 1'000'000);
  setitimer(ITIMER_REAL, &timer, nullptr);
}

}  // namespace

void set_timeout(std::optional<double> seconds) {
  // However short the timeout, ordinary input gets as far as a result that is marked incomplete.
  constexpr double grace = 0.05;
  whole_time = engine::Common{.timeout = seconds}.budget(&stop);
  if (seconds) handle_once(SIGALRM, on_alarm);
  set_alarm(seconds ? *seconds + grace : 0);
}

bool overdue() { return whole_time.spent(); }

Budget start_work() {
  set_alarm(0);
  handle_once(SIGINT, on_interrupt);
  return whole_time;
}

const std::atomic<bool>& stop_flag() { return stop; }
void stop_work() { stop = true; }
bool interrupted() { return got_interrupt; }

}  // namespace sendmore::cli
