#include "queries/review/metroid/renaming.h"

#include <functional>
#include <set>

namespace smtroid::metroid {
namespace {

/// Those of `ours` whose name none of `theirs` has.
template <class Ours, class Theirs, class Name>
auto unmatched(Ours& ours, const Theirs& theirs, Name name) {
  std::set<std::string> names;
  for (const auto& one : theirs) names.insert(std::invoke(name, one));
  std::vector<decltype(&*ours.begin())> found;
  for (auto& one : ours) {
    if (!names.contains(std::invoke(name, one))) found.push_back(&one);
  }
  return found;
}

/// A name that went and one that came are the same thing if they have the same id.
template <class List, class Name>
void adoptById(List& before, const List& after, Name name) {
  const auto came = unmatched(after, before, name);
  for (auto* went : unmatched(before, after, name)) {
    for (const auto* one : came) {
      if (one->id && one->id == went->id) went->name = one->name;
    }
  }
}

/// Without ids, they are if as many went as came. The comparison then shows whether they act alike.
template <class List, class Name>
void adoptInOrder(List& before, const List& after, Name name) {
  const auto came = unmatched(after, before, name);
  const auto went = unmatched(before, after, name);
  if (came.size() != went.size()) return;
  for (std::size_t at = 0; at < came.size(); ++at) {
    std::invoke(name, *went[at]) = std::invoke(name, *came[at]);
  }
}

}  // namespace

void adoptNames(Data& before, const Data& after) {
  adoptById(before.catalog.techs, after.catalog.techs, &Tech::name);
  Room& room = before.edit(0);
  const Room& model = *after.rooms.front();
  room.name = model.name;
  adoptById(room.notables, model.notables, &Notable::name);
  adoptInOrder(room.notables, model.notables, &Notable::name);
  adoptInOrder(room.obstacles, model.obstacles, std::identity());
  for (Node& node : room.nodes) {
    const auto same = model.nodeWithId(node.id);
    if (!same) continue;
    node.name = model.nodes[*same].name;
    adoptInOrder(node.locks, model.nodes[*same].locks, &Lock::name);
  }
}

}  // namespace smtroid::metroid
