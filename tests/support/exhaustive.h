// The slow and obvious way to answer: visit every exact state, with the interpreter alone and no
// dominance. It is what both engines are held to.
#pragma once

#include <string>

#include "region/io/user_json.h"

namespace smtroid {
class Checker;
}

namespace smtroid::testing {

/// The `verdict` of reach, unlock, beat or available, and for the last its `locations`.
Json answerExhaustively(Checker& checker, const Json& query);

/// How the checker's answer differs from that; empty if it does not.
std::string disagreement(Checker& checker, const Json& query);

}  // namespace smtroid::testing
