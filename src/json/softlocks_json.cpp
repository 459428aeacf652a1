// The JSON of `softlocks`.
#include "queries/softlocks.h"
#include "src/json/answer_json.h"

namespace smtroid {

void addAnswer(Json&, const Question&, const SoftlockAnswer&, Spoilers) {}

}  // namespace smtroid
