#include "region/metroid/read/unknowns.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/model/data.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {

bool isProse(std::string_view key) {
  return key == "note" || key == "devNote" || key == "detailNote" || key == "description" ||
         key == "$schema";
}

JsonCursor::Fields logicFieldsOf(const JsonCursor& object) {
  JsonCursor::Fields fields = object.fields();
  const auto onlyProse = [](const JsonCursor::Field& field) { return isProse(field.key); };
  fields.erase(std::remove_if(fields.begin(), fields.end(), onlyProse), fields.end());
  return fields;
}

Unknowns Unknowns::ofData(FaultLog* log) {
  Unknowns unknowns;
  unknowns.tolerant_ = true;
  unknowns.log_ = log;
  return unknowns;
}

bool Unknowns::repeats(const std::string& what) {
  ++count_;
  const auto known = std::ranges::find(entries_, what, &Entry::what);
  if (known == entries_.end()) return false;
  ++known->times;
  return true;
}

void Unknowns::add(const JsonCursor& at, std::string_view kind, std::string_view name) {
  const std::string what = fmt::format("unknown {} {}", kind, quote(name));
  if (repeats(what)) return;
  if (log_ != nullptr) log_->push_back(faultAt(at, Fault::Kind::UnknownKey, what));
  entries_.push_back(
      {.what = what, .message = fmt::format("{}: {}", at.where(), what), .isFault = false});
}

void Unknowns::addFault(const DataFault& error) {
  if (log_ != nullptr) log_->push_back(error.fault());
  if (repeats(error.fault().cause)) return;
  entries_.push_back({.what = error.fault().cause, .message = error.what(), .isFault = true});
}

bool Unknowns::onlyKeys(const JsonCursor& object, Keys keys) {
  const std::size_t before = count_;
  for (const auto& [key, value] : object.fields()) {
    if (std::ranges::find(keys, key) == keys.end() && !isProse(key)) add(value, "key", key);
  }
  return count_ == before;
}

bool Unknowns::onlyWords(const JsonCursor& at, std::string_view kind,
                         std::initializer_list<std::string_view> words) {
  const bool known = isAmong(at.string(), words);
  if (!known) add(at, kind, at.string());
  return known;
}

std::string Unknowns::Entry::warning() const {
  return times == 1 ? message : fmt::format("{} (and {} more in this file)", message, times - 1);
}

void Unknowns::throwIfAny() const {
  if (!entries_.empty()) throw InputError(entries_.front().warning());
}

void Unknowns::reportTo(Data& data) const {
  for (const Entry& entry : entries_) {
    data.warnings.push_back(entry.warning());
    if (!entry.isFault) data.unknownKeys.push_back(entry.warning());
  }
}

}  // namespace smtroid::metroid
