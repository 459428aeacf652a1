// `--only` and `--ignore`. Each word is a kind, a severity or a room.
#pragma once

#include <set>
#include <string>

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"

namespace smtroid::audit {

class Selection {
 public:
  /// Throws an InputError for a word that is none of these.
  Selection(const Request& request, const std::set<std::string>& rooms);

  /// `sibling-requirement` is wanted only if `--only` names it.
  bool wants(Kind kind) const {
    return kinds_.admits(nameOf(kind)) &&
           (kind != Kind::SiblingRequirement || !kinds_.only.empty());
  }
  bool wantsRoom(const std::string& room) const { return rooms_.admits(room); }
  std::size_t roomsWanted() const { return roomsWanted_; }
  /// Drops the findings that are not wanted, and notes in the report if that hides a change.
  void applyTo(Report& report) const;

 private:
  struct Filter {
    std::set<std::string, std::less<>> only;
    std::set<std::string, std::less<>> ignored;

    bool admits(std::string_view name) const {
      return (only.empty() || only.contains(name)) && !ignored.contains(name);
    }
  };
  Filter kinds_;
  Filter severities_;
  Filter rooms_;
  std::size_t roomsWanted_ = 0;
};

}  // namespace smtroid::audit
