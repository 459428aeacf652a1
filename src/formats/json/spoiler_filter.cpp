#include "src/formats/json/spoiler_filter.h"

#include <initializer_list>

namespace smtroid {
namespace {

/// Naming what stays means that a key added later is hidden until someone decides otherwise.
void keepOnly(Json& object, std::initializer_list<const char*> keys) {
  Json kept = Json::object();
  for (const char* key : keys) {
    if (object.contains(key)) kept[key] = std::move(object[key]);
  }
  object = std::move(kept);
}

}  // namespace

void keepOnlyPlaces(Json& evidence) {
  if (evidence.contains("implicit") && evidence.contains("room")) {
    // A strat's name, the doors opened, the flags and the levels all tell what has been picked up.
    keepOnly(evidence, {"room", "roomId", "from", "to", "locations"});
  } else if (evidence.contains("checkedBy")) {
    keepOnly(evidence, {"checkedBy", "obligations"});
  } else if (evidence.is_structured()) {
    for (Json& part : evidence) keepOnlyPlaces(part);
  }
}

}  // namespace smtroid
