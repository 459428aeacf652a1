// The text of `prove`.
#include "queries/prove.h"
#include "src/text/answer_text.h"

namespace smtroid {

std::string statementOf(const Question&, const ProveAnswer&, Spoilers) {
  return "not implemented.";
}
void writeEvidence(Page&, const Question&, const ProveAnswer&, Spoilers) {}

}  // namespace smtroid
