// The explanation of a no, in a player's words. JSON carries the same words beside its data.
#pragma once

#include "queries/reach/single_goal.h"
#include "src/report/draft.h"

namespace smtroid::report {

/// Such as "Varia and one more Energy Tank".
std::string inWords(const World& world, const Progress& held, const Additions& additions);
/// One phrase for each.
Texts eachInWords(const World& world, const Progress& held, const Additions& additions);
/// Such as "one more Energy Tank, or Varia", or why there is nothing to suggest.
std::string missingInWords(const Question& question, const WhyNot& why);

void addWhyNot(Draft& draft, const Problem& problem, const WhyNot& why);

}  // namespace smtroid::report
