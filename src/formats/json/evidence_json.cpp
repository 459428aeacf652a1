#include "src/formats/json/evidence_json.h"

#include "queries/verify/invariant_json.h"
#include "solver/smt/smt_solver.h"

namespace smtroid {

Json proofSummaryToJson(const Proof& proof) {
  Json json = {{"checkedBy", SmtSolver::version()},
               {"obligations", proof.obligations()},
               {"distinctObligations", proof.obligations()}};
  if (proof.formulas() == nullptr) json["layers"] = proof.invariant().layers.size();
  return json;
}

void addDecision(Json& result, const Evidence& evidence) {
  if (evidence.route() != nullptr)
    result["route"] = routeToJson(evidence.problem, *evidence.route());
  if (evidence.proof() == nullptr) return;
  result["proof"] = proofSummaryToJson(*evidence.proof());
  result["proof"]["invariant"] = invariantToJson(evidence.problem, *evidence.proof());
}

Json claimToJson(const Evidence& evidence) {
  Json json = {{"goal", evidence.subject}, {"verdict", nameOf(evidence.verdict())}};
  addDecision(json, evidence);
  return json;
}

void addArgument(Json& result, const Argument& argument) {
  if (argument.obligations() == 0) return;
  Json invariants = Json::array();
  std::size_t routes = 0;
  for (const Evidence* claim : argument.claims) {
    if (claim->route() != nullptr) ++routes;
    if (claim->proof() != nullptr)
      invariants.push_back(
          {{"rulesOut", claim->subject}, {"proof", proofSummaryToJson(*claim->proof())}});
  }
  result["proof"] = {{"checkedBy", SmtSolver::version()},
                     {"obligations", argument.obligations()},
                     {"routes", routes},
                     {"invariants", std::move(invariants)}};
}

}  // namespace smtroid
