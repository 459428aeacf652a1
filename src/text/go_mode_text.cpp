// The text of `go-mode`.
#include "queries/go_mode/go_mode.h"
#include "src/text/answer_text.h"

namespace smtroid {

std::string statementOf(const Question&, const GoModeAnswer&, Spoilers) {
  return "not implemented.";
}
void writeEvidence(Page&, const Question&, const GoModeAnswer&, Spoilers) {}

}  // namespace smtroid
