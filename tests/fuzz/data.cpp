// A file of Super Metroid's data, laid over the rest, read and lowered.
#include <algorithm>
#include <array>
#include <random>

#include "region/game.h"
#include "tests/fuzz/fuzzing.h"

namespace smtroid::testing {
namespace {

/// Where a file with this content belongs.
std::string pathFor(std::string_view text) {
  const std::map<std::string, std::string> pathsByKey = {
      {"startingRoom", "items.json"},          {"helperCategories", "helpers.json"},
      {"techCategories", "tech.json"},         {"numericCategories", "numerics.json"},
      {"weapons", "weapons/main.json"},        {"enemies", "enemies/main.json"},
      {"connections", "connection/more.json"}, {"scenarios", "enemies/bosses/scenarios.json"}};
  const bool room = text.find("\"strats\"") != std::string_view::npos;
  for (const auto& [key, path] : pathsByKey) {
    if (!room && text.find('"' + key + '"') != std::string_view::npos) return path;
  }
  return "region/more.json";
}

void collect(Json& value, std::vector<Json*>& values) {
  values.push_back(&value);
  if (!value.is_structured()) return;
  for (Json& part : value) collect(part, values);
}

/// Changes one value, as changing bytes would seldom get past the JSON parser.
void mutate(Json& document, std::minstd_rand& random) {
  constexpr std::array kNumbers = {0.0, -1.0, 0.5, 1.0, 2.0, 1e-300, 65536.0, 1e6, -1e6};
  std::vector<Json*> values;
  collect(document, values);
  Json& value = *values[random() % values.size()];
  const Json other = *values[random() % values.size()];
  const auto choice = random() % 4;
  if (choice > 0 && value.is_number()) {
    value = kNumbers[random() % kNumbers.size()];
  } else if (choice > 1 && value.is_structured() && !value.empty()) {
    value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
  } else if (choice > 0 && value.is_array()) {
    value.push_back(other);
  } else {
    value = other;
  }
}

}  // namespace
}  // namespace smtroid::testing

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                               std::size_t room, unsigned seed) {
  using namespace smtroid;
  std::minstd_rand random(seed);
  Json document = Json::parse(bytes, bytes + size, nullptr, false);
  if (document.is_discarded() || random() % 8 == 0) return LLVMFuzzerMutate(bytes, size, room);
  testing::mutate(document, random);
  const std::string text = document.dump().substr(0, room);
  std::ranges::copy(text, bytes);
  return text.size();
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace smtroid;
  static const DataFolder& base = testing::fuzzedFolder();
  return testing::refusedOrRead(bytes, size, [](std::string_view text) {
    const auto overlay = DataFolder::of("fuzzed", {{testing::pathFor(text), std::string(text)}});
    loadGame({base, overlay}, 1)->prepare({});
  });
}
