#include "src/formats/json/findings_json.h"

#include <fmt/format.h>

#include "solver/smt/smt_solver.h"
#include "src/formats/json/evidence_json.h"
#include "src/report/findings.h"

namespace smtroid {
namespace {

using audit::Finding;

Json pairsToJson(const std::vector<std::pair<std::string, int>>& counts) {
  Json object = Json::object();
  for (const auto& [name, count] : counts) object[name] = count;
  return object;
}

Json witnessToJson(const audit::Witness& witness) {
  Json json = Json::object();
  json["change"] = nameOf(witness.change);
  json["strat"] = witness.strat;
  json["items"] = pairsToJson(witness.items);
  json["tech"] = witness.tech;
  json["flags"] = witness.flags;
  json["resources"] = pairsToJson(witness.resources);
  json["onlyWay"] = witness.onlyWay;
  json["where"] = witness.where;
  if (witness.settings.is_null()) {
    json["telling"] = witness.telling;
    json["without"] = witness.without;
  } else {
    json["settings"] = witness.settings;
    json["age"] = witness.age.empty() ? Json() : Json(witness.age);
  }
  return json;
}

Json proofToJson(const audit::Refuted& proof) {
  return {{"checkedBy", proof.obligations > 0 ? SmtSolver::version() : "simplification"},
          {"obligations", proof.obligations}};
}

void addEvidence(Json& json, const Finding& finding) {
  if (finding.change) json["strats"] = Json::array();
  for (const audit::StratEdit& edit : finding.strats) {
    json["strats"].push_back(
        {{"strat", edit.strat}, {"edit", nameOf(edit.edit)}, {"details", edit.details}});
  }
  for (const audit::Clause& clause : finding.conflict) {
    json["conflict"].push_back({{"requirement", clause.text}, {"line", clause.line}});
  }
  if (finding.route) {
    json["route"] = routeToJson(finding.route->problem, *finding.route->route());
    json["given"] = report::factsGiven(*finding.route);
  }
  for (const audit::Witness& witness : finding.witnesses) {
    json["witnesses"].push_back(witnessToJson(witness));
  }
  if (finding.proof) json["proof"] = proofToJson(*finding.proof);
  if (finding.locations) {
    json["tiers"] = finding.locations->tiers;
    json["without"] = finding.locations->without;
    json["gained"] = finding.locations->gained;
    json["lost"] = finding.locations->lost;
    for (const Evidence& evidence : finding.locations->evidence)
      json["evidence"].push_back(claimToJson(evidence));
  }
}

Json findingToJson(const Finding& finding) {
  Json json = Json::object();
  json["kind"] = nameOf(finding.kind);
  json["severity"] = nameOf(finding.severity);
  if (finding.change) json["change"] = nameOf(*finding.change);
  json["room"] = finding.room.empty() ? Json() : Json(finding.room);
  json["roomId"] = finding.roomId ? Json(*finding.roomId) : Json();
  json["strat"] = finding.strat.empty() ? Json() : Json(finding.strat);
  if (finding.stratId) json["stratId"] = *finding.stratId;
  if (!finding.stratType.empty()) json[finding.stratType] = finding.strat;
  json["link"] = finding.link ? Json(*finding.link) : Json();
  json["message"] = finding.message;
  json["file"] = finding.file;
  json["line"] = finding.line;
  json["fingerprint"] = finding.fingerprint();
  json["fingerprintByIds"] = finding.fingerprintByIds();
  if (finding.known) json["known"] = true;
  addEvidence(json, finding);
  return json;
}

}  // namespace

Json findingsToJson(const audit::Report& report, const Rendering& rendering) {
  Json json = Json::object();
  json["name"] = report.ask;
  json["ask"] = report.ask;
  json["verdict"] = !report.undecided.empty() ? "unknown" : report.findings.empty() ? "no" : "yes";
  if (!report.undecided.empty())
    json["reason"] = fmt::format("{}", fmt::join(report.undecided, "; "));
  json["query"] = {{"ask", report.ask}, {"data", report.data}};
  if (!report.oldData.empty()) {
    json["query"]["old"] = report.oldData;
    json["query"]["new"] = report.data;
  }
  json["rooms"] = report.rooms;
  for (const auto& [label, words] : report.assumed) json["assumed"][label] = words;
  if (const auto& reachability = report.reachability) {
    json["reachability"]["change"] = nameOf(reachability->change);
    if (reachability->change == audit::Change::Equivalent)
      json["reachability"]["proof"] = proofToJson(reachability->proof);
  }
  for (std::size_t at = 0; at < audit::kSeverityNames.size(); ++at) {
    json["counts"][std::string(audit::kSeverityNames[at])] =
        report.count(idAt<audit::Severity>(at));
  }
  json["counts"]["known"] = report.countKnown();
  json["findings"] = Json::array();
  for (const Finding& finding : report.findings) json["findings"].push_back(findingToJson(finding));
  if (rendering.stats) json["seconds"] = {{"total", report.seconds}};
  return json;
}

}  // namespace smtroid
