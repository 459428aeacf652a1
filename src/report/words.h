// The small phrases that sentences are made of.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace smtroid::report {

using Texts = std::vector<std::string>;

/// Those of the parts that are not empty.
std::string joined(Texts parts, std::string_view separator = ", ");
/// "1 step", "2 steps".
std::string counted(std::size_t count, std::string_view noun);
/// "Morph", "Missile x2".
std::string copiesOf(const std::string& name, int count);
/// "powerBombs" as "power bombs".
std::string inWords(std::string_view camelCase);
/// "a, overlaid with b"; the demo world by that name.
std::string describeData(Texts sources);

}  // namespace smtroid::report
