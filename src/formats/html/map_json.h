// The rooms and their connections, for the page to lay out.
#pragma once

#include <string>

namespace smtroid {
struct Atlas;
class World;
}  // namespace smtroid

namespace smtroid::report {

/// As the type Chart of src/formats/html/page/report.d.ts. The connections are the world's, so they
/// follow a seed. `atlas` may be null.
std::string mapToJson(const World& world, const Atlas* atlas);

}  // namespace smtroid::report
