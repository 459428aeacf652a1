#include "src/formats/json/written_json.h"

#include <algorithm>

#include "queries/verify/route_json.h"

namespace smtroid {
namespace {

std::size_t textWithin(const Json& value) {
  if (!value.is_structured()) return value.is_binary() ? value.get_binary().size() : 0;
  std::size_t size = 0;
  for (const Json& member : value) size += textWithin(member);
  return size;
}

void layOut(const Json& value, int levels, const std::string& indent, std::string& text) {
  if (value.is_binary()) {
    const auto& bytes = value.get_binary();
    text.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    return;
  }
  const bool spread = levels > 0 && !value.empty() &&
                      (value.is_object() || (value.is_array() && value[0].is_object()));
  if (!spread && textWithin(value) == 0) {
    text += toLine(value);
    return;
  }
  text += value.is_object() ? "{" : "[";
  const std::string inner = indent + "  ";
  const char* separator = "";
  for (const auto& member : value.items()) {
    text += std::exchange(separator, ",");
    if (spread) text += "\n" + inner;
    if (value.is_object()) text += toLine(member.key()) + (spread ? ": " : ":");
    layOut(member.value(), spread ? levels - 1 : 0, inner, text);
  }
  if (spread) text += "\n" + indent;
  text += value.is_object() ? "}" : "]";
}

Json holding(const std::string& text) {
  return Json::binary(std::vector<std::uint8_t>(text.begin(), text.end()));
}

}  // namespace

Json asFinishedText(const Json& value) { return holding(toLine(value)); }

Json RouteWriter::write(const Problem& problem, const ReplayedRoute& route) {
  std::string text = "[";
  for (const ReplayedStep& step : route.steps()) {
    auto& alike = written_[step.edge];
    auto known = std::ranges::find_if(alike, [&](const auto& one) { return *one.first == step; });
    if (known == alike.end())
      known = alike.insert(alike.begin(), {&step, toLine(stepToJson(problem, step))});
    if (text.size() > 1) text += ',';
    text += known->second;
  }
  return holding(text + ']');
}

void writeJson(const Json& value, int levels, std::string& text) {
  // To grow would copy a hundred megabytes. What is not used takes no memory.
  text.reserve(text.size() + 2 * textWithin(value));
  layOut(value, levels, "", text);
}

std::string writeJson(const Json& value) {
  std::string text;
  writeJson(value, 0, text);
  return text;
}

}  // namespace smtroid
