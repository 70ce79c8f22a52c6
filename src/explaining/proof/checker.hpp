#pragma once

#include <string>

#include "explaining/proof/proof.hpp"

// The checker shares no logic with the prover. It does not ask how a step was found: it takes the
// facts that the step cites, and searches for a counter-example.
namespace sendmore::proof {

// This says why the proof is wrong, and names the step. It is empty if the proof is right.
std::string check_proof(const model::Puzzle& puzzle, const Proof& proof);

}  // namespace sendmore::proof
