// The text of `needs`.
#include "queries/needs.h"
#include "src/text/answer_text.h"

namespace smtroid {

std::string statementOf(const Question&, const NeedsAnswer&, Spoilers) {
  return "not implemented.";
}
void writeEvidence(Page&, const Question&, const NeedsAnswer&, Spoilers) {}

}  // namespace smtroid
