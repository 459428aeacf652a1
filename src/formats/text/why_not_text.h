// The explanation of a no, in a player's words. JSON carries the same words beside its data.
#pragma once

#include "queries/reach/why_not.h"
#include "src/formats/text/text_block.h"
#include "src/report/rendering.h"

namespace smtroid {

/// Such as "Varia and one more Energy Tank".
std::string inWords(const World& world, const Progress& held, const Additions& additions);
/// One phrase for each thing that the step lacks.
std::vector<std::string> lacksOf(const World& world, const Progress& held,
                                 const Blockage& blockage);
/// Such as "one more Energy Tank, or Varia", or why there is nothing to suggest.
std::string missingInWords(const Question& question, const WhyNot& why);

void writeWhyNot(TextBlock& block, const Question& question, const WhyNot& why, Spoilers spoilers);

}  // namespace smtroid
