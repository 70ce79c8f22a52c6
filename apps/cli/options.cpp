#include "options.hpp"

#include "core/digit_set.hpp"

namespace sendmore::cli {
namespace {

// "2,3,4" or "1-9", or a mix.
std::vector<int> read_digits(const std::string& typed) {
  const auto digit = [](const std::string& piece) {
    return read_number("--digits", CLI::detail::trim_copy(piece), 0, "digits such as 2,3,4 or 1-9");
  };
  std::vector<int> digits;
  for (const std::string& item : CLI::detail::split(typed, ',')) {
    const std::size_t dash = item.find('-');
    const int first = digit(item.substr(0, dash));
    const int last = dash == std::string::npos ? first : digit(item.substr(dash + 1));
    if (last < first) throw InputError("--digits: expected a rising range such as 1-9");
    digits.push_back(last);
    for (int value = first; value < std::min(last, max_base); ++value) digits.push_back(value);
  }
  return digits;
}

void add_rules(CLI::App& app, Rules& rules) {
  app.option_defaults()->group("Rules");
  add_number(app, "--base", rules.base, 0, "a base from 2 to 36",
             "The base, 2 to 36 (default: as the text says, or 10)")
      ->each([&rules](const std::string&) { rules.base_given = true; });
  app.add_flag("--repeat-digits", rules.repeat_digits, "Two letters may share a digit");
  app.add_flag("--leading-zeros", rules.leading_zeros, "A word may start with 0");
  app.add_flag_callback(
      "--no-lone-zero", [&rules] { rules.lone_zero = false; }, "A one-letter word may not be 0");
  app.add_option_function<std::string>(
         "--digits", [&rules](const std::string& typed) { rules.digits = read_digits(typed); },
         "The digits allowed, such as 2,3,4,6,8 or 1-9")
      ->type_name("LIST");
  app.add_flag("--digits-as-letters", rules.digits_as_letters, "A written digit is an unknown too");
  app.add_flag("--case-sensitive", rules.case_sensitive, "a and A are two letters");
  const auto add_marks = [&rules](const std::vector<std::string>& marks) {
    for (const std::string& mark : marks) rules.blank += mark;
  };
  app.add_option_function<std::vector<std::string>>(
         "--blank", add_marks, "X marks a blank, as ? and # do; may be given again")
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->type_name("X");
  app.add_flag("--blanks-differ", rules.blanks_differ, "A blank may not equal a letter");
  app.add_flag("--plain", rules.plain, "Take the literal reading alone");
}

}  // namespace

CLI::Validator suggestions(const std::vector<std::string>& values) {
  return CLI::IsMember(values).active(false);
}

CLI::Option* add_list(CLI::App& app, const std::string& flag, std::vector<std::string>& values,
                      const std::string& help) {
  return app.add_option(flag, values, help)
      ->allow_extra_args(false)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void add_limits_and_rules(CLI::App& app, CommonArguments& common) {
  add_number(app, "--timeout", common.timeout, 1e-9, "a positive number of seconds",
             "Stop after S seconds (on each line or row, if there are several)")
      ->type_name("S");
  add_number(app, "--threads", common.threads, 0, "a number of threads",
             "Use at most N threads (default: all cores)");
  add_rules(app, common.rules);
}

}  // namespace sendmore::cli
