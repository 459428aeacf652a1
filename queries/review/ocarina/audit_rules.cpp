#include "queries/review/ocarina/audit_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/review/audit/any_player.h"
#include "queries/review/audit/selection.h"
#include "queries/review/diff/phrase.h"
#include "queries/review/ocarina/rule_prover.h"
#include "queries/review/ocarina/undefined_names.h"
#include "queries/review/ocarina/world_graph.h"
#include "region/io/source_lines.h"
#include "region/names/names.h"

namespace smtroid::ocarina::review {
namespace {

using audit::Kind;
using audit::Severity;

/// What says False has been turned off on purpose.
bool isTurnedOff(const Rule& rule) {
  return (rule.kind == Rule::Kind::Boolean && rule.number == 0) ||
         (rule.kind == Rule::Kind::And && std::ranges::any_of(rule.parts, isTurnedOff));
}

class RuleAuditor {
 public:
  RuleAuditor(const RuleBook& book, const audit::Request& request, audit::Report& report)
      : book_(book),
        request_(request),
        report_(report),
        deadline_(request.deadline()),
        inputs_(Json()),
        encoder_(book, inputs_),
        prover_(inputs_, request, deadline_) {}

  void checkRule(const Access& access, FaultLog& faults) {
    deadline_.check();
    try {
      const TermId possible = atEitherAge(access, {});
      if (isTurnedOff(*access.rule)) return;
      if (const auto proof = prover_.refute(possible, "Nobody meets the rule.")) {
        add(access.finding(), Kind::DeadStrat, Severity::Error,
            "No age, setting or inventory can meet its rule.", *proof);
      } else {
        checkArms(access, *access.rule, {});
      }
    } catch (const DataFault& error) {
      faults.push_back(error.fault());
    }
  }

  void checkWorld() {
    Definitions definitions =
        definitionsOf(book_, inputs_, [&](const Access& access, const std::string& age) {
          try {
            return encoder_.encode(access, age);
          } catch (const DataFault&) {
            return kTrue;
          }
        });
    const Unreached asLaidOut = unreachedAmong(definitions);
    if (asLaidOut.nodes.empty()) return;
    std::erase_if(definitions,
                  [&](const auto& one) { return inputs_[one.first].kind == Input::Kind::Region; });
    reportUnreached(asLaidOut, unreachedAmong(definitions));
  }

 private:
  /// The regions and events that are reached in no case, and that no rule leads to one of them.
  struct Unreached {
    Definitions nodes;
    audit::Refuted proof;
  };

  Unreached unreachedAmong(const Definitions& definitions) {
    Terms& terms = inputs_.terms();
    const Closure closure(terms, definitions);
    const std::vector<TermId> variables = inputs_.variablesOf(formulasOf(definitions));
    Definitions unreached = definitions;
    std::erase_if(unreached, [&](const auto& one) {
      return inputs_[one.first].kind == Input::Kind::Location;
    });
    const auto strike = [&](const Values& values) {
      std::erase_if(unreached, [&](const auto& one) { return values[one.second] != 0; });
    };
    // Most are struck at once, by players who have everything.
    for (const int masterQuest : {0, 1}) {
      Values values(terms.size());
      for (const TermId one : variables) {
        const Input::Kind kind = inputs_[one].kind;
        values[one] = kind == Input::Kind::Count    ? INT16_MAX
                      : kind == Input::Kind::Member ? masterQuest
                                                    : 1;
      }
      strike(closure.reachedWith(std::move(values)));
    }
    while (!unreached.empty()) {
      std::vector<TermId> outside = {inputs_.domainOf(variables)};
      std::vector<TermId> waysIn;
      for (const auto& [node, formula] : unreached) {
        outside.push_back(terms.negation(node));
        waysIn.push_back(formula);
      }
      const TermId escape = terms.all({terms.all(outside), terms.any(waysIn)});
      RuleProver once(inputs_, request_, deadline_);
      once.add(escape);
      const std::optional<Values> model = once.find(inputs_.variablesOf({&escape, 1}));
      if (!model) {
        return {unreached,
                audit::refutationOf(terms, escape, "No rule leads to any of these.", request_)};
      }
      strike(closure.evaluated(*model));
    }
    return {};
  }

  void add(audit::Finding finding, Kind kind, Severity severity, std::string message,
           const audit::Refuted& proof) {
    finding.kind = kind;
    finding.severity = severity;
    finding.message = std::move(message);
    finding.proof = proof;
    report_.findings.push_back(std::move(finding));
  }

  TermId atEitherAge(const Access& access, const std::set<const Rule*>& dropped) {
    return inputs_.terms().any({encoder_.encode(access, kAges.front(), dropped),
                                encoder_.encode(access, kAges.back(), dropped)});
  }

  /// Returns whether there was a finding. `others` are the arms that a way through this one passes
  /// by.
  bool checkArm(const Access& access, const Rule& arm, const std::set<const Rule*>& others) {
    Terms& terms = inputs_.terms();
    const auto gains = mapped(kAges, [&](const std::string& age) {
      return terms.all(
          {encoder_.encode(access, age), terms.negation(encoder_.encode(access, age, {&arm}))});
    });
    const auto idle = prover_.refute(terms.any(gains), "Nobody needs the arm to meet the rule.");
    if (!idle) return false;
    const auto dead = prover_.refute(atEitherAge(access, others), "Nobody can take the arm.");
    const std::string text = onOneLine(arm.source);
    audit::Finding finding = access.finding();
    finding.subject += " " + text;
    add(std::move(finding), Kind::DeadBranch, dead ? Severity::Warning : Severity::Note,
        fmt::format("The arm {} {}.", audit::abridged(text),
                    dead ? "can never be taken, with what the rest of the rule asks for"
                         : "never matters: whoever can take it meets the rule without it"),
        dead.value_or(*idle));
    return true;
  }

