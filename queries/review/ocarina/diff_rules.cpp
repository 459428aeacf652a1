#include "queries/review/ocarina/diff_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/review/audit/selection.h"
#include "queries/review/ocarina/reach_change.h"
#include "queries/review/ocarina/rule_edits.h"
#include "queries/review/ocarina/rule_prover.h"
#include "region/names/names.h"

namespace smtroid::ocarina::review {
namespace {

using audit::Change;

const std::string kGlitchedFolder = "Glitched World";

/// The folder of the logic that the seed plays by. It is glitchless unless the seed says otherwise.
std::string chooseLogic(Inputs& inputs) {
  if (inputs.fixed("logic_rules") == nullptr) inputs.fix("logic_rules", "glitchless");
  const Json& rules = *inputs.fixed("logic_rules");
  return rules == "glitched" || rules == "advanced" ? kGlitchedFolder : "World";
}

bool sameFiles(const std::vector<DataFolder>& before, const std::vector<DataFolder>& after,
               const std::string& world) {
  return std::ranges::equal(RuleBook::filesOf(before, world), RuleBook::filesOf(after, world),
                            [](const auto& old, const auto& now) {
                              return old.first == now.first &&
                                     old.second->read() == now.second->read();
                            });
}

/// Such as "with Bow, logic_x as adult (damage_multiplier ohko)".
std::string wordsFor(const audit::Witness& witness) {
  std::vector<std::string> held = audit::holdingsOf(witness);
  held.insert(held.end(), witness.flags.begin(), witness.flags.end());
  std::vector<std::string> state;
  for (const auto& setting : witness.settings.items()) {
    const Json& value = setting.value();
    std::string text = value.is_boolean() ? (value == true ? "on" : "off") : toLine(value);
    if (value.is_string() || value.is_array())
      text = fmt::format("{}", fmt::join(asStrings(value), " and "));
    state.push_back(setting.key() + " " + text);
  }
  state.insert(state.end(), witness.where.begin(), witness.where.end());
  return fmt::format("{}with {}{}", witness.age.empty() ? "" : "as " + witness.age + " ",
                     held.empty() ? "no items" : fmt::format("{}", fmt::join(held, ", ")),
                     state.empty() ? "" : fmt::format(" ({})", fmt::join(state, ", ")));
}

std::string effectOn(const audit::Witness& witness) {
  const bool easier = witness.change == Change::Easier;
  return wordsFor(witness) + (easier ? ", the rule now holds" : ", the rule no longer holds");
}

std::size_t sizeOf(const audit::Witness& witness) {
  return witness.items.size() + witness.tech.size() + witness.flags.size();
}

struct Side {
  Side(const std::vector<DataFolder>& folders, const std::string& world, Inputs& inputs)
      : book(folders, world, nullptr), encoder(book, inputs) {}

  TermId ruleOf(const Access& access, const std::string& age) {
    const auto [entry, isNew] = rules.try_emplace({&access, age});
    if (isNew) entry->second = encoder.encode(access, age);
    return entry->second;
  }

  RuleBook book;
  RuleEncoder encoder;
  std::map<std::pair<const Access*, std::string>, TermId> rules;
};

/// One location, event or exit. A version has none, or more than one if a save warp doubles an
/// exit.
struct Versions {
  std::vector<const Access*> before;
  std::vector<const Access*> after;
};

class RuleDiffer {
 public:
  RuleDiffer(const std::vector<DataFolder>& before, const std::vector<DataFolder>& after,
             const audit::Request& request, audit::Report& report)
      : request_(request),
        report_(report),
        deadline_(request.deadline()),
        inputs_(request.seed),
        world_(chooseLogic(inputs_)),
        old_(before, world_, inputs_),
        new_(after, world_, inputs_),
        events_(old_.book.events) {
    events_.insert(new_.book.events.begin(), new_.book.events.end());
    if (world_ != kGlitchedFolder && !sameFiles(before, after, kGlitchedFolder)) {
      report.partial = true;
      report.assumed.emplace_back(
          "note",
          R"(Glitched World differs too; compare it with --seed '{"settings": {"logic_rules": "advanced"}}')");
    }
  }

