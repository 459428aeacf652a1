// Lowers one move at one site. A move has several variants when it may open doors on the way, or
// reset the room to farm it.
#pragma once

#include <vector>

#include "region/metroid/lower/moves.h"

namespace smtroid::metroid {

struct Variant {
  /// The doors and locks that it opens in passing.
  std::vector<FactId> opening;
  bool resetsRoom = false;
};

std::vector<Variant> variantsOf(const Lowering& lowering, std::size_t room, const Move& move);
Step stepOf(const Lowering& lowering, std::size_t room, const Move& move, const Variant& variant);
/// All that the move requires, but for the crossing that leads into an entrance strat.
RequirementId lowerMove(Lowering& lowering, const Move& move, const Variant& variant, Site site);

/// The parts of a site, besides heat, on which lowering a move depends.
struct SiteUse {
  std::uint32_t obstacles = 0;
  std::uint64_t resets = 0;
};
SiteUse siteUseOf(const Room& room, const Move& move);

/// Whether the strat ends by going through its door.
inline bool leaves(const Strat& strat) { return strat.exit || strat.bypass != Strat::Bypass::No; }

}  // namespace smtroid::metroid
