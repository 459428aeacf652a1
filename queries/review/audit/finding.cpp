#include "queries/review/audit/finding.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <tuple>

namespace smtroid::audit {
namespace {

std::string fingerprintOf(const Finding& finding, const std::string& strat,
                          const std::string& subject) {
  const auto [from, to] = finding.link.value_or(std::pair(0, 0));
  const std::string identity =
      fmt::format("{}\n{}\n{}\n{}\n{} {}\n{}", nameOf(finding.kind), nameOf(finding.severity),
                  finding.room, strat, from, to, subject);
  // FNV-1a, since std::hash may differ from one build to the next.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : identity) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
}

}  // namespace

std::span<const KindInfo> kinds() {
  static constexpr std::array<KindInfo, indexOf(Kind::Locations) + 1> kKinds = {{
      {"dead-strat", "No state that can arise lets the strat run, or nobody can meet the rule.",
       "Mend one of the requirements that conflict, or remove it."},
      {"dead-branch", "One arm of an `or` can never be taken, or never matters.",
       "Mend the arm or what it conflicts with, or remove it."},
      {"no-effect", "A loop can only leave the player worse off.",
       "Add the effect that it is meant to have, or remove it."},
      {"dominated-strat", "Another strat on the link always does as well.",
       "Add what the easier strat lacks, ease the harder one, or remove a copy."},
      {"free-refill", "A gain can be had again and again without what should limit it.",
       "Add a resetRoom requirement, or the obstacles that a reset brings back."},
      {"absent-enemy", "A strat uses an enemy that need not be there.",
       "Require what the enemy's spawn and stopSpawn ask for."},
      {"missing-heat", "A strat spends time in a heated room for nothing.",
       "Add heatFrames to every way through it."},
      {"unpaid-spark", "A shinespark has no charge, or leaving with a spark costs no spark.",
       "Add the charge or the stored spark before it, or the shinespark requirement."},
      {"free-suit", "A flash suit or a blue suit comes from nothing.",
       "Add the shinespark that is interrupted to gain it."},
      {"stale-obstacle",
       "An obstacle stays cleared after the strat has ended the state that it records.",
       "Add the obstacle to resetsObstacles."},
      {"missing-item", "A helper that is named after an item can be met without that item.",
       "Ask for the item in every arm of the helper, or in the strat."},
      {"sibling-requirement", "Every comparable strat or arm needs an item, and this one does not.",
       "Add the item if it was forgotten."},
      {"unopenable-door", "An exit works at a blue door, and at no coloured one.",
       "Add unlocksDoors, with the requirement never if the door cannot be opened on the way."},
      {"unstated-toilet",
       "An entrance at a vertical door does not say whether it works through the Toilet.",
       "Add comesThroughToilet to the entrance condition."},
      {"door-reference", "A door unlock or test names the wrong node, or one already implied.",
       "Name the door that is meant."},
      {"dangling-reference", "A name or id refers to nothing.",
       "Correct its spelling, or define it."},
      {"duplicate-name", "A name or id that must be unique is used twice.",
       "Change one of the two."},
      {"environment", "An entrance does not have exactly one environment.",
       "Give each entrance one environment."},
      {"exclusive-keys", "Keys that exclude each other are used together.",
       "Remove one of the keys."},
      {"empty-link", "A link has no strat.", "Add a strat, or remove the link."},
      {"obstacle-never-cleared", "No strat that can run clears an obstacle.",
       "Clear it somewhere, or remove it."},
      {"lock-never-opened", "No strat that can run opens a lock.",
       "Give it an unlock strat that can run, or make it permanent."},
      {"flag-never-set", "A flag or an event is never set.",
       "Set it somewhere that can be reached, or remove it."},
      {"unreachable-region", "No player can get into a region.",
       "Add or mend an exit that leads there, or remove the region."},
      {"malformed", "A value is missing or of the wrong form.", "Correct the value."},
      {"unknown-key", "A key or kind is not known, so what holds it is not checked.",
       "Correct its spelling, or use a version of smtroid that knows it."},
      {"diff", "A link or a rule became easier or harder, or is proved equivalent.",
       "Check that the change is meant, above all if it is harder."},
      {"locations", "Other item locations can be reached than before.",
       "Check that the locations are meant to be gained or lost."},
  }};
  return kKinds;
}

std::string_view nameOf(Change change) {
  constexpr std::array<std::string_view, 5> kNames = {"easier", "harder", "both", "equivalent",
                                                      "unknown"};
  return kNames[indexOf(change)];
}

std::string_view nameOf(StratEdit::Edit edit) {
  constexpr std::array<std::string_view, 3> kNames = {"added", "removed", "changed"};
  return kNames[indexOf(edit)];
}

std::vector<std::string> holdingsOf(const Witness& witness) {
  std::vector<std::string> held;
  for (const auto& [name, count] : witness.items) {
    held.push_back(count == 1 ? name : fmt::format("{} x{}", name, count));
  }
  held.insert(held.end(), witness.tech.begin(), witness.tech.end());
  return held;
}

Change changeShownBy(const std::vector<Witness>& witnesses) {
  if (witnesses.size() == 1) return witnesses.front().change;
  return witnesses.empty() ? Change::Equivalent : Change::Both;
}

std::string asSentence(std::string cause) {
  cause.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(cause.front())));
  return cause.ends_with('?') ? cause : cause + ".";
}

