// What one query leaves for the next. It changes how long an answer takes, and never the answer.
#pragma once

#include "encode/proof_memory.h"

namespace smtroid {

struct Memory {
  ProofMemory proofs;
};

}  // namespace smtroid
