#include "region/io/user_json.h"

#include <fmt/core.h>

#include <cmath>
#include <set>

#include "region/io/text_file.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid {
namespace {

/// The offset just past the string or comment that starts at `at`, or `at` if none does.
std::size_t skipOpaque(const std::string& text, std::size_t at) {
  if (text[at] == '"') {
    for (++at; at < text.size() && text[at] != '"'; ++at) at += text[at] == '\\' ? 1U : 0U;
    return at + 1;
  }
  if (text.compare(at, 2, "//") == 0) return std::min(text.find_first_of("\r\n", at), text.size());
  if (text.compare(at, 2, "/*") == 0) return std::min(text.find("*/", at + 2), text.size()) + 2;
  return at;
}

/// Bounds what the library would spend on a text: it recurses, and looks keys up one by one.
class Extent {
 public:
  explicit Extent(const std::string& text) : text_(text) {}

  /// For each character outside strings and comments.
  void note(std::size_t at) {
    constexpr int kMostKeys = 20'000;
    constexpr int kMostValues = 10'000'000;
    const auto bound = [&](int count, int most, std::string_view before, std::string_view after) {
      if (count <= most) return;
      throw InputError(
          fmt::format("{}: {} more than {} {}", describePosition(text_, at), before, most, after));
    };
    const char character = text_[at];
    if (character == '{' || character == '[') {
      keys_.push_back(0);
      bound(static_cast<int>(keys_.size()), kMaxJsonDepth, "nested", "deep");
    }
    if (keys_.empty()) return;
    if (character == '}' || character == ']') keys_.pop_back();
    if (character == ':') bound(++keys_.back(), kMostKeys, "an object has", "keys");
    if (character == ',' || character == '{' || character == '[')
      bound(++values_, kMostValues, "there are", "values");
  }

 private:
  const std::string& text_;
  /// Of each open object or list.
  std::vector<int> keys_;
  int values_ = 0;
};

/// Turns trailing commas into spaces, which keeps every position, and holds the text to the limits.
void prepare(std::string& text) {
  std::size_t comma = std::string::npos;
  Extent extent(text);
  for (std::size_t at = 0; at < text.size();) {
    const char character = text[at];
    if (const std::size_t next = skipOpaque(text, at); next != at) {
      if (character == '"') comma = std::string::npos;
      at = next;
      continue;
    }
    extent.note(at);
    if ((character == '}' || character == ']') && comma != std::string::npos) text[comma] = ' ';
    if (std::isspace(static_cast<unsigned char>(character)) == 0) {
      comma = character == ',' ? at : std::string::npos;
    }
    ++at;
  }
}

/// The library keeps only the last of two equal keys, which would answer another question than the
/// one that was written. `text` must be valid.
void rejectRepeatedKeys(const std::string& text) {
  std::vector<std::set<std::string_view>> objects;
  std::size_t keyAt = 0;
  std::string_view key;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t next = std::max(skipOpaque(text, at), at + 1);
    if (text[at] == '"') {
      keyAt = at;
      key = std::string_view(text).substr(at + 1, next - at - 2);
    }
    if (text[at] == '{') objects.emplace_back();
    if (text[at] == '}' && !objects.empty()) objects.pop_back();
    if (text[at] == ':' && !objects.empty() && key != "note" &&
        !objects.back().insert(key).second) {
      throw InputError(
          fmt::format("{}: {} is given twice", describePosition(text, keyAt), quote(key)));
    }
    at = next;
  }
}

/// The library's explanation, without its error number and position.
std::string causeOf(const Json::exception& error) {
  const std::string message = error.what();
  const std::size_t dash = message.find(" - ");
  const std::size_t start = dash != std::string::npos ? dash + 3 : message.find("] ") + 2;
  return message.substr(start, 200);
}

[[noreturn]] void wrongType(std::string_view expected, const Json& value) {
  throw InputError(fmt::format("expected {}, found {}", expected, describe(value)));
}