  void run() {
    std::map<std::tuple<std::string, Access::Type, std::string, bool>, Versions> all;
    std::set<std::string> regions;
    for (const Side* side : {&old_, &new_}) {
      regions.insert(side->book.regionNames.begin(), side->book.regionNames.end());
      for (const Access& one : side->book.accesses) {
        Versions& versions = all[{one.origin.region, one.type, one.name, one.masterQuest}];
        (side == &old_ ? versions.before : versions.after).push_back(&one);
      }
    }
    const audit::Selection selection(request_, regions);
    report_.rooms = selection.roomsWanted();
    for (const auto& [key, versions] : all) {
      if (selection.wantsRoom(std::get<0>(key)) || selection.wantsRoom("")) compare(versions);
    }
    report_.sort();
    if (!unsettled_.empty()) {
      report_.undecided.push_back(
          fmt::format("rules of {}: {}", fmt::join(unsettled_, ", "), stop_));
    }
    if (selection.wants(audit::Kind::Locations) && selection.wantsRoom("")) compareWorlds();
    selection.applyTo(report_);
    noteAssumptions();
  }

 private:
  TermId ruleOf(Side& side, const std::vector<const Access*>& accesses, const std::string& age) {
    return inputs_.terms().any(
        mapped(accesses, [&](const Access* access) { return side.ruleOf(*access, age); }));
  }

  /// Adds to the finding a witness for that direction, or the proof that there is none.
  void settle(Change direction, const Versions& versions, audit::Finding& finding) {
    deadline_.check();
    RuleProver& prover = prover_ ? *prover_ : prover_.emplace(inputs_, request_, deadline_);
    Terms& terms = inputs_.terms();
    std::optional<audit::Witness> best;
    std::set<TermId> asked;
    audit::Refuted proof;
    for (const std::string& age : kAges) {
      const TermId was = ruleOf(old_, versions.before, age);
      const TermId is = ruleOf(new_, versions.after, age);
      const TermId gap = direction == Change::Easier ? terms.all({is, terms.negation(was)})
                                                     : terms.all({was, terms.negation(is)});
      if (!asked.insert(gap).second) continue;
      if (const auto refuted =
              prover.refute(gap, "No player meets the one rule and not the other.")) {
        proof += *refuted;
        continue;
      }
      const auto [entry, isNew] = witnesses_.try_emplace(gap);
      if (isNew) entry->second = prover.smallestCase(gap, events_);
      if (best && sizeOf(*best) <= sizeOf(entry->second)) continue;
      best = entry->second;
      best->age = age;
    }
    if (!best) {
      finding.proof = (proof += finding.proof.value_or(audit::Refuted()));
      return;
    }
    best->change = direction;
    best->strat = finding.strat;
    best->onlyWay = true;
    finding.witnesses.push_back(std::move(*best));
    directions_.insert(direction);
  }

  void compare(const Versions& versions) {
    const Access* was = versions.before.empty() ? nullptr : versions.before.front();
    const Access* is = versions.after.empty() ? nullptr : versions.after.front();
    const bool sameFormulas = std::ranges::all_of(kAges, [&](const std::string& age) {
      return ruleOf(old_, versions.before, age) == ruleOf(new_, versions.after, age);
    });
    if (sameFormulas && was != nullptr && is != nullptr && readAlike(*was->rule, *is->rule)) return;

    audit::Finding finding = (is != nullptr ? is : was)->finding();
    finding.strats = {editOf(was, old_.book, is, new_.book)};
    try {
      for (const Change direction : {Change::Easier, Change::Harder})
        settle(direction, versions, finding);
      audit::describeChange(effectOn, "", finding);
    } catch (const Interrupted& stop) {
      // It was stopped with a question still open.
      prover_.reset();
      stop_ = stop.what();
      unsettled_.insert(finding.room);
      finding.proof.reset();
      audit::describeChange(effectOn, stop_, finding);
    }
    finding.subject += fmt::format(" {}", nameOf(*finding.change));
    report_.findings.push_back(std::move(finding));
  }

  Definitions definitionsFor(Side& side) {
    if (!side.book.regionNames.contains(kRootRegion))
      throw Interrupted("there is no region " + quote(kRootRegion));
    return definitionsOf(side.book, inputs_, [&](const Access& access, const std::string& age) {
      return side.ruleOf(access, age);
    });
  }

