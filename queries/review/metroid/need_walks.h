// Looking through the requirements of sm-json-data, and making variations on them.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "region/metroid/model/catalog.h"
#include "region/metroid/model/room.h"

namespace smtroid::metroid {

using NeedTest = std::function<bool(const Need&)>;

inline Need never() { return {need::Any{}}; }
inline Need allOf(std::vector<Need> parts) { return {need::All{std::move(parts)}}; }
inline Need negationOf(Need part) { return {need::Not{{std::move(part)}}}; }

template <class Kind>
bool is(const Need& need) {
  return std::holds_alternative<Kind>(need.value);
}

inline bool isCompound(const Need& need) { return is<need::All>(need) || is<need::Any>(need); }

/// The need and those within it that are of this kind. It does not look into helpers and techs.
template <class Kind>
std::vector<const Kind*> allWithin(const Need& root) {
  std::vector<const Kind*> found;
  forEachNeed(root, [&](const Need& need) {
    if (is<Kind>(need)) found.push_back(&std::get<Kind>(need.value));
  });
  return found;
}

/// Whether the need or one within it passes the test. It does not look into helpers and techs.
bool holdsAny(const Need& root, const NeedTest& test);
/// The same, but looking into them.
bool mayInvolve(const Catalog& catalog, const Need& root, const NeedTest& test);
/// Whether every way through the need does, looking into them.
bool mustInvolve(const Catalog& catalog, const Need& root, const NeedTest& test);
/// Passes for any of these techs and helpers, under today's names.
NeedTest namedAnyOf(const Catalog& catalog, const std::vector<std::string_view>& names);

/// Puts in the place of each need what `change` gives for it, if anything.
Need rewritten(Need root, const std::function<std::optional<Need>(const Need&)>& change);

/// The need, for a player who takes no way that passes the test, looking into helpers and techs.
Need avoiding(const Catalog& catalog, const Need& root, const NeedTest& test);
/// Passes if either does.
NeedTest eitherOf(NeedTest first, NeedTest second);
/// The parts that are no `and` or `or`, and that every way through passes the test in.
std::vector<const Need*> partsInvolving(const Catalog& catalog, const Need& root,
                                        const NeedTest& test);

/// What must be met, in order, with every `and` taken apart. An `or` that holds `through` gives way
/// to the arm that does.
std::vector<const Need*> conjunctsOf(const Need& root, const Need* through = nullptr);
/// The need, for a player who is to pass through this part of it.
Need forcedThrough(const Need& root, const Need& part);

/// Those of the room's links, locks and views.
void forEachStrat(Room& room, const std::function<void(Strat&)>& visit);
void forEachStrat(const Room& room, const std::function<void(const Strat&)>& visit);
/// Every requirement that is not part of another.
void forEachRootNeed(Room& room, const std::function<void(Need&)>& visit);
void forEachRootNeed(Catalog& catalog, const std::function<void(Need&)>& visit);

}  // namespace smtroid::metroid
