#include "queries/prove/prove_reader.h"

#include "queries/inventories/space_reader.h"
#include "region/support/error.h"

namespace smtroid {

ProveQuestion readProve(const Question& question, const Json& keys) {
  if (keys.contains("property") == keys.contains("claim"))
    throw InputError(R"(prove needs either "claim" or "property")");
  std::string statement;
  std::variant<Claim, Property> subject;
  readKey(keys, "claim",
          [&](const Json& text) { subject = Claim::parse(question, statement = asString(text)); });
  readKey(keys, "property", [&](const Json& name) {
    statement = subject.emplace<Property>(Property::named(question, asString(name))).meaning;
  });
  return {std::move(statement), std::move(subject), readSpace(question, keys)};
}

}  // namespace smtroid
