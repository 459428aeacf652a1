#include "queries/review/audit/selection.h"

#include <sstream>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::audit {
namespace {

/// A room's name may hold a comma, so each value is first tried whole.
std::vector<std::size_t> lookUp(const NameIndex& names, const std::vector<std::string>& values) {
  std::vector<std::size_t> found;
  for (const std::string& value : values) {
    if (names.contains(value) || value.find(',') == std::string::npos) {
      found.push_back(names.at(value));
      continue;
    }
    std::istringstream words(value);
    for (std::string word; std::getline(words, word, ',');) found.push_back(names.at(word));
  }
  return found;
}

}  // namespace

Selection::Selection(const Request& request, const std::set<std::string>& rooms) {
  NameIndex names("kind, severity or room");
  std::vector<std::pair<Filter*, std::string>> meanings;
  const auto offer = [&](Filter& filter, std::string_view name) {
    names.add(std::string(name), meanings.size());
    meanings.emplace_back(&filter, name);
  };
  for (const KindInfo& kind : kinds()) offer(kinds_, kind.name);
  for (const std::string_view severity : kSeverityNames) offer(severities_, severity);
  for (const std::string& room : rooms) offer(rooms_, room);

  for (const std::size_t at : within("--only", [&] { return lookUp(names, request.only); })) {
    meanings[at].first->only.insert(meanings[at].second);
  }
  for (const std::size_t at : within("--ignore", [&] { return lookUp(names, request.ignore); })) {
    meanings[at].first->ignored.insert(meanings[at].second);
  }
  for (const std::string& room : rooms) roomsWanted_ += wantsRoom(room) ? 1U : 0U;
}

void Selection::applyTo(Report& report) const {
  std::erase_if(report.findings, [&](const Finding& finding) {
    const bool dropped = !wants(finding.kind) || !severities_.admits(nameOf(finding.severity)) ||
                         !wantsRoom(finding.room);
    report.partial = report.partial || (dropped && finding.severity != Severity::Note);
    return dropped;
  });
}

}  // namespace smtroid::audit