  void checkArms(const Access& access, const Rule& within, const std::set<const Rule*>& others) {
    // A helper's arguments are not conditions, and an arm that is denied works the other way.
    if (within.kind == Rule::Kind::Not || book_.helpers.contains(within.name)) return;
    for (const Rule& part : within.parts) {
      std::set<const Rule*> passed = others;
      if (within.kind == Rule::Kind::Or) {
        for (const Rule& arm : within.parts) passed.insert(&arm);
        passed.erase(&part);
        if (isTurnedOff(part) || checkArm(access, part, passed)) continue;
      }
      checkArms(access, part, passed);
    }
  }

  /// Shuffled entrances may be what a region with only exits is for, or an event that could be
  /// earned if one could be anywhere. Those are only notes.
  void reportUnreached(const Unreached& asLaidOut, const Unreached& fromAnywhere) {
    std::set<std::string> said;
    for (const Origin& region : book_.regions) {
      const bool never = std::ranges::all_of(kAges, [&](const std::string& age) {
        return asLaidOut.nodes.contains(inputs_.termFor({Input::Kind::Region, region.region, age}));
      });
      if (!never || !said.insert(region.region).second) continue;
      const bool holdsAnything = std::ranges::any_of(book_.accesses, [&](const Access& access) {
        return access.type != Access::Type::Exit && access.origin.region == region.region;
      });
      add(region.finding(), Kind::UnreachableRegion,
          holdsAnything ? Severity::Warning : Severity::Note,
          "No age, setting or inventory gets into it, with every entrance in its usual place.",
          asLaidOut.proof);
    }
    for (const Access& access : book_.accesses) {
      if (access.type != Access::Type::Event) continue;
      const TermId event = inputs_.termFor({Input::Kind::Held, identifierOf(access.name)});
      if (fromAnywhere.nodes.contains(event)) {
        add(access.finding(), Kind::FlagNeverSet, Severity::Warning,
            "No age, setting or inventory earns the event, wherever the entrances lead.",
            fromAnywhere.proof);
      } else if (asLaidOut.nodes.contains(event) && !said.contains(access.origin.region)) {
        add(access.finding(), Kind::FlagNeverSet, Severity::Note,
            "No age, setting or inventory earns the event, with every entrance in its usual place.",
            asLaidOut.proof);
      }
    }
  }

  const RuleBook& book_;
  const audit::Request& request_;
  audit::Report& report_;
  Deadline deadline_;
  Inputs inputs_;
  RuleEncoder encoder_;
  RuleProver prover_;
};

void reportFaults(const std::vector<DataFolder>& folders, const FaultLog& faults,
                  audit::Report& report) {
  SourceLines lines(folders);
  for (const Fault& fault : faults) {
    audit::Finding& finding = report.findings.emplace_back();
    audit::describeFault(fault, lines.lineOf(fault.file, fault.pointer), finding);
    if (fault.kind != Fault::Kind::Malformed) continue;
    report.undecided.push_back(
        fmt::format("{}:{}: what could not be read was not audited", fault.file, finding.line));
  }
}

/// The rules from this one on, by where they are.
std::string nameOfRest(const RuleBook& book, std::size_t first) {
  const audit::Finding place = book.accesses[first].finding();
  std::set<std::string> later;
  for (const Access& access : std::span(book.accesses).subspan(first)) {
    if (access.origin.document->name() != place.file)
      later.insert(std::filesystem::path(access.origin.document->name()).stem().string());
  }
  return fmt::format("the rules from {}:{} on{}{}", place.file, place.line,
                     later.empty() ? "" : ", and those of ", fmt::join(later, ", "));
}

}  // namespace

audit::Report auditRules(const std::vector<DataFolder>& folders, const audit::Request& request) {
  audit::Report report;
  FaultLog faults;
  const RuleBook book(folders, "World", &faults);
  const audit::Selection selection(request, book.regionNames);
  report.rooms = selection.roomsWanted();
  report.assumed.emplace_back("logic", "World, with any settings, tricks and layouts");
  findUndefinedNames(folders, book, report);
  std::size_t at = 0;
  try {
    RuleAuditor auditor(book, request, report);
    for (; at < book.accesses.size(); ++at) {
      request.progress("Auditing rules", at, book.accesses.size());
      const Access& access = book.accesses[at];
      if (selection.wantsRoom(access.origin.region)) auditor.checkRule(access, faults);
    }
    if (book.regionNames.contains(kRootRegion)) auditor.checkWorld();
  } catch (const Interrupted& stop) {
    if (at < book.accesses.size())
      report.undecided.push_back(fmt::format("{}: {}", nameOfRest(book, at), stop.what()));
    report.undecided.push_back(std::string("which regions and events can be reached: ") +
                               stop.what());
  }
  reportFaults(folders, faults, report);
  selection.applyTo(report);
  return report;
}

}  // namespace smtroid::ocarina::review
