// The rule change that says what h_objectivesMet asks for: so many of a list of objectives, each of
// which is so many of a list of terms.
#include <fmt/core.h>

#include <climits>

#include "region/metroid/lower/layout.h"
#include "region/metroid/read/renames.h"
#include "region/metroid/rules/counting.h"
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

constexpr int kMostCounted = 10'000;
constexpr int kMostOfOneItem = 250;

int mostOf(const std::vector<Tally>& tallies) {
  int most = 0;
  for (const Tally& tally : tallies) most += tally.rungs.empty() ? 0 : tally.rungs.back().amount;
  return most;
}

/// All of the tallies, unless the object asks for fewer under the key.
Tally countAsAsked(const Json& object, const std::string& key, std::vector<Tally> tallies,
                   Catalog& catalog) {
  int least = mostOf(tallies);
  readKey(object, key, [&](const Json& value) { least = asInt(value, 0, kMostCounted); });
  return atLeast(least, std::move(tallies), catalog);
}

/// The format tells how many of an expansion are held only by the capacity that they give.
Tally pickupsOf(ItemId item, int most, const Catalog& catalog) {
  const Equipment& equipment = catalog.equipment[item];
  if (!equipment.expands) return Tally::of({need::Equipment{item}});
  const Supply supply = *equipment.expands;
  int capacity = supply == Supply::RegularEnergy ? kStartingEnergy : 0;
  for (const auto& [given, amount] : catalog.startingCapacities) {
    if (resourceOf(given) == resourceOf(supply)) capacity = amount;
  }
  capacity += equipment.amount * static_cast<int>(std::ranges::count(catalog.startingItems, item));
  Tally tally;
  for (int count = 1; count <= most; ++count) {
    const Number least{capacity + count * equipment.amount};
    tally.rungs.push_back(
        {count, {need::Supplies{need::Supplies::Op::CapacityAtLeast, supply, least}}});
  }
  return tally;
}

}  // namespace

/// Reads one objective.
class RuleEditor::ObjectiveReader {
 public:
  ObjectiveReader(RuleEditor& editor, const Json& entry)
      : editor_(editor),
        catalog_(editor.data_.catalog),
        object_(fields(entry, {"name", "of"}, {"atLeast"})),
        name_(asString(object_["name"])),
        errands_(editor.data_, name_, stratName()) {}

  Tally read() {
    std::vector<Tally> terms;
    readElements(object_["of"], [&](const Json& term) { terms.push_back(readTerm(term)); });
    Tally met = countAsAsked(object_, "atLeast", std::move(terms), catalog_);
    if (!outerBound_.empty()) editor_.effects_.caveats.push_back(caveat());
    if (!hasErrands_) return met;
    // A player in mid-run can say that it is done by giving its name as a flag.
    editor_.addFlags(name_);
    Need& need = met.rungs.front().need;
    need = {need::Any{{{need::Flag{editor_.flags(name_).front()}}, need}}};
    return met;
  }

 private:
  std::string stratName() const { return "Objective: " + name_; }

  Tally readTerm(const Json& term) {
    if (term.contains("collected")) {
      return Tally::of(editor_.collected(fields(term, {"collected"})["collected"]));
    }
    if (term.contains("item")) {
      const Json object = fields(term, {"item", "upTo"});
      return pickupsOf(editor_.item(asString(object["item"])),
                       asInt(object["upTo"], 1, kMostOfOneItem), catalog_);
    }
    const std::vector<std::pair<const char*, Tally (ObjectiveReader::*)(const Json&)>> errands = {
        {"at", &ObjectiveReader::readAt},
        {"enter", &ObjectiveReader::readEnter},
        {"explore", &ObjectiveReader::readExplore},
        {"kill", &ObjectiveReader::readKill}};
    for (const auto& [key, reader] : errands) {
      if (!term.contains(key)) continue;
      hasErrands_ = true;
      return (this->*reader)(term);
    }
    return Tally::of(editor_.need(term));
  }

