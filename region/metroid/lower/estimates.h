// Where a world rests on numbers that the data leaves to us, or on time that it does not count.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "region/metroid/lower/variants.h"
#include "region/model/caveat.h"

namespace smtroid::metroid {

class Estimates {
 public:
  explicit Estimates(const Catalog& catalog)
      : catalog_(catalog), helpers_(catalog.helpers.size()) {}

  void note(StepId step, const Move& move, const Variant& variant);
  std::vector<Caveat> caveats() const;

 private:
  struct Found {
    std::set<EnemyId> bosses;
    bool drops = false;
  };

  void find(const Need& root, Found& found);
  void findInHelper(HelperId helper, Found& found);

  const Catalog& catalog_;
  IdVector<HelperId, std::optional<Found>> helpers_;
  std::map<EnemyId, IdSet<StepId>> fights_;
  IdSet<StepId> drops_;
};

}  // namespace smtroid::metroid
