// The JSON of `go-mode`.
#include "queries/go_mode/go_mode.h"
#include "src/json/answer_json.h"

namespace smtroid {

void addAnswer(Json&, const Question&, const GoModeAnswer&, Spoilers) {}

}  // namespace smtroid
