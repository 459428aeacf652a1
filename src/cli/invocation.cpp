#include "src/cli/invocation.h"

#include <fmt/core.h>

#include <ostream>
#include <system_error>

#include "region/support/error.h"
#include "src/cli/terminal/console.h"
#include "src/formats/text/text_block.h"

namespace smtroid {
namespace {

/// In a flag, nothing shows whether a space is within a name or between two.
void refuseListLikeNames(const Json& keys, const Game& game) {
  for (const char* key : {"items", "vary"}) {
    if (!keys.contains(key) || !keys[key].is_object()) continue;
    for (const auto& entry : keys[key].items()) {
      if (std::ranges::count(game.listLikeNames(), foldName(entry.key()), foldName) == 0) continue;
      throw InputError(
          fmt::format("--{}: {} could be one item or two; put commas between items, and give each "
                      "its short name",
                      key, quote(entry.key())));
    }
  }
}

}  // namespace

void Streams::progress(const std::string& activity, std::size_t done, std::size_t total) const {
  if (console == nullptr) return;
  console->progress(total == 0 ? activity : fmt::format("{}: {} of {}", activity, done, total));
}

Checker Invocation::load(const Streams& streams, const std::vector<std::string>& named) const {
  const std::vector<std::string>& given = data.empty() ? named : data;
  streams.progress("Reading the data");
  Checker checker(given.empty() ? defaultData() : given, limits);
  for (const std::string& warning : checker.game().warnings())
    complain(streams, "warning: " + warning);
  refuseListLikeNames(keys, checker.game());
  // To free the data takes a twentieth of a short run, so a process leaves its last to the exit.
  static auto& last = *new std::shared_ptr<const void>;
  if (streams.console != nullptr) last = checker.loaded();
  return checker;
}

Setup setupOf(const Json& keys) {
  return {keys.value("skill", Json()), keys.value("rules", Json()), keys.value("seed", Json()), {}};
}

std::string messageFor(const std::exception& error) {
  if (dynamic_cast<const InputError*>(&error) != nullptr) return error.what();
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return "out of memory";
  const auto* refusal = dynamic_cast<const std::system_error*>(&error);
  if (refusal != nullptr && refusal->code() == std::errc::resource_unavailable_try_again) {
    return "out of memory, or of threads";
  }
  return fmt::format("{}; this is a fault in smtroid, so please report it", error.what());
}

void complain(const Streams& streams, const std::string& message) {
  streams.errors << "smtroid: " << printable(message) << '\n';
}

}  // namespace smtroid