  /// Gives `ours` the nodes that only `theirs` has, which are never reached.
  void alignWith(const Definitions& theirs, Definitions& ours) {
    for (const TermId variable : inputs_.variablesOf(formulasOf(ours))) {
      if (!theirs.contains(variable) || ours.contains(variable)) continue;
      throw Interrupted(inputs_[variable].name + " is an event in only one version");
    }
    for (const auto& [node, formula] : theirs) ours.try_emplace(node, kFalse);
  }

  void addSurplus(Change direction, Surplus surplus) {
    const auto cause = std::ranges::find_if(report_.findings, [&](const audit::Finding& one) {
      return std::ranges::count(one.witnesses, direction, &audit::Witness::change) > 0;
    });
    audit::Finding finding{.kind = audit::Kind::Locations,
                           .severity = audit::Severity::Warning,
                           .file = cause->file,
                           .line = cause->line};
    const bool easier = direction == Change::Easier;
    finding.message = fmt::format("A player {} now reaches {} locations.", wordsFor(surplus.player),
                                  easier ? "more" : "fewer");
    finding.subject = fmt::format("{} {}", nameOf(direction), fmt::join(surplus.locations, ","));
    surplus.player.change = direction;
    surplus.player.onlyWay = true;
    finding.witnesses = {std::move(surplus.player)};
    finding.proof = std::move(surplus.proof);
    finding.locations.emplace();
    (easier ? finding.locations->gained : finding.locations->lost) = std::move(surplus.locations);
    report_.findings.push_back(std::move(finding));
  }

  /// A direction in which no rule has changed needs no look, as reaching more closes no way.
  void compareWorlds() {
    if (directions_.empty() && unsettled_.empty()) return;
    audit::Reachability& outcome = report_.reachability.emplace();
    std::vector<audit::Witness> found;
    try {
      if (!unsettled_.empty()) throw Interrupted(stop_);
      Definitions was = definitionsFor(old_);
      Definitions is = definitionsFor(new_);
      alignWith(was, is);
      alignWith(is, was);
      for (const Change direction : directions_) {
        request_.progress("Comparing what can be reached", found.size(), directions_.size());
        auto answer = direction == Change::Easier ? surplusOf(is, was, inputs_, request_)
                                                  : surplusOf(was, is, inputs_, request_);
        if (auto* surplus = std::get_if<Surplus>(&answer)) {
          found.push_back({.change = direction});
          addSurplus(direction, std::move(*surplus));
        } else {
          outcome.proof += std::get<audit::Refuted>(answer);
        }
      }
      outcome.change = audit::changeShownBy(found);
    } catch (const Interrupted& stop) {
      report_.undecided.push_back(std::string("which locations can be reached: ") + stop.what());
    }
  }

  void noteAssumptions() {
    std::set<std::string> fixed = inputs_.fixedAndRead();
    fixed.erase("logic_rules");
    const Json& rules = *inputs_.fixed("logic_rules");
    report_.assumed.insert(
        report_.assumed.begin(),
        {"logic", fmt::format("{}, with any settings, tricks and layouts{}",
                              rules.is_string() ? asString(rules) : toLine(rules),
                              fixed.empty() ? ""
                                            : fmt::format(", but for what the seed fixes: {}",
                                                          fmt::join(fixed, ", ")))});
  }

  const audit::Request& request_;
  audit::Report& report_;
  Deadline deadline_;
  Inputs inputs_;
  std::optional<RuleProver> prover_;
  std::string world_;
  Side old_;
  Side new_;
  std::set<std::string> events_;
  std::map<TermId, audit::Witness> witnesses_;
  /// Those in which some rule has changed.
  std::set<Change> directions_;
  /// The regions with a rule that was not settled, and why.
  std::set<std::string> unsettled_;
  std::string stop_;
};

}  // namespace

void diffRules(const std::vector<DataFolder>& before, const std::vector<DataFolder>& after,
               const audit::Request& request, audit::Report& report) {
  RuleDiffer(before, after, request, report).run();
}

}  // namespace smtroid::ocarina::review
