// The saved evidence of `needs` and `prove`.
#include <algorithm>

#include "queries/prove/claim_ledger.h"
#include "queries/verify/ask_evidence.h"

namespace smtroid {
namespace {

/// The inventory is {name: count}, and the counts that it does not name are those of `point`.
Point readPoint(const Space& space, const Json& inventory, Point point) {
  const auto& dimensions = space.dimensions();
  for (const auto& holding : asObject(inventory).items()) {
    const auto varied = std::ranges::find(dimensions, holding.key(), &Space::Dimension::name);
    const int count = asInt(holding.value(), 0, kMaxItemCount);
    if (varied == dimensions.end() || count > varied->highest)
      throw Rejected(toLine(inventory) + " lies outside what is varied");
    point[static_cast<std::size_t>(varied - dimensions.begin())] = count;
  }
  return point;
}

Json boxToJson(const Space& space, const Box& box) {
  Json json = {{"atLeast", inventoryToJson(space.inventoryOf(box.low))},
               {"atMost", Json::object()}};
  for (std::size_t at = 0; at < box.high.size(); ++at) {
    if (box.high[at] < space.top()[at]) json["atMost"][space.dimensions()[at].name] = box.high[at];
  }
  return json;
}

Box readBox(const Space& space, const Json& entry) {
  Box box{readPoint(space, required(entry, "atLeast"), space.bottom()),
          readPoint(space, required(entry, "atMost"), space.top())};
  if (!liesUnder(box.low, box.high)) throw Rejected("a range of its evidence is empty");
  return box;
}

std::vector<std::string> goalNamesOf(const ProveQuestion& asked) {
  std::vector<std::string> names;
  std::map<std::string, int> seen;
  for (const Goal& goal : asked.goals()) {
    const int number = ++seen[goal.phrase];
    names.push_back(goal.phrase + (number == 1 ? "" : " #" + std::to_string(number)));
  }
  return names;
}

std::size_t goalNamed(const std::vector<std::string>& names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw Rejected("the question is not about whether you can " + name);
  return static_cast<std::size_t>(found - names.begin());
}

Source shownIn(const Json& part, const SavedEvidence& saved) {
  if (required(part, "verdict") == "yes") return saved.shownRoute(part);
  if (part["verdict"] != "no") throw Rejected("a part of its counterexample has no verdict");
  return saved.shownProof(part);
}

/// The proof for the goals of a property that have no route is named after whichever comes first.
void checkShownPart(const ProveQuestion& asked, const ProveAnswer& answer, const Json& part,
                    const Source& source, const Certifier& certifier) {
  const std::string& subject = asString(required(part, "goal"));
  for (const BoxClaim& claim : answer.claims) {
    const Evidence& own = claim.evidence;
    const std::string others = own.subject.substr(asked.goals()[claim.goals.front()].phrase.size());
    const bool named = std::ranges::any_of(claim.goals, [&](std::size_t goal) {
      return asked.goals()[goal].phrase + others == subject;
    });
    if (named &&
        part["verdict"] == nameOf(certifier.settle(subject, own.problem, source).verdict()))
      return;
  }
  throw Rejected("nothing bears out what it shows of whether you can " + subject);
}

}  // namespace

Json saveEvidence(const NeedsQuestion& asked, const NeedsAnswer& answer, const World& /*unused*/,
                  EvidenceWriter& writer) {
  if (answer.tiersBelow) {
    Json tiers = Json::object();
    // The result shows the proof for the last.
    for (std::size_t at = 0; at + 1 < answer.proofs.size(); ++at)
      tiers[(*answer.tiersBelow)[at]] = writer.entry(answer.proofs[at]);
    return {{"tiers", std::move(tiers)}};
  }
  Json keys = {{"sets", Json::array()}, {"barred", Json::array()}};
  for (std::size_t at = 0; at < answer.sets.size(); ++at)
    keys["sets"].push_back(
        writer.entry(answer.routes[at], {{"set", inventoryToJson(answer.sets[at])}}));
  for (std::size_t at = 0; at < answer.barred.size(); ++at)
    keys["barred"].push_back(writer.entry(
        answer.proofs[at], boxToJson(std::get<Space>(asked.varied), answer.barred[at])));
  return keys;
}

NeedsAnswer restore(const Question& /*unused*/, const NeedsQuestion& asked, SavedEvidence& saved,
                    const Certifier& certifier) {
  const Json& result = saved.result();
  const auto* space = std::get_if<Space>(&asked.varied);
  if (space == nullptr) {
    return climbTiers(
        asked,
        [&](const std::string& tier) {
          if (optional(result, "tier", kNoKeys) == tier) return saved.shownRoute(result);
          return optional(result, "tierBelow", kNoKeys) == tier
                     ? saved.shownProof(result)
                     : saved.entry(required(saved.keys(), "tiers"), tier);
        },
        certifier);
  }
  SetLedger ledger(*space, asked.goal, certifier);
  const Json& sets = asArray(required(result, "sets"));
  if (!sets.empty())
    ledger.addSet(readPoint(*space, sets.front(), space->bottom()), saved.shownRoute(result));
  readEach(saved.keys(), "sets", [&](const Json& entry) {
    ledger.addSet(readPoint(*space, required(entry, "set"), space->bottom()), saved.entry(entry));
  });
  readEach(saved.keys(), "barred", [&](const Json& entry) {
    ledger.addBarred(readBox(*space, entry), saved.entry(entry));
  });
  return std::move(ledger).conclude(
      {readPoint(*space, required(result, "necessary"), space->bottom()),
       asBool(required(result, "complete"))});
}

Json saveEvidence(const ProveQuestion& asked, const ProveAnswer& answer, const World& /*unused*/,
                  EvidenceWriter& writer) {
  const std::vector<std::string> names = goalNamesOf(asked);
  const Listing listing = asked.isMonotone() ? Listing::Exceptions : Listing::Whole;
  Json claims = Json::array();
  for (const BoxClaim& claim : answer.claims) {
    Json entry = boxToJson(asked.space, claim.boxes.front());
    for (const Box& box : std::span(claim.boxes).subspan(1))
      entry["also"].push_back(boxToJson(asked.space, box));
    for (const std::size_t goal : claim.goals) entry["goals"].push_back(names[goal]);
    claims.push_back(writer.entry(claim.evidence, std::move(entry), listing));
  }
  Json keys = Json::object();
  if (answer.harmless)
    keys["harmlessFrom"] = inventoryToJson(asked.space.inventoryOf(answer.harmless->from));
  keys["claims"] = std::move(claims);
  return keys;
}

ProveAnswer restore(const Question& /*unused*/, const ProveQuestion& asked, SavedEvidence& saved,
                    const Certifier& certifier) {
  const std::vector<std::string> names = goalNamesOf(asked);
  ClaimLedger ledger(asked, certifier);
  if (saved.keys().contains("harmlessFrom") &&
      !ledger.relyOnHarmless(
          readPoint(asked.space, saved.keys()["harmlessFrom"], asked.space.bottom())))
    throw Rejected("some step may be the worse for more of what it takes to be harmless");
  readEach(saved.keys(), "claims", [&](const Json& entry) {
    std::vector<std::size_t> goals;
    for (const std::string& name : asStrings(required(entry, "goals")))
      goals.push_back(goalNamed(names, name));
    const auto add = [&](const Json& range) {
      const Box box = readBox(asked.space, range);
      if (entry.contains("route") && goals.size() == 1) {
        ledger.addRoute(goals.front(), box, saved.entry(entry));
      } else {
        ledger.addBarred(goals, box, saved.entry(entry));
      }
    };
    add(entry);
    if (entry.contains("also")) readEach(entry, "also", add);
  });
  const Json& counterexample = optional(saved.result(), "counterexample", kNoKeys);
  if (asked.surveyed() != nullptr) {
    ProveAnswer answer = std::move(ledger).surveyed();
    for (const Json& part : asArray(optional(counterexample, "evidence", kNoElements)))
      checkShownPart(asked, answer, part, shownIn(part, saved), certifier);
    return answer;
  }
  if (counterexample.empty()) {
    const bool noBoxes = asArray(optional(saved.keys(), "claims", kNoElements)).empty();
    std::optional<ProveAnswer> yes = noBoxes ? ledger.holdsStepByStep() : std::nullopt;
    return yes ? std::move(*yes) : std::move(ledger).holds();
  }

  const std::vector<Statement> statements = asked.statements();
  const Point lesser =
      readPoint(asked.space, required(counterexample, "inventory"), asked.space.bottom());
  const bool compares = !statements.empty() && statements.front().inventories > 1;
  const Point greater =
      compares ? readPoint(asked.space, required(counterexample, "larger"), asked.space.bottom())
               : lesser;
  std::size_t statement = 0;
  readEach(counterexample, "evidence", [&](const Json& part) {
    const std::size_t goal = goalNamed(names, asString(required(part, "goal")));
    // In a comparison, it is the larger inventory that has no route.
    ledger.show(goal, required(part, "verdict") == "yes" ? lesser : greater, shownIn(part, saved));
    if (compares) statement = goal;
  });
  if (statement >= statements.size()) throw Rejected("there is nothing that could fail");
  Point point = lesser;
  if (compares) point.insert(point.end(), greater.begin(), greater.end());
  return std::move(ledger).fails(
      {statements[statement], point, asBool(required(counterexample, "minimal"))});
}

}  // namespace smtroid
