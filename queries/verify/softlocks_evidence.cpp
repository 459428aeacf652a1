// The saved evidence of `softlocks`.
#include <algorithm>
#include <array>

#include "queries/core/levels_json.h"
#include "queries/softlocks/ledger.h"
#include "queries/verify/ask_evidence.h"
#include "queries/verify/route_json.h"
#include "queries/verify/saved_route.h"

namespace smtroid {
namespace {

/// A place and the pickup there have one name, so they are listed under different keys.
class MomentNames {
 public:
  explicit MomentNames(const Moments& moments) {
    for (const MomentId moment : moments.all().members())
      ids_[{moments.placeOf(moment) != kNo<PlaceId> ? "places" : "fatal", moments.nameOf(moment)}] =
          moment;
  }

  /// The entry is a name, or an object that has one.
  MomentId at(const std::string& key, const Json& entry) const {
    const Json& name = entry.is_object() ? required(entry, "name") : entry;
    const auto found = name.is_string() ? ids_.find({key, asString(name)}) : ids_.end();
    if (found == ids_.end())
      throw Rejected(toLine(name) + " is nothing at which one could be stuck");
    return found->second;
  }

  void forEachIn(const Json& holder,
                 const std::function<void(MomentId, const Json&)>& visit) const {
    for (const char* key : {"places", "fatal"}) {
      for (const Json& entry : asArray(optional(holder, key, kNoElements)))
        visit(at(key, entry), entry);
    }
  }

 private:
  std::map<std::pair<std::string, std::string>, MomentId> ids_;
};

/// Each loss must be in one trap, whose step is the first on its route after which all is lost.
void checkTraps(const Question& question, const SoftlockAnswer& answer, const Moments& moments,
                const MomentNames& names, const Json& result) {
  IdSet<MomentId> trapped;
  readEach(result, "traps", [&](const Json& trap) {
    const Json& step = required(trap, "step");
    bool described = false;
    names.forEachIn(trap, [&](MomentId moment, const Json& /*unused*/) {
      const auto loss = std::ranges::find_if(answer.losses, [&](const auto& one) {
        return one.place == moments.placeOf(moment) && one.fact == moments.factOf(moment);
      });
      if (loss == answer.losses.end() || !trapped.insert(moment))
        throw Rejected("a trap lists " + quote(moments.nameOf(moment)) +
                       ", which is no loss of its own");
      const Json cause = loss->cause ? stepToJson(loss->wayIn.problem, *loss->cause) : Json();
      const bool same =
          cause.is_null() || step.is_null()
              ? cause == step
              : std::ranges::all_of(std::array{"room", "roomId", "from", "to", "strat", "stratId"},
                                    [&](const char* key) {
                                      return optional(step, key, kNoKeys) ==
                                             optional(cause, key, kNoKeys);
                                    });
      if (!same)
        throw Rejected("it is not the step of its trap that leads to " +
                       quote(moments.nameOf(moment)));
      described =
          described || step.is_null() || differenceOfSteps(question.world(), step, cause).empty();
    });
    if (!described) throw Rejected("the step of a trap is not as on any of its routes");
  });
  if (trapped.members().size() != answer.losses.size())
    throw Rejected("its traps leave out a loss");
}

}  // namespace

Json saveEvidence(const SoftlocksQuestion& /*unused*/, const SoftlockAnswer& answer,
                  const World& world, EvidenceWriter& writer) {
  Json keys = {{"waysOut", Json::array()}, {"noWayOut", Json::array()}};
  for (const Evidence& way : answer.waysOut) keys["waysOut"].push_back(writer.entry(way));
  for (const auto& end : answer.noWayOut)
    keys["noWayOut"].push_back(
        writer.entry(end.evidence, {{"places", end.places}, {"fatal", end.facts}}));
  for (const SoftlockAnswer::Loss& loss : answer.losses) {
    if (loss.rescue) keys["rescues"][world.nameOf(loss.place)] = writer.entry(loss.rescue->wayOut);
  }
  return keys;
}

SoftlockAnswer restore(const Question& question, const SoftlocksQuestion& asked,
                       SavedEvidence& saved, const Certifier& certifier) {
  const Json& result = saved.result();
  SoftlockLedger ledger(question, asked, certifier);
  const MomentNames names(ledger.moments());
  readEach(saved.keys(), "waysOut", [&](const Json& way) {
    ledger.noteWayThrough(saved.route(ledger.problem(), required(way, "route")));
  });
  const auto wayInto = [&](MomentId moment, const Json& holder) {
    return certifier
        .confirm("reach " + ledger.moments().nameOf(moment), ledger.wayInto({moment}),
                 saved.shownRoute(holder))
        .route()
        ->edges();
  };
  readEach(result, "traps", [&](const Json& trap) {
    names.forEachIn(trap, [&](MomentId moment, const Json& loss) {
      ledger.setWayIn(moment, wayInto(moment, loss));
    });
  });
  if (result.contains("route"))
    wayInto(names.at("places",
                     asArray(required(result, "places")).empty() ? Json() : result["places"][0]),
            result);
  readEach(saved.keys(), "noWayOut", [&](const Json& end) {
    std::vector<MomentId> lost;
    names.forEachIn(end, [&](MomentId moment, const Json& /*unused*/) { lost.push_back(moment); });
    ledger.ruleOutWaysThrough(lost, saved.entry(end));
    ledger.awaitProof();
  });
  ledger.ruleOutUnvisited(saved.shownProof(result));
  ledger.awaitProof();
  const Moments moments = ledger.moments();
  const std::vector<Target> goal = ledger.problem().targets;
  SoftlockAnswer answer = std::move(ledger).conclude("");
  if (answer.verdict() == Verdict::Unknown) throw Rejected(answer.reason());
  checkTraps(question, answer, moments, names, result);
  readEach(result, "traps", [&](const Json& trap) {
    readEach(trap, "places", [&](const Json& entry) {
      if (!entry.contains("getsOutWith")) return;
      const PlaceId place = moments.placeOf(names.at("places", entry));
      Additions kept;
      for (const auto& [resource, amount] : readLevels(question.world(), entry["getsOutWith"]))
        kept.push_back({resource, amount});
      SoftlockLedger::rescue(
          *std::ranges::find(answer.losses, place, &SoftlockAnswer::Loss::place), goal, kept,
          saved.entry(required(saved.keys(), "rescues"), question.world().nameOf(place)),
          certifier);
    });
  });
  return answer;
}

}  // namespace smtroid
