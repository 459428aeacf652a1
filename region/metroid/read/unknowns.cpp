#include "region/metroid/read/unknowns.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"

namespace smtroid::metroid {

bool isProse(std::string_view key) {
  return key == "note" || key == "devNote" || key == "detailNote" || key == "description" ||
         key == "$schema";
}

void Unknowns::add(const JsonCursor& at, std::string_view kind, std::string_view name) {
  ++count_;
  std::string what = fmt::format("unknown {} {}", kind, quote(name));
  const auto known = std::ranges::find(entries_, what, &Entry::what);
  if (known != entries_.end()) {
    ++known->times;
  } else {
    if (log_ != nullptr) log_->push_back(faultAt(at, Fault::Kind::UnknownKey, what));
    entries_.push_back({std::move(what), at.where(), 1});
  }
}

bool Unknowns::onlyKeys(const JsonCursor& object, Keys keys) {
  const std::size_t before = count_;
  for (const auto& [key, value] : object.fields()) {
    if (std::ranges::find(keys, key) == keys.end() && !isProse(key)) add(value, "key", key);
  }
  return count_ == before;
}

std::vector<std::string> Unknowns::warnings() const {
  std::vector<std::string> warnings;
  for (const Entry& entry : entries_) {
    const std::string more =
        entry.times == 1 ? "" : fmt::format(" (and {} more in this file)", entry.times - 1);
    warnings.push_back(fmt::format("{}: {}{}", entry.where, entry.what, more));
  }
  return warnings;
}

}  // namespace smtroid::metroid
