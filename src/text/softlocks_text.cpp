// The text of `softlocks`.
#include "queries/softlocks.h"
#include "src/text/answer_text.h"

namespace smtroid {

std::string statementOf(const Question&, const SoftlockAnswer&, Spoilers) {
  return "not implemented.";
}
void writeEvidence(Page&, const Question&, const SoftlockAnswer&, Spoilers) {}

}  // namespace smtroid
