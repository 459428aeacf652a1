#include "src/report/report.h"

namespace smtroid::report {

std::string citationOf(const Source& source) {
  return source.line == 0 ? source.file : source.file + ":" + std::to_string(source.line);
}

std::string titleOf(const Step& step) {
  return joined({joined(step.way, " -> "), step.strat}, ": ");
}

std::string notesOf(const Step& step) {
  return joined(
      {step.items.empty() ? "" : "with " + joined(step.items),
       step.tricks.empty() ? "" : "tricks: " + joined(step.tricks), joined(step.effects, "; ")},
      "; ");
}

std::string lineOf(const Row& row) {
  return (row.number ? std::to_string(*row.number) + ". " : "") +
         joined({row.label, row.text}, ": ");
}

std::string headlineOf(const Entry& entry) {
  return joined({entry.verdict, entry.statement}, ": ");
}

}  // namespace smtroid::report
