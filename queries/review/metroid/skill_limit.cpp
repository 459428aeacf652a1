#include "queries/review/metroid/skill_limit.h"

#include "queries/review/metroid/need_walks.h"
#include "region/metroid/metroid_game.h"

namespace smtroid::metroid {
namespace {

/// A helper that nobody meets.
constexpr std::string_view kBeyondSkill = "beyond the skill";

}  // namespace

SkillLimit::SkillLimit(const std::vector<DataFolder>& folders, const audit::Request& request) {
  const Scenario scenario = MetroidGame(folders, request.jobs).prepare({request.skill, {}, {}, {}});
  label_ = scenario.skillLabel;
  for (const ItemId id : scenario.world->items.ids()) {
    const Item& item = scenario.world->items[id];
    if (item.kind != Item::Kind::Equipment && scenario.progress.items[id] == 0)
      lacking_.insert(item.name);
  }
}

void SkillLimit::applyTo(Catalog& catalog, Room& room) const {
  const Need beyond{need::Helper{catalog.helpers.define({std::string(kBeyondSkill), never()})}};
  for (Tech& tech : catalog.techs) {
    if (lacking_.contains(tech.name)) tech.techRequires = beyond;
  }
  forEachRootNeed(room, [&](Need& root) {
    root = rewritten(std::move(root), [&](const Need& need) {
      const auto* notable = std::get_if<need::Notable>(&need.value);
      const bool lacked = notable != nullptr &&
                          lacking_.contains(room.name + "/" + room.notables[notable->index].name);
      return lacked ? std::optional(beyond) : std::nullopt;
    });
  });
}

bool SkillLimit::bars(const Catalog& catalog, const Need& need) {
  return catalog.helpers.find(kBeyondSkill) &&
         mustInvolve(catalog, need, namedAnyOf(catalog, {kBeyondSkill}));
}

}  // namespace smtroid::metroid
