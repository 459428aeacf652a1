#include "src/report/spoilers.h"

#include "queries/result.h"

namespace smtroid {

std::string reasonShown(const Result& result, Spoilers spoilers) {
  std::string reason = result.reason();
  // Reasons name rooms, strats and items only in quotes, or after a colon.
  if (spoilers == Spoilers::All || reason.find_first_of("\":") == std::string::npos) return reason;
  return "the reason could give the seed away; --spoilers all shows it";
}

std::string differenceShown(const Result& result, Spoilers spoilers) {
  const bool ofLists = result.expectation->ofList;
  if (spoilers == Spoilers::All || !ofLists) return result.expectation->difference;
  return "the list is not the one expected";
}

}  // namespace smtroid
