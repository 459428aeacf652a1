#include "region/ocarina/seeds/seed_json.h"

#include <fmt/core.h>

#include <charconv>

#include "region/names/names.h"
#include "region/ocarina/read/players_names.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

/// The world of a text such as "World 1".
std::optional<std::size_t> worldBetween(std::string_view text, std::string_view before,
                                        std::string_view after) {
  if (!text.starts_with(before)) return std::nullopt;
  std::size_t number = 0;
  const char* end = text.data() + text.size();
  const char* last = std::from_chars(text.data() + before.size(), end, number).ptr;
  if (number == 0 || std::string_view(last, end) != after) return std::nullopt;
  return number - 1;
}

}  // namespace

std::string itemNamed(const std::string& name, const Tables& tables) {
  if (tables.itemsByName.contains(name)) return name;
  if (name == "Bottle with Milk (Half)") return "Bottle";
  const std::string folded = foldName(name);
  for (const PlayersName& known : playersNames()) {
    if (foldName(known.name) == folded) return known.item;
  }
  return keyIn("item", name, tables.itemsByName);
}

void readEntries(const Json& object, const std::string& key,
                 const std::function<void(const std::string&, const Json&)>& read) {
  readKey(object, key, [&](const Json& entries) {
    for (const auto& entry : asObject(entries).items()) {
      if (entry.key() == "note" || entry.value().is_null()) continue;
      within(quote(entry.key()), [&] { read(entry.key(), entry.value()); });
    }
  });
}

std::string tagOf(std::size_t world) { return fmt::format(" [W{}]", world + 1); }

std::optional<std::size_t> takeTag(std::string& name) {
  const std::size_t start = std::min(name.rfind(" [W"), name.size());
  const auto world = worldBetween(std::string_view(name).substr(start), " [W", "]");
  if (world) name.resize(start);
  return world;
}

Json partFor(const Json& entries, std::size_t world, std::size_t worlds) {
  if (!entries.is_object()) return entries;
  Json::object_t part;
  for (const auto& entry : entries.items()) {
    std::string name = entry.key();
    const auto whole = worldBetween(name, "World ", "");
    const std::size_t meant = whole ? *whole : takeTag(name).value_or(world);
    if (meant >= worlds) {
      throw InputError(
          fmt::format("{}: the setting world_count is only {}", quote(entry.key()), worlds));
    }
    if (meant != world) continue;
    // Looking for each key among the others would be slow. Readers take the last of two.
    if (whole) {
      for (const auto& own : asObject(entry.value()).items())
        part.emplace_back(own.key(), own.value());
    } else {
      part.emplace_back(name, entry.value());
    }
  }
  return part;
}

}  // namespace smtroid::ocarina
