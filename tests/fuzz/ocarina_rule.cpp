// A rule of Ocarina of Time's logic: parsed, and then lowered as the way out of a tiny world.
#include <fmt/core.h>

#include "region/game.h"
#include "region/ocarina/read/rule.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace smtroid;
  return testing::refusedOrRead(bytes, size, [](std::string_view text) {
    ocarina::Rule::parse(text);
    const std::string world = fmt::format(
        R"([{{"region_name": "Root", "events": {{"Rain": "True"}}, "exits": {{"Field": {}}}}}, {{"region_name": "Field"}}])",
        Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
    const std::string helpers =
        R"json({"is_adult": "age == 'adult'", "can_use(item)": "item and is_adult"})json";
    loadGame({DataFolder::of("fuzzed",
                             {{"LogicHelpers.json", helpers}, {"World/Overworld.json", world}})},
             1)
        ->prepare({});
  });
}
