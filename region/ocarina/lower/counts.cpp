#include "region/ocarina/lower/counts.h"

#include <algorithm>

#include "region/ocarina/read/players_names.h"
#include "region/ocarina/seeds/seed_map.h"

namespace smtroid::ocarina {

/// Says that some sources add up to a count. Halving them keeps the requirement small.
class Counts::Sum {
 public:
  Sum(RequirementPool& pool, std::vector<const Source*> sources)
      : pool_(pool), sources_(std::move(sources)) {}

  RequirementId atLeast(int count) { return atLeast(0, sources_.size(), count); }

 private:
  RequirementId alone(const Source& source, int count) {
    if (count > source.most) return kNever;
    if (const auto* item = std::get_if<ItemId>(&source.what)) {
      return pool_.add(HasItem{*item, (count + source.worth - 1) / source.worth});
    }
    return pool_.add(HasFact{std::get<FactId>(source.what)});
  }

  RequirementId atLeast(std::size_t first, std::size_t end, int count) {
    if (count <= 0) return kFree;
    if (end - first == 1) return alone(*sources_[first], count);
    std::int64_t most = 0;
    for (std::size_t at = first; at < end; ++at) most += sources_[at]->most;
    if (most < count) return kNever;
    std::vector<RequirementId> options;
    if (count == 1) {
      for (std::size_t at = first; at < end; ++at) options.push_back(alone(*sources_[at], count));
      return pool_.any(options);
    }
    if (const auto known = known_.find({first, end, count}); known != known_.end())
      return known->second;
    const std::size_t middle = (first + end) / 2;
    RequirementId before = kNever;
    // The same test of the second half for a smaller share would only ask more of the first.
    for (int share = count; share >= 0; --share) {
      const RequirementId second = atLeast(middle, end, share);
      if (std::exchange(before, second) == second) continue;
      options.push_back(pool_.all({atLeast(first, middle, count - share), second}));
    }
    std::ranges::reverse(options);
    return known_[{first, end, count}] = pool_.any(options);
  }

  RequirementPool& pool_;
  std::vector<const Source*> sources_;
  std::map<std::tuple<std::size_t, std::size_t, int>, RequirementId> known_;
};

Counts::Counts(World& world, const Seed& seed, CommonItems& common)
    : world_(world), seed_(seed), common_(common), ringsHoldBossKeys_(seed.settings.always([&] {
        return seed.settings.on("keyring_give_bk");
      })) {
  for (const ItemFacts& facts : seed.tables().items) item(facts.name);
  for (const PlayersName& other : playersNames()) {
    if (other.copies == 1 && items_.contains(other.item))
      world.items[item(other.item)].aliases.push_back(other.name + seed.tag);
  }
  for (const std::string& name : seed.logic->tricks()) {
    if (common.tricks.contains(name)) continue;
    const ItemId trick = common.tricks[name] = world.items.add({name, Item::Kind::Tech});
    world.items[trick].aliases = {name.substr(name.find('_') + 1)};
  }
}

ItemId Counts::item(const std::string& name, const std::string& side) {
  const auto [entry, isNew] = items_.try_emplace(onSide(name, side));
  if (isNew) {
    entry->second = world_.items.add({entry->first + seed_.tag});
    addSource(name, {entry->second, 1, side});
  }
  return entry->second;
}

FactId Counts::event(std::string_view name, const std::string& side) {
  const auto [entry, isNew] = events_.try_emplace(onSide(name, side));
  if (isNew) {
    entry->second = world_.facts.add({entry->first + seed_.tag});
    world_.facts[entry->second].milestone =
        name.starts_with("Defeat ") || name == "Time Travel" || name == "Triforce";
    addSource(std::string(name), {entry->second, 1, side, 1});
  }
  return entry->second;
}

void Counts::addSource(const std::string& name, const Source& source) {
  sources_[identifierOf(name)].push_back(source);
  if (!seed_.tables().itemsByName.contains(name)) return;
  const ItemFacts& facts = seed_.tables().item(name);
  if (!facts.family.empty()) sources_[familyRow(facts.family)].push_back(source);
  if (facts.countsAs.empty()) return;
  const int most = std::holds_alternative<FactId>(source.what) ? facts.worth : source.most;
  sources_[identifierOf(facts.countsAs)].push_back({source.what, facts.worth, source.side, most});
  if (ringsHoldBossKeys_ && facts.type == "SmallKey" && name.ends_with("Temple)")) {
    sources_[identifierOf("Boss Key " + ownerOf(name))].push_back(source);
  }
}

std::vector<int> Counts::limitRewards(const std::map<ItemId, int>& copies) {
  std::vector<int> limits;
  for (const char* family : {"medallion", "stone", "ocarina_button"}) {
    for (Source& source : sources_[familyRow(family)]) {
      const auto* item = std::get_if<ItemId>(&source.what);
      const bool eachCounts =
          !seed_.tables().dialect.countsKinds && item != nullptr && copies.contains(*item);
      source.most = eachCounts ? std::max(1, copies.at(*item)) : 1;
      limits.push_back(source.most);
    }
  }
  return limits;
}

RequirementId Counts::atLeast(const Words& rows, int count, const std::string& side) {
  std::vector<const Source*> here;
  std::vector<const Source*> anywhere;
  for (const std::string& row : rows) {
    if (!has(row)) continue;
    for (const Source& source : sources_.at(row)) {
      anywhere.push_back(&source);
      if (source.side.empty() || source.side == side) here.push_back(&source);
    }
  }
  const RequirementId sure = Sum(world_.requirements, here).atLeast(count);
  if (!side.empty() || here.size() == anywhere.size()) return sure;
  // A sum over every side would be vast, and luck may be taken to be greater than it can be.
  return unknown(sure, count == 1 ? Sum(world_.requirements, anywhere).atLeast(1) : kFree);
}

ItemId Counts::trick(std::string_view name) const {
  const auto found = common_.tricks.find(name);
  return found == common_.tricks.end() ? kNo<ItemId> : found->second;
}

RequirementId Counts::unknown(RequirementId worst, RequirementId best, Luck luck) {
  if (worst == best || worst == kFree) return worst;
  if (common_.luck == kNo<ItemId>) common_.luck = world_.items.add({"Luck with what is not known"});
  RequirementPool& pool = world_.requirements;
  return pool.any(
      {worst, pool.all({pool.add(HasItem{common_.luck, static_cast<int>(luck)}), best})});
}

}  // namespace smtroid::ocarina
