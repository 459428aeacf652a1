// `unpaid-spark` and `free-suit`. The format leaves it to each strat to spell out the charge before
// a spark, and the spark behind a suit. Each finding has a route on which that is left out.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "queries/review/diff/phrase.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

bool isSuit(const Need& need, need::Suit suit) {
  return is<need::Suit>(need) && std::get<need::Suit>(need.value) == suit;
}

bool startsWithACharge(const Strat& strat) {
  using In = Entrance::Kind;
  constexpr std::array kCharged = {In::Shinecharging, In::StutterShinecharging, In::Shinecharged,
                                   In::ShinechargedJumping, In::Spark};
  return strat.startsCharged ||
         (strat.entrance && std::ranges::count(kCharged, strat.entrance->kind) > 0);
}

NeedTest givesACharge(const Catalog& catalog) {
  // The data lets these stand for a charge, since they need no runway.
  return eitherOf(namedAnyOf(catalog, {"canWaterShineCharge", "canXMode"}), [](const Need& need) {
    const auto* run = std::get_if<need::Run>(&need.value);
    return (run != nullptr && run->kind == need::Run::Kind::Shinecharge) ||
           isSuit(need, need::Suit::UseFlash) || isSuit(need, need::Suit::BlueShinecharge);
  });
}

/// Returns whether the strat can run with this need instead. If so it adds a finding, at the line
/// of the part if there is one.
bool reportIfItRuns(RoomTrial& trial, const Move& move, Need need, Kind kind, const Need* part,
                    const std::string& message, RoomReport& report) {
  auto route = trial.routeThrough(move, std::move(need));
  if (!route) return false;
  const audit::Clause spelt =
      part != nullptr ? report.source().clauseOf(*move.strat, *part) : audit::Clause();
  audit::Finding& finding =
      report.warn(kind, *move.strat, std::move(*route),
                  fmt::format(fmt::runtime(message), audit::abridged(spelt.text)), spelt.text);
  if (part != nullptr) finding.line = spelt.line;
  return true;
}

Need withNoChargeBefore(const Catalog& catalog, const Need& root, const Need& spark,
                        const NeedTest& charges) {
  std::vector<Need> parts;
  bool before = true;
  for (const Need* conjunct : conjunctsOf(root, &spark)) {
    parts.push_back(before ? avoiding(catalog, *conjunct, charges) : *conjunct);
    before = before && conjunct != &spark;
  }
  return allOf(std::move(parts));
}

}  // namespace

void findUnpaidSparks(RoomTrial& trial, RoomReport& report) {
  const Catalog& catalog = trial.catalog();
  const NeedTest charges = givesACharge(catalog);
  for (const Move& move : trial.written()) {
    const Strat& strat = *move.strat;
    if (strat.exit && strat.exit->kind == Exit::Kind::Spark) {
      reportIfItRuns(trial, move, avoiding(catalog, strat.need, is<need::Shinespark>),
                     Kind::UnpaidSpark, nullptr,
                     "It leaves with a spark, and one way through it holds no shinespark. Add one, "
                     "for the energy that it costs.",
                     report);
    }
    if (startsWithACharge(strat)) continue;
    for (const Need* spark : partsInvolving(catalog, strat.need, is<need::Shinespark>)) {
      reportIfItRuns(trial, move, withNoChargeBefore(catalog, strat.need, *spark, charges),
                     Kind::UnpaidSpark, spark,
                     "One way to {} has no shinecharge before it. Add the charge, or the use of a "
                     "stored spark.",
                     report);
    }
  }
}

void findFreeSuits(RoomTrial& trial, RoomReport& report) {
  const Catalog& catalog = trial.catalog();
  const NeedTest source = eitherOf(is<need::Shinespark>, namedAnyOf(catalog, {"canCrystalFlash"}));
  const auto check = [&](const Move& move, need::Suit gain, std::string_view suit) {
    const std::string message = fmt::format(
        "It gains a {} suit by {{}}, and one way through it holds no shinespark or Crystal Flash "
        "to interrupt. Add the one that it takes.",
        suit);
    const Need& root = move.strat->need;
    for (const Need* part :
         partsInvolving(catalog, root, [&](const Need& need) { return isSuit(need, gain); })) {
      Need unpaid = avoiding(catalog, forcedThrough(root, *part), source);
      if (reportIfItRuns(trial, move, std::move(unpaid), Kind::FreeSuit, part, message, report))
        return;
    }
  };
  for (const Move& move : trial.written()) {
    check(move, need::Suit::GainBlue, "blue");
    check(move, need::Suit::GainFlash, "flash");
  }
}

}  // namespace smtroid::metroid
