#include "src/formats/json/vary_json.h"

#include "solver/smt/smt_solver.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {

void addProofs(Json& json, const std::vector<Evidence>& evidence, std::size_t routes) {
  Json parts = Json::array();
  std::size_t obligations = 0;
  for (const Refutation& refutation : refutationsOf(evidence)) {
    obligations += refutation.proof->obligations();
    parts.push_back(
        {{"rulesOut", refutation.subject}, {"proof", proofSummaryToJson(*refutation.proof)}});
  }
  // One more obligation is that no case is left over.
  json["proof"] = {{"checkedBy", SmtSolver::version()},
                   {"obligations", obligations + routes + 1},
                   {"routes", routes},
                   {"invariants", std::move(parts)}};
}

}  // namespace smtroid
