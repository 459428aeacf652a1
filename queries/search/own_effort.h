// An effort for one thread among several, since a search's memory and its timing cannot be shared.
#pragma once

#include "queries/search/decide.h"
#include "queries/search/memory.h"

namespace smtroid {

/// At its end, what it has spent is added to the whole, which must not be in use then.
class OwnEffort {
 public:
  OwnEffort(Effort& whole, const World& world) : whole_(whole), effort_(whole) {
    memory_.searches = newSearchMemory(world);
    effort_.memory = &memory_;
    effort_.jobs = 1;
    effort_.timing = {};
  }
  OwnEffort(const OwnEffort&) = delete;
  OwnEffort& operator=(const OwnEffort&) = delete;
  ~OwnEffort() {
    whole_.timing.search += effort_.timing.search;
    whole_.timing.solver += effort_.timing.solver;
  }

  Effort& operator*() { return effort_; }

 private:
  Effort& whole_;
  Memory memory_;
  Effort effort_;
};

}  // namespace smtroid
