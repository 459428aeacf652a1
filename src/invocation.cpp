#include "src/invocation.h"

#include <ostream>

#include "src/text/page.h"

namespace smtroid {

Checker Invocation::load(const Streams& streams, const std::vector<std::string>& named) const {
  const std::vector<std::string>& given = data.empty() ? named : data;
  Checker checker(given.empty() ? defaultData() : given, limits);
  for (const std::string& warning : checker.game().warnings())
    complain(streams, "warning: " + warning);
  return checker;
}

void complain(const Streams& streams, const std::string& message) {
  streams.errors << "smtroid: " << printable(message) << '\n';
}

}  // namespace smtroid