void describeFault(const Fault& fault, int line, Finding& finding) {
  // In the order of Fault::Kind.
  constexpr std::array kKinds = {Kind::Malformed, Kind::DanglingReference, Kind::DuplicateName,
                                 Kind::UnknownKey};
  finding.kind = kKinds[indexOf(fault.kind)];
  finding.severity = finding.kind == Kind::UnknownKey ? Severity::Warning : Severity::Error;
  finding.file = fault.file;
  finding.line = std::max(1, line);
  finding.subject = fault.cause.substr(0, fault.cause.find_first_of(";/"));
  finding.message = asSentence(fault.cause);
}

void describeChange(std::string (*effectOn)(const Witness&), const std::string& doubt,
                    Finding& finding) {
  finding.kind = Kind::Diff;
  finding.change = doubt.empty() ? changeShownBy(finding.witnesses) : Change::Unknown;
  finding.severity = finding.witnesses.empty() ? Severity::Note : Severity::Warning;
  std::vector<std::string> sentences;
  for (const Witness& witness : finding.witnesses) {
    const char* direction = witness.change == Change::Easier ? "Easier" : "Harder";
    sentences.insert(sentences.begin(), fmt::format("{}: {}.", direction, effectOn(witness)));
  }
  if (!doubt.empty()) sentences.push_back(fmt::format("Not settled: {}.", doubt));
  finding.message = sentences.empty()
                        ? "Equivalent: it is written differently, and no player can tell."
                        : fmt::format("{}", fmt::join(sentences, " "));
}

std::string Finding::fingerprint() const { return fingerprintOf(*this, strat, subject); }

std::string Finding::fingerprintByIds() const {
  return fingerprintOf(*this, stratId ? fmt::format("#{}", *stratId) : strat,
                       subjectId ? fmt::format("#{}", *subjectId) : subject);
}

std::size_t Report::count(Severity severity) const {
  return static_cast<std::size_t>(std::ranges::count_if(
      findings, [&](const Finding& one) { return !one.known && one.severity == severity; }));
}

std::size_t Report::countKnown() const {
  return static_cast<std::size_t>(std::ranges::count_if(findings, &Finding::known));
}

void Report::add(Report other) {
  rooms += other.rooms;
  std::ranges::move(other.findings, std::back_inserter(findings));
  std::ranges::move(other.undecided, std::back_inserter(undecided));
}

void Report::sort() {
  const auto rank = [](const Finding& one) {
    return std::tuple(std::ranges::find(kChangesByUrgency, one.change.value_or(Change::Equivalent)),
                      std::string_view(one.file), one.line, one.kind);
  };
  std::stable_sort(findings.begin(), findings.end(),
                   [&](const Finding& a, const Finding& b) { return rank(a) < rank(b); });
}

}  // namespace smtroid::audit