  Tally readAt(const Json& term) {
    const Json object = fields(term, {"at"}, {"requires"});
    std::vector<NodeRef> nodes;
    for (const Json& place : asArray(object["at"])) nodes.push_back(editor_.node(place));
    return Tally::of(errands_.at(nodes, editor_.need(object.value("requires", Json::array()))));
  }

  Tally readEnter(const Json& term) {
    return Tally::of(errands_.enter(rooms(fields(term, {"enter"})["enter"])));
  }

  /// With `tiles`, it is a share of the map, and a player who has only come in may have most of it.
  Tally readExplore(const Json& term) {
    const Json object = fields(term, {"explore"}, {"tiles"});
    const std::vector<std::size_t> explored = rooms(object["explore"]);
    const int tiles = asInt(object.value("tiles", Json(1)), 1, kMostCounted);
    if (object.contains("tiles") && editor_.objectiveBound_ == ObjectiveBound::Outer) {
      outerBound_ = "entering areas that have enough tiles";
      return Tally::of(errands_.enter(explored), tiles);
    }
    outerBound_ = "entering each of its rooms";
    innerBound_ = "standing in each map tile that has a node";
    const auto explore = [&](std::size_t room) {
      return errands_.explore(room, editor_.objectiveBound_);
    };
    return shared({mapped(explored, explore)}, tiles);
  }

  Tally readKill(const Json& term) {
    const Json object = fields(term, {"kill", "in"});
    const auto enemies = mapped(asStrings(object["kill"]), [&](const std::string& name) {
      return catalog_.enemies.at("enemy", name);
    });
    outerBound_ = "meeting them in each room with a weapon that harms them";
    innerBound_ = "killing each group at its own node";
    const auto kill = [&](std::size_t room) {
      return errands_.kill(room, enemies, editor_.objectiveBound_);
    };
    return shared({mapped(rooms(object["in"]), kill)}, 1);
  }

  Tally shared(need::All all, int amount) {
    const auto size = static_cast<double>(all.parts.size());
    const std::string name = fmt::format("{} {}", name_, catalog_.helpers.size());
    Tally tally =
        Tally::of({need::Helper{catalog_.helpers.define({name, {std::move(all)}})}}, amount);
    tally.size += size;
    return tally;
  }

  std::vector<std::size_t> rooms(const Json& names) const {
    return mapped(asArray(names), [&](const Json& name) { return editor_.room(name); });
  }

  WrittenCaveat caveat() const {
    const bool outer = editor_.objectiveBound_ == ObjectiveBound::Outer;
    const std::string text = fmt::format(
        "the data cannot say the objective {} exactly; it is taken to be met by {}, which {}",
        quote(name_), outer ? outerBound_ : innerBound_,
        outer ? "is the least that it takes, so a yes may not hold"
              : "is close to what it takes, and could turn the answer either way");
    return {{text, outer ? Caveat::Doubts::Yes : Caveat::Doubts::Both}, {{"strat", stratName()}}};
  }

  RuleEditor& editor_;
  Catalog& catalog_;
  Json object_;
  std::string name_;
  Errands errands_;
  bool hasErrands_ = false;
  /// The words for its bounds; empty unless it has a term that the data cannot say exactly.
  std::string_view outerBound_;
  std::string_view innerBound_;
};

void RuleEditor::setObjectiveBound(const Json& name) {
  const std::string bound = spelt("bound", asString(name), {"outer", "inner"});
  objectiveBound_ = bound == "outer" ? ObjectiveBound::Outer : ObjectiveBound::Inner;
}

void RuleEditor::setObjectives(const Json& value) {
  const Json object = fields(value, {"of"}, {"required"});
  const auto helper = findHelper(data_.catalog, "h_objectivesMet");
  if (!helper) throw InputError("these rules have no helper h_objectivesMet, which they would set");
  std::vector<Tally> objectives;
  forEach(object["of"],
          [&](const Json& entry) { objectives.push_back(ObjectiveReader(*this, entry).read()); });
  Tally met = countAsAsked(object, "required", std::move(objectives), data_.catalog);
  data_.catalog.helpers[*helper].need = std::move(met.rungs.front().need);
}

}  // namespace smtroid::metroid
