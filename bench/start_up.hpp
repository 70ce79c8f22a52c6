#pragma once

namespace sendmore::bench {

// Times the whole process on one puzzle against an empty static program, and prints the ratio.
void report_start_up();

}  // namespace sendmore::bench
