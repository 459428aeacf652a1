// An entry while it is being written. Each file in asks/ writes those of one shape of answer.
#pragma once

#include <functional>

#include "queries/core/evidence.h"
#include "queries/core/question.h"
#include "src/report/route.h"

namespace smtroid::report {

struct Draft {
  const Question& question;
  Spoilers spoilers;
  Entry entry{};
  bool verbose = false;
  bool forPage = true;

  const World& world() const { return question.world(); }
  bool tellsAll() const { return spoilers == Spoilers::All; }

  void open(Section section) { entry.sections.push_back(std::move(section)); }
  /// To the section that was opened last.
  void add(Row row) { entry.sections.back().rows.push_back(std::move(row)); }
  /// The same, at the location on the map. A row without text gets the location's name.
  void add(LocationId location, Row row);
  void addRoute(const std::string& title, const Problem& problem, const ReplayedRoute& route,
                Shown shown = Shown::Everywhere);
  /// A route that beats the game: what it takes, and then its steps. `more` adds what is to stand
  /// between the two, and is told where that is to be shown.
  void addPlaythrough(const Problem& problem, const ReplayedRoute& route,
                      const std::function<void(Shown)>& more = {});
  /// Shades what the proof leaves within reach, if there is one.
  void shadeReached(const Evidence& evidence);
};

// The sentence that follows the verdict.
std::string statementOf(const Draft& draft, const GoalAnswer& answer);
std::string statementOf(const Draft& draft, const Availability& answer);
std::string statementOf(const Draft& draft, const GoModeAnswer& answer);
std::string statementOf(const Draft& draft, const NeedsAnswer& answer);
std::string statementOf(const Draft& draft, const ProveAnswer& answer);
std::string statementOf(const Draft& draft, const SoftlockAnswer& answer);

// All that follows the assumptions. With Spoilers::None, none of it is asked for.
void addEvidence(Draft& draft, const GoalAnswer& answer);
void addEvidence(Draft& draft, const Availability& answer);
void addEvidence(Draft& draft, const GoModeAnswer& answer);
void addEvidence(Draft& draft, const NeedsAnswer& answer);
void addEvidence(Draft& draft, const ProveAnswer& answer);
void addEvidence(Draft& draft, const SoftlockAnswer& answer);

}  // namespace smtroid::report
