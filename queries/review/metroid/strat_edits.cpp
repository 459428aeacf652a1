#include "queries/review/metroid/strat_edits.h"

#include <algorithm>
#include <array>
#include <set>

#include "queries/review/metroid/json_edits.h"
#include "queries/review/metroid/need_walks.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

using Definitions = std::map<std::string, Json>;

constexpr std::array kCatalogFiles = {"items.json",
                                      "helpers.json",
                                      "tech.json",
                                      "numerics.json",
                                      "weapons/main.json",
                                      "enemies/main.json",
                                      "enemies/bosses/main.json",
                                      "enemies/bosses/scenarios.json"};

void addDefinitions(const Json& parent, Definitions& definitions) {
  if (!parent.is_object()) return;
  for (const auto& list : parent.items()) {
    if (!list.value().is_array()) continue;
    const bool defines = std::set<std::string>{"helpers", "techs",   "extensionTechs",
                                               "weapons", "enemies", "numerics"}
                             .contains(list.key());
    for (Json member : list.value()) {
      if (defines || list.key().ends_with("Categories")) addDefinitions(member, definitions);
      if (!defines || !member.is_object() || !member.value("name", Json()).is_string()) continue;
      member.erase("extensionTechs");
      member.erase("id");
      definitions[asString(member["name"])] = member;
    }
  }
}

Definitions definitionsIn(const std::vector<DataFolder>& folders) {
  Definitions definitions;
  for (const char* path : kCatalogFiles) {
    const DataFile* file = findOverlaid(folders, path);
    if (file == nullptr) continue;
    addDefinitions(logicOf(JsonDocument(file->name, file->read()).root()), definitions);
  }
  return definitions;
}

struct WrittenStrat {
  const Strat* strat;
  /// Without its name and id.
  Json content;
};

std::vector<WrittenStrat> stratsOn(LinkIds link, const RoomSource& source) {
  std::vector<WrittenStrat> strats;
  forEachStrat(source.room(), [&](const Strat& strat) {
    if (strat.pointer.empty() || linkOf(source.room(), strat) != link) return;
    Json content = source.contentOf(strat);
    for (const char* key : {"name", "id", "link"}) content.erase(key);
    strats.push_back({&strat, std::move(content)});
  });
  return strats;
}

/// 0 if they are not the same strat, and else the higher, the surer.
int kinship(const WrittenStrat& before, const WrittenStrat& after) {
  const bool sameName = before.strat->name == after.strat->name;
  const bool sameContent = before.content == after.content;
  if (sameName && sameContent) return 4;
  if (before.strat->id && before.strat->id == after.strat->id) return 3;
  return sameName ? 2 : static_cast<int>(sameContent);
}

}  // namespace

bool sameText(const DataFile* first, const DataFile* second) {
  if (first == nullptr || second == nullptr) return first == second;
  return first->name == second->name || first->read() == second->read();
}

CatalogEdits::CatalogEdits(const std::vector<DataFolder>& before,
                           const std::vector<DataFolder>& after)
    : anyFileDiffers_(!std::ranges::all_of(kCatalogFiles, [&](const char* path) {
        return sameText(findOverlaid(before, path), findOverlaid(after, path));
      })) {
  if (!anyFileDiffers_) return;
  definitions_ = definitionsIn(after);
  for (const auto& [name, old] : definitionsIn(before)) {
    const auto now = definitions_.find(name);
    if (now != definitions_.end() && now->second != old) edits_[name] = editsOf(old, now->second);
  }
}

std::vector<std::string> CatalogEdits::feltBy(const Json& value) const {
  std::vector<std::string> details;
  std::set<std::string> seen;
  for (std::vector<const Json*> open = {&value}; !open.empty() && !edits_.empty();) {
    const Json& part = *open.back();
    open.pop_back();
    if (part.is_structured()) {
      for (const Json& member : part) open.push_back(&member);
    }
    const auto named = part.is_string() ? definitions_.find(asString(part)) : definitions_.end();
    if (named == definitions_.end() || !seen.insert(named->first).second) continue;
    open.push_back(&named->second);
    if (!edits_.contains(named->first)) continue;
    for (const std::string& edit : edits_.at(named->first)) {
      details.push_back(named->first + ": " + edit);
    }
  }
  return details;
}

std::vector<StratPair> editsOn(LinkIds link, const RoomSource& before, const RoomSource& after,
                               const CatalogEdits& catalog) {
  using Edit = audit::StratEdit::Edit;
  std::vector<WrittenStrat> went = stratsOn(link, before);
  const std::vector<WrittenStrat> came = stratsOn(link, after);
  std::vector<std::optional<WrittenStrat>> origins(came.size());
  for (int sureness = 4; sureness > 0; --sureness) {
    for (std::size_t at = 0; at < came.size(); ++at) {
      if (origins[at]) continue;
      const auto origin = std::ranges::find(
          went, sureness, [&](const WrittenStrat& old) { return kinship(old, came[at]); });
      if (origin == went.end()) continue;
      origins[at] = std::move(*origin);
      went.erase(origin);
    }
  }

  std::vector<StratPair> pairs;
  for (std::size_t at = 0; at < came.size(); ++at) {
    const auto& [strat, content] = came[at];
    if (!origins[at]) {
      pairs.push_back({nullptr, strat, {strat->name, Edit::Added, summaryOf(content)}});
      continue;
    }
    std::vector<std::string> details = editsOf(origins[at]->content, content);
    for (std::string& felt : catalog.feltBy(content)) details.push_back(std::move(felt));
    const Strat* old = origins[at]->strat;
    if (old->name != strat->name) details.push_back("was named " + quote(old->name));
    if (!details.empty()) pairs.push_back({old, strat, {strat->name, Edit::Changed, details}});
  }
  for (const auto& [strat, content] : went) {
    pairs.push_back({strat, nullptr, {strat->name, Edit::Removed, summaryOf(content)}});
  }
  return pairs;
}

}  // namespace smtroid::metroid
