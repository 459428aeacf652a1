// Lowers one variant of a move at one site.
#pragma once

#include "region/metroid/lower/variants.h"

namespace smtroid::metroid {

Step stepOf(const Lowering& lowering, std::size_t room, const Move& move, const Variant& variant);
/// All that the move requires, but for the crossing that leads into an entrance strat.
RequirementId lowerMove(Lowering& lowering, const Move& move, const Variant& variant, Site site);

/// The parts of a site, besides heat, on which lowering a move depends.
struct SiteUse {
  std::uint32_t obstacles = 0;
  std::uint64_t resets = 0;
};
/// What any move of the room may come to depend on, through a door or through drops.
SiteUse siteUseOf(const Room& room);
SiteUse siteUseOf(const Room& room, const Move& move, SiteUse ofEveryMove);

/// Whether the strat ends by going through its door.
inline bool leaves(const Strat& strat) { return strat.exit || strat.bypass != Strat::Bypass::No; }

}  // namespace smtroid::metroid
