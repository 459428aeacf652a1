#include "queries/core/query_keys.h"

#include <fmt/core.h>

namespace smtroid {

bool QueryKey::appliesTo(std::string_view ask) const {
  return asks.empty() ||
         fmt::format(" {} ", asks).find(fmt::format(" {} ", ask)) != std::string::npos;
}

std::span<const QueryKey> queryKeys() {
  using Form = QueryKey::Form;
  static const std::vector<QueryKey> keys = {
      {"name", Form::Text, "a name for the question"},
      {"from", Form::Text, "where to start: a room, Room/Node, or [roomId, nodeId]"},
      {"to", Form::Text, "a place, a flag, an item, or {at, resources, obstacles}",
       "reach needs softlocks"},
      {"lock", Form::Text, "the lock's name", "unlock needs"},
      {"vary", Form::Counts, "items, tech, locations, tier, or names, as NAME,NAME:MOST",
       "needs prove"},
      {"limit", Form::Number, "the most sets to look for", "needs"},
      {"claim", Form::Text, "what to prove, such as 'beat -> ITEM'", "prove"},
      {"property", Form::Text, "instead of a claim: items, doors, locks, obstacles or monotone",
       "prove"},
      {"definition", Form::Text, "held, or known (the default)", "go-mode"},
      {"knowledge", Form::Text, "a JSON list of hints: {items, required, path or barren; in}",
       "go-mode"},
      {"hints", Form::Switch, "also know all that the log's gossip stones say", "go-mode"},
      {"world", Form::Number, "of a multiworld, the one world that is to be won", "beat go-mode"},
      {"free", Form::List, "items that may be picked up without being known", "go-mode"},
      {"return", Form::Switch, "also get back to the start"},
      {"routes", Form::Switch, "give a route to each location", "available"},
      {"tiers", Form::Switch, "also give the lowest tier that reaches each location", "available"},
      {"lose", Form::List, "resources that the player has run out of at each place", "softlocks"},
      {"items", Form::Counts, "items held, as NAME,NAME:COUNT; or all"},
      {"collected", Form::List, "locations already emptied; their items are held"},
      {"capacity", Form::Counts, "capacities, such as energy:199,missiles:10"},
      {"resources", Form::Counts, "levels at the start, such as energy:30 (default: full)"},
      {"flags", Form::List, "game flags already set"},
      {"pickups", Form::Switch, "whether items may be picked up on the way"},
      {"skill", Form::Text, "a tier, all, Map Rando settings, a VARIA preset, or {base, ...}"},
      {"rules", Form::Text, "a rule set, its file, or {base, suits, helpers, goal}"},
      {"avoid", Form::List,
       "what the route may not use: a room, Room/Strat, {room, strat} or {room, link}"},
      {"seed", Form::Text, "a seed's file, or the seed itself as JSON"},
      {"brief", Form::Switch, "leave routes, proofs and the query out of the result"},
      {"certify", Form::Switch, "false skips Z3's check of a no"},
      {"expect", Form::Text, "yes, no, or the exact list; exit status 1 if it is otherwise"},
  };
  return keys;
}

const std::vector<std::string>& queryKeyNames() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all = {"ask", "id"};
    for (const QueryKey& key : queryKeys()) all.emplace_back(key.name);
    return all;
  }();
  return names;
}

}  // namespace smtroid
