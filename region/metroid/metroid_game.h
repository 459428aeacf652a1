// Super Metroid, as sm-json-data describes it.
#pragma once

#include <memory>
#include <mutex>

#include "region/game.h"
#include "region/metroid/model/data.h"
#include "region/metroid/read/source_files.h"
#include "region/metroid/rules/rule_effects.h"
#include "region/support/lru_cache.h"

namespace smtroid::metroid {

class Rules;
class Seed;
struct Skill;

class MetroidGame : public Game {
 public:
  MetroidGame(const std::vector<DataFolder>& folders, unsigned jobs);

  Scenario prepare(const Setup& setup) override;
  std::vector<std::string> tiers() const override;
  const std::vector<std::string>& warnings() const override { return data_.warnings; }
  std::vector<std::string> listLikeNames() const override {
    return {"Morph Bombs", "Morph Ball Bombs"};
  }
  std::shared_ptr<const Atlas> atlas() const override;

  const Data& data() const { return data_; }

 private:
  struct Lowered {
    /// As the rules and the seed have changed it.
    Data data;
    RuleEffects effects;
    std::shared_ptr<const World> world;
    std::shared_ptr<const WorldNames> names;
    std::vector<Caveat> caveats;
  };

  /// It lets go of the lock while it lowers a world, which reads nothing that is remembered.
  const Lowered& lowered(const Skill& skill, const Rules& rules, const Seed& seed,
                         std::unique_lock<std::mutex>& lock);

  unsigned jobs_;
  Data data_;
  /// Guards what is remembered.
  std::mutex preparing_;
  LruCache<const Lowered> worlds_;
  FileMemo<Skill> skills_;
  FileMemo<Rules> rules_;
  FileMemo<Seed> seeds_;
};

}  // namespace smtroid::metroid
