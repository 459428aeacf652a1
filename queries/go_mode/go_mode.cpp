#include "queries/go_mode/go_mode.h"

namespace smtroid {
namespace {

void addPlan(Argument& argument, const Plan& plan) {
  for (const auto& tour : plan.tours) argument.add(tour.evidence);
  for (const auto& leg : plan.legs) argument.add(leg.evidence);
  for (const auto& exclusion : plan.exclusions) argument.add(exclusion.evidence);
  for (const auto& walk : plan.walks) argument.add(walk.evidence);
  argument.add(plan.coverage);
}

}  // namespace

Verdict GoModeAnswer::verdict() const {
  if (std::holds_alternative<Unknown>(outcome)) return Verdict::Unknown;
  return std::holds_alternative<InGoMode>(outcome) ? Verdict::Yes : Verdict::No;
}

std::string_view GoModeAnswer::state() const {
  if (verdict() == Verdict::Yes) return standing ? "done" : "go";
  if (!standing) return "";
  return standing->verdict() == Verdict::Yes ? "normal" : "stuck";
}

std::string GoModeAnswer::reason() const {
  const auto* unknown = std::get_if<Unknown>(&outcome);
  return unknown != nullptr ? unknown->reason : "";
}

Argument GoModeAnswer::argument() const {
  Argument argument;
  argument.add(dispensable);
  if (const auto* yes = std::get_if<InGoMode>(&outcome)) {
    addPlan(argument, yes->plan);
    argument.add(yes->route);
  } else if (const auto* no = std::get_if<NotInGoMode>(&outcome)) {
    argument.add(no->defeat);
    argument.add(no->beatable);
    argument.add(no->collectable);
    argument.add(no->required);
    if (no->missing) addPlan(argument, no->missing->plan);
  }
  argument.add(standing);
  return argument;
}

}  // namespace smtroid
