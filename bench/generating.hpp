#pragma once

namespace sendmore::bench {

// The generator beside the plain way, which hands every sum of at most ten letters to the solver.
void report_generating();

}  // namespace sendmore::bench
