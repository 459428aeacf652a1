#include "queries/review/metroid/json_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "queries/review/diff/phrase.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

using audit::Phrase;
using Details = std::vector<std::string>;

/// Such as {"mul": [3, "n_tries"]}.
bool isArithmetic(const Json& value) {
  return value.is_object() && value.size() == 1 && (value.contains("add") || value.contains("mul"));
}

/// JSON without its punctuation.
std::string plainly(const Json& value) {
  if (value.is_string()) return asString(value);
  if (value.is_number()) return fmt::format("{}", value.get<double>());
  if (!value.is_structured()) return value.dump();
  if (isArithmetic(value)) {
    const Details terms = mapped(value.front(), plainly);
    return fmt::format("({})", fmt::join(terms, value.contains("add") ? " + " : " * "));
  }
  Details parts;
  for (const auto& member : value.items()) {
    std::string text = plainly(member.value());
    if (member.value().is_structured() && member.value().size() > 1) text = "(" + text + ")";
    parts.push_back(value.is_array() ? text : member.key() + (text.empty() ? "" : " ") + text);
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

void addFields(const Json& value, const std::string& path, Phrase::Fields& fields) {
  if (value.is_array() && value.size() == 1) return addFields(value.front(), path, fields);
  if (!value.is_object() || isArithmetic(value)) {
    if (!value.is_null() && !value.empty()) fields[path] = plainly(value);
    return;
  }
  for (const auto& member : value.items()) {
    addFields(member.value(), path + (path.empty() ? "" : " ") + member.key(), fields);
  }
}

Phrase::Fields fieldsOf(const Json& value) {
  Phrase::Fields fields;
  addFields(value, "", fields);
  return fields;
}

Phrase phraseOf(const Json& need) {
  if (need.is_array() || need.is_null()) return Phrase::of(Phrase::Op::All, mapped(need, phraseOf));
  if (!need.is_object() || need.size() != 1) return {plainly(need)};
  const std::string key = need.begin().key();
  const Json& value = need.front();
  if (key == "and") return Phrase::of(Phrase::Op::All, mapped(value, phraseOf));
  if (key == "or") return Phrase::of(Phrase::Op::Any, mapped(value, phraseOf));
  if (key == "obstaclesCleared") return {plainly(value) + " cleared"};
  if (key == "obstaclesNotCleared") return {plainly(value) + " not cleared"};
  if (key == "not" || key == "tech") return {plainly(need)};
  return {plainly(need), key, fieldsOf(value)};
}

/// The kind of an entrance or exit condition; empty if there is none.
std::string kindOf(const Json& condition) {
  for (const auto& member : condition.items()) {
    if (member.key().starts_with("comeIn") || member.key().starts_with("leave"))
      return member.key();
  }
  return "";
}

Details editsOfPassage(const std::string& key, const Json& before, const Json& after) {
  const bool exit = key == "exitCondition";
  const std::string was = kindOf(before);
  const std::string is = kindOf(after);
  if (was == is) return audit::editsOfFields(key, fieldsOf(before), fieldsOf(after));
  if (is.empty()) return {exit ? "no longer has to leave the room" : "no longer has to " + was};
  if (!was.empty()) return {was + " -> " + is};
  if (!exit) return {"now must " + is};
  return {"now must leave the room" + (is == "leaveNormally" ? "" : ", by " + is)};
}

/// An entry of `unlocksDoors`, or else any plain value.
std::string wordsForEntry(const Json& entry) {
  if (!entry.contains("types")) return plainly(entry);
  const Json needs = entry.value("requires", Json());
  return fmt::format("{}{}{}", plainly(entry["types"]),
                     entry.contains("nodeId") ? " at node " + plainly(entry["nodeId"]) : "",
                     needs.empty() ? "" : ", needing " + audit::abridged(phraseOf(needs).text));
}

Details editsOfList(const std::string& verb, const Json& before, const Json& after) {
  Details details;
  for (const Json& member : after) {
    if (std::count(before.begin(), before.end(), member) == 0)
      details.push_back(fmt::format("now {} {}", verb, wordsForEntry(member)));
  }
  for (const Json& member : before) {
    if (std::count(after.begin(), after.end(), member) == 0)
      details.push_back(fmt::format("no longer {} {}", verb, wordsForEntry(member)));
  }
  return details;
}

const std::map<std::string, std::string> kVerbsOfLists = {
    {"clearsObstacles", "clears"}, {"resetsObstacles", "resets"},
    {"setsFlags", "sets"},         {"collectsItems", "collects the item at node"},
    {"farmCycleDrops", "farms"},   {"unlocksDoors", "has unlocksDoors for"}};

const std::map<std::string, std::string> kVerbsOfSwitches = {
    {"flashSuitChecked", "keeps a flash suit"},
    {"blueSuitChecked", "keeps a blue suit"},
    {"startsWithShineCharge", "starts with a shinecharge"},
    {"endsWithShineCharge", "ends with a shinecharge"}};

Details editsOfKey(const std::string& key, const Json& before, const Json& after) {
  if (key == "requires" || key.ends_with("Requires")) {
    return editsBetween(phraseOf(before), phraseOf(after));
  }
  if (key == "entranceCondition" || key == "exitCondition") {
    return editsOfPassage(key, before, after);
  }
  if (kVerbsOfLists.contains(key)) return editsOfList(kVerbsOfLists.at(key), before, after);
  if (kVerbsOfSwitches.contains(key)) {
    if ((before == true) == (after == true)) return {};
    return {(after == true ? "now " : "no longer ") + kVerbsOfSwitches.at(key)};
  }
  if (before.is_null() || after.is_null()) {
    const Json whole = {{key, before.is_null() ? after : before}};
    return {(before.is_null() ? "now has " : "no longer has ") + audit::abridged(plainly(whole))};
  }
  return audit::editsOfFields(key, fieldsOf(before), fieldsOf(after));
}

}  // namespace

std::vector<std::string> editsOf(const Json& before, const Json& after) {
  Json both = after;
  both.update(before);
  Details details;
  for (const auto& member : both.items()) {
    const Json was = before.value(member.key(), Json());
    const Json is = after.value(member.key(), Json());
    if (was != is)
      std::ranges::move(editsOfKey(member.key(), was, is), std::back_inserter(details));
  }
  return details;
}

std::vector<std::string> summaryOf(const Json& strat) {
  const auto valueOf = [&](const char* key) { return strat.value(key, Json()); };
  Details details = {kindOf(valueOf("entranceCondition")),
                     "needs " + audit::abridged(phraseOf(valueOf("requires")).text),
                     kindOf(valueOf("exitCondition"))};
  for (const char* key : {"clearsObstacles", "setsFlags"}) {
    if (!valueOf(key).empty()) details.push_back(kVerbsOfLists.at(key) + " " + plainly(strat[key]));
  }
  std::erase(details, "");
  return details;
}

}  // namespace smtroid::metroid
