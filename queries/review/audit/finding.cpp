#include "queries/review/audit/finding.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <tuple>

namespace smtroid::audit {

std::span<const KindInfo> kinds() {
  static constexpr std::array<KindInfo, indexOf(Kind::Locations) + 1> kKinds = {{
      {"dead-strat", "No state that can arise in the room lets the strat run."},
      {"dead-branch", "No state that can arise in the room lets one arm of an `or` be taken."},
      {"no-effect", "A loop can only leave the player worse off."},
      {"dominated-strat", "Another strat on the link always does as well."},
      {"free-refill", "A gain can be had again and again without what should limit it."},
      {"absent-enemy", "A strat uses an enemy that need not be there."},
      {"missing-heat", "A strat crosses a heated room for nothing."},
      {"door-reference", "A door unlock or test names the wrong node, or one already implied."},
      {"dangling-reference", "A name or id refers to nothing."},
      {"duplicate-name", "A name or id that must be unique is used twice."},
      {"environment", "An entrance does not have exactly one environment."},
      {"exclusive-keys", "Keys that exclude each other are used together."},
      {"empty-link", "A link has no strat."},
      {"obstacle-never-cleared", "No strat that can run clears an obstacle."},
      {"lock-never-opened", "No strat that can run opens a lock."},
      {"flag-never-set", "A flag is tested, but nothing sets it."},
      {"malformed", "A value is missing or of the wrong form."},
      {"unknown-key", "A key or kind is not known, so what holds it is not checked."},
      {"diff", "A link became easier or harder, or is proved equivalent."},
      {"locations", "Other item locations can be reached than before."},
  }};
  return kKinds;
}

std::string_view nameOf(Change change) {
  constexpr std::array<std::string_view, 5> kNames = {"easier", "harder", "both", "equivalent",
                                                      "unknown"};
  return kNames[indexOf(change)];
}

std::string Finding::fingerprint() const {
  const auto [from, to] = link.value_or(std::pair(0, 0));
  const std::string identity = fmt::format("{}\n{}\n{}\n{}\n{} {}\n{}", nameOf(kind),
                                           nameOf(severity), room, strat, from, to, subject);
  // FNV-1a, since std::hash may differ from one build to the next.
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : identity) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return fmt::format("{:016x}", hash);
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
  std::stable_sort(findings.begin(), findings.end(), [](const Finding& a, const Finding& b) {
    return std::tie(a.file, a.line, a.kind) < std::tie(b.file, b.line, b.kind);
  });
}

}  // namespace smtroid::audit
