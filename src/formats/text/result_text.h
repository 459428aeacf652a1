// Results as text: the verdict first, then what was assumed, then the evidence.
#pragma once

#include <string>
#include <vector>

#include "src/report/rendering.h"

namespace smtroid {

struct Result;
struct Timing;

struct Assumption {
  std::string label;
  std::vector<std::string> words;
};

/// The sentence that follows the verdict.
std::string statementOf(const Result& result, Spoilers spoilers);
/// All but the data.
std::vector<Assumption> assumptionsOf(const Result& result, Spoilers spoilers);

std::string resultToText(const Result& result, const Rendering& rendering);
/// A line or two for a list of results.
std::string resultToSummary(const Result& result, const Rendering& rendering);
std::string secondsOf(const Timing& timing);
/// "a, with b over it"; the demo world by that name.
std::string describeData(const std::vector<std::string>& sources);

}  // namespace smtroid
