#include "src/cli/flag_values.h"

#include <fmt/core.h>

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

using Form = QueryKey::Form;

std::vector<std::string> splitAt(const char* separators, const std::string& text) {
  std::vector<std::string> parts;
  for (std::string& part : boost::split(parts, text, boost::is_any_of(separators)))
    boost::trim(part);
  std::erase(parts, "");
  return parts;
}

Json parseScalar(const std::string& text) {
  if (const auto value = parseSwitch(text)) return *value;
  Json number = Json::parse(text, nullptr, false);
  if (!number.is_number())
    throw InputError(fmt::format("expected a number, found {}", quote(text)));
  return number;
}

void addCount(Json& counts, const std::string& name, const Json& count) {
  Json& total = counts[name];
  total = total.is_number() && count.is_number() ? Json(total.get<double>() + count.get<double>())
                                                 : count;
}

Json parseCounts(const std::string& text) {
  for (const char* word : {"all", "items", "tech", "locations", "tier"}) {
    if (foldName(text) == word) return word;
  }
  Json counts = Json::object();
  for (const std::string& part : splitAt(",;", text)) {
    const std::size_t colon = part.find_last_of(":=");
    addCount(counts, boost::trim_copy(part.substr(0, colon)),
             colon == std::string::npos ? Json(1) : parseScalar(part.substr(colon + 1)));
  }
  return counts;
}

Json parseOne(Form form, const std::string& text) {
  if (form == Form::List && text.starts_with('{')) return Json::array({parseUserJson(text)});
  if (text.starts_with('[') || text.starts_with('{')) return parseUserJson(text);
  switch (form) {
    case Form::List: return splitAt(",", text);
    case Form::Counts: return parseCounts(text);
    case Form::Number: return parseScalar(text);
    case Form::Switch:
      if (const auto value = parseSwitch(text)) return *value;
      throw InputError(fmt::format("expected true or false, found {}", quote(text)));
    case Form::Text: break;
  }
  return text;
}

}  // namespace

std::optional<bool> parseSwitch(const std::string& text) {
  const std::string word = foldName(text);
  if (word == "true" || word == "yes") return true;
  return word == "false" || word == "no" ? std::optional(false) : std::nullopt;
}

Json flagValue(Form form, const std::vector<std::string>& texts) {
  Json value = parseOne(form, texts.front());
  for (auto text = texts.begin() + 1; text != texts.end(); ++text) {
    const Json more = parseOne(form, *text);
    if (form == Form::Counts && value.is_object() && more.is_object()) {
      for (const auto& count : more.items()) addCount(value, count.key(), count.value());
    } else if (form != Form::Text && value.is_array() && more.is_array()) {
      value.insert(value.end(), more.begin(), more.end());
    } else {
      throw InputError("it is given more than once");
    }
  }
  return value;
}

}  // namespace smtroid
