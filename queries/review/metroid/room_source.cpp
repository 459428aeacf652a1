#include "queries/review/metroid/room_source.h"

#include <fmt/format.h>

#include <sstream>
#include <stdexcept>

#include "queries/review/metroid/need_walks.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

/// JSON on one line, without its notes.
std::string spell(const JsonCursor& value) {
  if (value.isString()) return quote(value.string());
  if (value.isNumber()) return fmt::format("{}", value.number());
  if (value.isBool()) return value.boolean() ? "true" : "false";
  if (value.isNull()) return "null";
  std::vector<std::string> parts;
  if (value.isArray()) {
    for (const JsonCursor& element : value.elements()) parts.push_back(spell(element));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  for (const auto& [key, field] : logicFieldsOf(value))
    parts.push_back(quote(key) + ": " + spell(field));
  return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

/// Follows the need and its JSON down to the part, for as long as they have the same shape.
RoomInFile descend(const Need& root, const Need& part, const RoomInFile& here) {
  if (&root == &part) return here;
  RoomInFile list = here;
  if (here.at.isObject()) {
    const auto fields = logicFieldsOf(here.at);
    if (fields.size() != 1 || (fields[0].key != "and" && fields[0].key != "or")) return here;
    list = {fields[0].value, fmt::format("{}/{}", here.pointer, fields[0].key)};
  }
  const auto* all = std::get_if<need::All>(&root.value);
  const auto* any = std::get_if<need::Any>(&root.value);
  if (!list.at.isArray() || (all == nullptr && any == nullptr)) return here;
  const std::vector<Need>& children = all != nullptr ? all->parts : any->options;
  const JsonCursor::Elements elements = list.at.elements();
  for (std::size_t at = 0; at < std::min(children.size(), elements.size()); ++at) {
    if (holdsAny(children[at], [&](const Need& need) { return &need == &part; })) {
      return descend(children[at], part, {elements[at], fmt::format("{}/{}", list.pointer, at)});
    }
  }
  return here;
}

/// The older generation marks the strat itself, and the reader puts the notable before the rest.
bool isItselfNotable(const JsonCursor& strat) {
  const auto notable = strat.find("notable");
  return notable ? notable->boolean() : strat.find("reusableRoomwideNotable").has_value();
}

RoomInFile findRoom(const JsonDocument& document, const Room& room) {
  for (const RoomInFile& candidate : roomsIn(document)) {
    const auto id = fieldOf(candidate.at, "id");
    if (id && id->isNumber() && id->number() == room.id) return candidate;
  }
  throw InputError(room.file + ": it changed while it was being read");
}

}  // namespace

Json logicOf(const JsonCursor& value) {
  if (value.isString()) return value.text();
  if (value.isNumber()) return value.number();
  if (value.isBool()) return value.boolean();
  if (value.isNull()) return {};
  Json json = value.isArray() ? Json::array() : Json::object();
  if (value.isArray()) {
    for (const JsonCursor& element : value.elements()) json.push_back(logicOf(element));
  } else {
    for (const auto& [key, field] : logicFieldsOf(value)) json[std::string(key)] = logicOf(field);
  }
  return json;
}

std::optional<JsonCursor> fieldOf(const JsonCursor& value, std::string_view key) {
  return value.isObject() ? value.find(key) : std::nullopt;
}

std::string labelAt(const JsonCursor& value, std::string_view key) {
  const auto label = fieldOf(value, key);
  return label && (label->isString() || label->isNumber()) ? spell(*label) : "";
}

const DataFile& fileNamed(const std::vector<DataFolder>& folders, const std::string& name) {
  for (const DataFolder& folder : folders) {
    for (const auto& [path, file] : folder.files) {
      if (file.name == name) return file;
    }
  }
  throw std::logic_error("the data has no file " + name);
}

RoomSource::RoomSource(const std::vector<DataFolder>& folders, const Room& room)
    : room_(room),
      document_(room.file, fileNamed(folders, room.file).read()),
      root_(findRoom(document_, room)) {}

int RoomSource::lineOf(const std::string& pointer) const {
  return std::max(1, document_.lineOf(pointer));
}

JsonCursor RoomSource::at(const std::string& pointer) const {
  JsonCursor cursor = document_.root();
  std::istringstream keys(pointer.substr(1));
  for (std::string key; std::getline(keys, key, '/');) {
    cursor = cursor.isArray() ? cursor.elements().at(std::stoul(key)) : cursor[key];
  }
  return cursor;
}

audit::Clause RoomSource::clauseOf(const Strat& strat, const Need& part) const {
  const JsonCursor object = at(strat.pointer);
  const Need* root = &strat.need;
  if (isItselfNotable(object)) {
    const std::vector<Need>& parts = std::get<need::All>(root->value).parts;
    if (&part == &parts.front()) return {"its notable", lineOf(strat.pointer)};
    root = &parts.back();
  }
  const auto found = descend(*root, part, {object["requires"], strat.pointer + "/requires"});
  return {spell(found.at), lineOf(found.pointer)};
}

audit::Clause RoomSource::keyOf(const Strat& strat, const std::string& key) const {
  const std::string pointer = strat.pointer + "/" + key;
  return {quote(key) + ": " + spell(at(pointer)), lineOf(pointer)};
}

audit::Finding RoomSource::findingAt(const std::string& pointer) const {
  audit::Finding finding;
  finding.file = room_.file;
  finding.line = lineOf(root_.pointer + pointer);
  finding.room = room_.name;
  finding.roomId = room_.id;
  return finding;
}

audit::Finding RoomSource::findingOn(const Strat& strat) const {
  audit::Finding finding = findingAt("");
  finding.line =
      lineOf(strat.pointer.empty() ? fmt::format("{}/nodes/{}", root_.pointer, strat.from)
                                   : strat.pointer);
  finding.strat = strat.name;
  finding.stratId = strat.id;
  finding.link = {room_.nodes[strat.from].id, room_.nodes[strat.to].id};
  return finding;
}

audit::Finding& RoomReport::add(Kind kind, Severity severity, const Strat& strat,
                                std::string message, std::string subject) {
  audit::Finding& finding = report_.findings.emplace_back(source_.findingOn(strat));
  finding.kind = kind;
  finding.severity = severity;
  finding.message = std::move(message);
  finding.subject = std::move(subject);
  return finding;
}

audit::Finding& RoomReport::add(Kind kind, Severity severity, const std::string& pointer,
                                const std::string& message) {
  audit::Finding& finding = report_.findings.emplace_back(source_.findingAt(pointer));
  finding.kind = kind;
  finding.severity = severity;
  finding.message = finding.subject = message;
  return finding;
}

audit::Finding& RoomReport::warn(Kind kind, const Strat& strat, Evidence route, std::string message,
                                 std::string subject) {
  audit::Finding& finding =
      add(kind, Severity::Warning, strat, std::move(message), std::move(subject));
  finding.route = std::move(route);
  return finding;
}

}  // namespace smtroid::metroid
