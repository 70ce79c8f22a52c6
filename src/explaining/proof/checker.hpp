#pragma once

#include <string>

#include "explaining/proof/proof.hpp"

// The checker shares no logic with the prover. It does not ask how a step was found: it searches
// for a counter-example to it. Its parts are the files named check_*.
namespace sendmore::proof {

// Why the proof is wrong, naming the step; empty if it is right.
std::string check_proof(const model::Puzzle& puzzle, const Proof& proof);

}  // namespace sendmore::proof
