#include "region/metroid/rules/caveats.h"

#include <fmt/core.h>

#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// In the order of Caveat::Doubts.
const std::vector<std::string> kDoubtNames = {"yes", "no", "both"};

WrittenCaveat readCaveat(const Json& entry) {
  if (entry.is_string()) return {{asString(entry)}};
  const Json object = withKnownKeys(entry, {"text", "doubts", "on"});
  if (!object.contains("text")) throw InputError(R"(a caveat needs "text")");
  WrittenCaveat written{{asString(object["text"])}};
  readKey(object, "doubts", [&](const Json& name) {
    written.caveat.doubts =
        idAt<Caveat::Doubts>(positionAmong("verdict to doubt", asString(name), kDoubtNames));
  });
  readKey(object, "on", [&](const Json& on) {
    written.on =
        withKnownKeys(on, {"rooms", "strat", "setting", "needing", "during", "onlyAmounts"});
    readKey(written.on, "onlyAmounts",
            [&](const Json& value) { written.caveat.onlyAmounts = asBool(value); });
  });
  return written;
}

/// Finds the steps that a caveat's `on` describes.
class StepFinder {
 public:
  StepFinder(const World& world, const WrittenCaveat& written) : world_(world), written_(written) {}

  Caveat caveat() const {
    Caveat caveat = written_.caveat;
    caveat.steps = steps();
    readKey(written_.on, "during", [&](const Json& name) {
      const FactId flag = named(world_.facts, "flag", name);
      if (flag == kNo<FactId>) {
        caveat.steps.emplace();
      } else {
        caveat.during = flag;
      }
    });
    return caveat;
  }

 private:
  IdSet<StepId> steps() const {
    const Json& on = written_.on;
    std::optional<IdSet<RoomId>> rooms;
    std::optional<std::string> strat;
    std::optional<FactId> flag;
    std::optional<IdSet<StepId>> needing;
    readKey(on, "rooms", [&](const Json& names) { rooms = roomsNamed(names); });
    readKey(on, "strat", [&](const Json& name) { strat = asString(name); });
    readKey(on, "setting", [&](const Json& name) { flag = named(world_.facts, "flag", name); });
    readKey(on, "needing", [&](const Json& name) {
      needing = stepsTesting(named(world_.items, "item or tech", name));
    });
    IdSet<StepId> found;
    for (const StepId id : world_.steps.ids()) {
      const Step& step = world_.steps[id];
      if ((!rooms || rooms->contains(step.room)) && (!strat || step.name == *strat) &&
          (!flag || std::ranges::count(step.sets, *flag) > 0) &&
          (!needing || needing->contains(id))) {
        found.insert(id);
      }
    }
    return found;
  }

  template <class Id, class Thing>
  Id named(const IdVector<Id, Thing>& things, const std::string& kind, const Json& name) const {
    NameIndex names(kind);
    for (const Id id : things.ids()) names.add(things[id].name, indexOf(id));
    if (written_.optional && !names.contains(asString(name))) return kNo<Id>;
    return idAt<Id>(names.at(asString(name)));
  }

  RoomId roomNamed(const Json& name) const {
    if (!name.is_number()) return named(world_.rooms, "room", name);
    for (const RoomId id : world_.rooms.ids()) {
      if (name == world_.rooms[id].id) return id;
    }
    if (written_.optional) return kNo<RoomId>;
    throw InputError(fmt::format("no room has the id {}", describe(name)));
  }

  IdSet<RoomId> roomsNamed(const Json& names) const {
    IdSet<RoomId> rooms;
    for (const Json& name : asArray(names)) {
      if (const RoomId room = roomNamed(name); room != kNo<RoomId>) rooms.insert(room);
    }
    return rooms;
  }

  IdSet<StepId> stepsTesting(ItemId item) const {
    IdSet<RequirementId> testing;
    // A requirement's parts come before it in the pool.
    for (const RequirementId id : world_.requirements.ids()) {
      const Requirement& requirement = world_.requirements[id];
      const auto* test = std::get_if<HasItem>(&requirement);
      if ((test != nullptr && test->item == item) ||
          std::ranges::any_of(childrenOf(requirement),
                              [&](RequirementId part) { return testing.contains(part); })) {
        testing.insert(id);
      }
    }
    IdSet<StepId> steps;
    for (const Edge& edge : world_.edges()) {
      if (testing.contains(edge.requirement)) steps.insert(edge.step);
    }
    return steps;
  }

  const World& world_;
  const WrittenCaveat& written_;
};

}  // namespace

void addCaveat(Json& object, const std::string& text, Caveat::Doubts doubts, const Json& on) {
  Json caveat = {{"text", text}, {"doubts", kDoubtNames.at(indexOf(doubts))}};
  if (!on.is_null()) caveat["on"] = on;
  object["caveats"].push_back(std::move(caveat));
}

std::vector<WrittenCaveat> readCaveats(const Json& object) {
  std::vector<WrittenCaveat> caveats;
  readKey(object, "caveats", [&](const Json& list) {
    for (const Json& entry : asArray(list)) caveats.push_back(readCaveat(entry));
  });
  return caveats;
}

std::vector<Caveat> caveatsIn(const World& world, const std::vector<WrittenCaveat>& written) {
  return mapped(written, [&](const WrittenCaveat& one) {
    if (one.on.is_null()) return one.caveat;
    return within("caveats: on", [&] { return StepFinder(world, one).caveat(); });
  });
}

}  // namespace smtroid::metroid
