// A proof as an SMT-LIB 2 script: the very obligations that Z3 has checked, named after the data.
#pragma once

#include <string>

#include "encode/invariant/proof.h"

namespace smtroid {

/// A solver answers `unsat` to each of its questions, of which there is at least one.
std::string proofScript(const Problem& problem, const Proof& proof);

}  // namespace smtroid
