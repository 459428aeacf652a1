#include "region/metroid/rules/caveats.h"

#include <array>

#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

/// In the order of Caveat::Doubts.
constexpr std::array<const char*, 3> kDoubtNames = {"yes", "no", "both"};

Caveat readCaveat(const Json& entry) {
  if (entry.is_string()) return {asString(entry)};
  const Json object = withKnownKeys(entry, {"text", "doubts"});
  if (!object.contains("text")) throw InputError(R"(a caveat needs "text")");
  Caveat caveat{asString(object["text"])};
  readKey(object, "doubts", [&](const Json& name) {
    NameIndex names("verdict to doubt");
    for (const char* known : kDoubtNames) names.add(known, names.names().size());
    caveat.doubts = idAt<Caveat::Doubts>(names.at(asString(name)));
  });
  return caveat;
}

}  // namespace

void addCaveat(Json& object, const std::string& text, Caveat::Doubts doubts) {
  object["caveats"].push_back({{"text", text}, {"doubts", kDoubtNames.at(indexOf(doubts))}});
}

std::vector<Caveat> readCaveats(const Json& object) {
  std::vector<Caveat> caveats;
  readKey(object, "caveats", [&](const Json& list) {
    for (const Json& entry : asArray(list)) caveats.push_back(readCaveat(entry));
  });
  return caveats;
}

}  // namespace smtroid::metroid
