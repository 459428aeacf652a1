// Builds an invariant by searching optimistically: a positive test passes once its fact may be
// held, and a negative one unless it must be.
//
// Progress is either absorbed into the layer where it is found, which forgets whether and when it
// was made, or starts a layer of its own. Any such choice gives a sound invariant; the less is
// absorbed, the tighter it is. With every fact tracked it is exact.
#pragma once

#include <variant>
#include <vector>

#include "region/check/replay.h"
#include "region/model/invariant.h"
#include "solver/search/search.h"

namespace smtroid {

struct LayerPolicy {
  /// The closure: absorb progress even where there is no way back from it.
  bool absorbAll = false;
  /// Never absorbed, and known for certain in every layer.
  IdSet<FactId> tracked{};
  /// Tracked only until one of them is held. That tells none from some, with a layer for each in
  /// place of one for each subset.
  IdSet<FactId> trackedUntilOne{};
  /// Each room in which a target is met starts a layer of its own. Otherwise what is absorbed in
  /// one trap can be the way out of another.
  bool keepsRoomsApart = false;
  /// If given, pools are taken to be full wherever they are not to be kept exact.
  std::optional<Exactness> exactness{};
  /// The first layer may hold these from the start. An escape has no detours to them.
  IdSet<FactId> foregone{};
  /// Search the first layer to its end whatever the targets, and keep it for other closures.
  bool sharesFirstLayer = false;
  /// Look for an escape with crowded fronts thinned out, before building them whole. In heat, the
  /// mixes of ammo and energy can make hundreds of labels that hardly differ.
  bool thinsFirst = false;

  LayerPolicy whole() const {
    LayerPolicy policy = *this;
    policy.thinsFirst = false;
    return policy;
  }
};

/// An optimistic route to the last target, or to a step whose effects are not known.
struct Escape {
  struct Claim {
    Levels after;
    /// The facts that the step was allowed to count on.
    IdSet<FactId> may;
  };
  /// The way from the start to progress that was absorbed.
  struct Detour {
    std::vector<FactId> gains;
    Route route;
    Levels after;
    IdSet<FactId> may;
  };
  Route route;
  std::vector<Claim> claims;
  /// What the last target was allowed to count on.
  IdSet<FactId> may;
  /// For the layers that the route passes through. Each counts only on those before it.
  std::vector<Detour> detours{};
  /// How many had been begun by then.
  std::size_t layers = 0;
};

/// Layers with no escape, some of whose fronts were thinned out. Whole, they are likely to be an
/// invariant.
struct Thinned {};

/// Throws Interrupted at the deadline, or when the layers outgrow their share of memory.
std::variant<Invariant, Escape> buildLayers(const SearchContext& context,
                                            const LayerPolicy& policy);
/// The same, but it stops short of making thinned fronts whole.
std::variant<Invariant, Escape, Thinned> sketchLayers(const SearchContext& context,
                                                      const LayerPolicy& policy);
/// Builds now the first layer that such closures would share, if any.
void prepareFirstLayer(const SearchContext& context, const LayerPolicy& policy);
/// As buildLayers(), for a caller who has no use for an escape.
std::optional<Invariant> invariantBy(const SearchContext& context, const LayerPolicy& policy);
/// An escape from the closure, if heading straight for the problem's one target finds it. That
/// takes a small part of the time of building the closure.
std::optional<Escape> straightEscape(const SearchContext& context);

}  // namespace smtroid