enum class Comments { Allowed, Refused };

Json parse(const std::string& text, Comments comments) {
  try {
    return Json::parse(text, nullptr, /*allow_exceptions=*/true, comments == Comments::Allowed);
  } catch (const Json::parse_error& error) {
    throw InputError(fmt::format("{}: broken JSON: {}",
                                 describePosition(text, error.byte == 0 ? 0 : error.byte - 1),
                                 causeOf(error)));
  } catch (const Json::exception& error) {
    throw InputError("broken JSON: " + causeOf(error));
  }
}

}  // namespace

Json parseUserJson(std::string text) {
  prepare(text);
  Json value = parse(text, Comments::Allowed);
  rejectRepeatedKeys(text);
  return value;
}

void requireStrictJson(const std::string& text) {
  std::string scratch = text;
  prepare(scratch);
  parse(text, Comments::Refused);
}

Json readUserJson(const std::filesystem::path& path) {
  std::string text = decodeText(readFile(path));
  return within(path.string(), [&] { return parseUserJson(std::move(text)); });
}

std::string toLine(const Json& value) {
  return value.dump(-1, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace);
}

std::string describe(const Json& value) {
  constexpr std::size_t kLongest = 80;
  const std::string text =
      value.dump(-1, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace);
  return text.size() <= kLongest ? text : text.substr(0, kLongest) + "...";
}

const std::string& asString(const Json& value) {
  if (!value.is_string()) wrongType("a string", value);
  return value.get_ref<const std::string&>();
}

bool asBool(const Json& value) {
  if (!value.is_boolean()) wrongType("true or false", value);
  return value.get<bool>();
}

int asInt(const Json& value, int least, int most) {
  const double number = value.is_number() ? value.get<double>() : NAN;
  if (!(number >= least && number <= most) || number != std::floor(number)) {
    wrongType(fmt::format("a whole number from {} to {}", least, most), value);
  }
  return static_cast<int>(number);
}

double asNumber(const Json& value, double least, double most) {
  const double number = value.is_number() ? value.get<double>() : NAN;
  if (!(number >= least && number <= most)) {
    wrongType(fmt::format("a number from {} to {}", least, most), value);
  }
  return number;
}

const Json& asArray(const Json& value) {
  if (!value.is_array()) wrongType("a list", value);
  return value;
}

const Json& asObject(const Json& value) {
  if (!value.is_object()) wrongType("an object", value);
  return value;
}

std::vector<std::string> asStrings(const Json& value) {
  if (value.is_string()) return {asString(value)};
  return mapped(asArray(value), asString);
}

Json withKnownKeys(const Json& object, const std::vector<std::string>& known) {
  Json result = Json::object();
  for (const auto& entry : asObject(object).items()) {
    const std::string& key = entry.key();
    auto match = std::ranges::find(known, key);
    if (match == known.end()) {
      const std::string folded = foldName(key);
      if (folded == "note" || key == "$schema") continue;
      match = std::ranges::find(known, folded, foldName);
    }
    if (match == known.end()) throw InputError(unknownName("key", key, known));
    if (result.contains(*match)) throw InputError(fmt::format("{} is given twice", quote(*match)));
    if (!entry.value().is_null()) result[*match] = entry.value();
  }
  return result;
}

void readKey(const Json& object, const std::string& key,
             const std::function<void(const Json&)>& read) {
  const auto found = object.find(key);
  if (found != object.end() && !found->is_null()) within(key, [&] { read(*found); });
}

const Json& member(const Json& object, const std::string& key) {
  if (!asObject(object).contains(key)) throw InputError(quote(key) + " is missing");
  return object[key];
}

void readElements(const Json& list, const std::function<void(const Json&)>& read) {
  for (const Json& element : asArray(list)) within(describe(element), [&] { read(element); });
}

Json objectWithRoom(std::size_t members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members);
  return object;
}

}  // namespace smtroid
