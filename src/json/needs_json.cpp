// The JSON of `needs`.
#include "queries/needs.h"
#include "src/json/answer_json.h"

namespace smtroid {

void addAnswer(Json&, const Question&, const NeedsAnswer&, Spoilers) {}

}  // namespace smtroid
