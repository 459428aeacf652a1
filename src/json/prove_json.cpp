// The JSON of `prove`.
#include "queries/prove.h"
#include "src/json/answer_json.h"

namespace smtroid {

void addAnswer(Json&, const Question&, const ProveAnswer&, Spoilers) {}

}  // namespace smtroid
