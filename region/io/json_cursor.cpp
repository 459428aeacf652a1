#include "region/io/json_cursor.h"

#include <fmt/format.h>
#include <simdjson.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "region/io/data_fault.h"
#include "region/io/text_file.h"
#include "region/io/user_json.h"
#include "region/names/names.h"

namespace smtroid {

using simdjson::dom::element;

struct CursorAccess {
  static element of(const JsonCursor& cursor) { return std::bit_cast<element>(cursor.element_); }

  static JsonCursor at(const JsonDocument* document, element value) {
    JsonCursor cursor;
    cursor.document_ = document;
    cursor.element_ = std::bit_cast<decltype(cursor.element_)>(value);
    return cursor;
  }

  static const JsonDocument& documentOf(const JsonCursor& cursor) { return *cursor.document_; }

  /// Looks for `wanted` under `from`, and notes the way there.
  static bool locate(const JsonCursor& from, const JsonCursor& wanted, std::string& pointer,
                     std::vector<std::string>& names) {
    if (from.element_ == wanted.element_) return true;
    const auto descend = [&](const JsonCursor& child, std::string_view key) {
      if (!locate(child, wanted, pointer, names)) return false;
      pointer.insert(0, fmt::format("/{}", key));
      const auto name = from.isObject() ? from.find("name") : std::nullopt;
      if (name && name->isString()) names.insert(names.begin(), quote(name->string()));
      return true;
    };
    if (from.isObject()) {
      return std::ranges::any_of(
          from.fields(), [&](const auto& field) { return descend(field.value, field.key); });
    }
    std::size_t position = 0;
    return from.isArray() && std::ranges::any_of(from.elements(), [&](const JsonCursor& child) {
             return descend(child, std::to_string(position++));
           });
  }
};

namespace {

template <class Value>
Value as(const JsonCursor& cursor, std::string_view expected) {
  Value value{};
  if (CursorAccess::of(cursor).get(value) != simdjson::SUCCESS) {
    constexpr std::size_t kLongest = 60;
    cursor.fail(fmt::format("expected {}, found {}", expected,
                            simdjson::minify(CursorAccess::of(cursor)).substr(0, kLongest)));
  }
  return value;
}

}  // namespace

bool JsonCursor::isString() const { return CursorAccess::of(*this).is_string(); }
bool JsonCursor::isNumber() const { return CursorAccess::of(*this).is_number(); }
bool JsonCursor::isBool() const { return CursorAccess::of(*this).is_bool(); }
bool JsonCursor::isArray() const { return CursorAccess::of(*this).is_array(); }
bool JsonCursor::isObject() const { return CursorAccess::of(*this).is_object(); }
bool JsonCursor::isNull() const { return CursorAccess::of(*this).is_null(); }

std::string_view JsonCursor::string() const { return as<std::string_view>(*this, "a string"); }
bool JsonCursor::boolean() const { return as<bool>(*this, "true or false"); }

double JsonCursor::number() const {
  constexpr double kLargest = 1e6;
  const auto value = as<double>(*this, "a number");
  if (std::abs(value) > kLargest)
    failPastLimit(*this, fmt::format("{} is beyond the limit of {}", value, kLargest));
  return value;
}

int JsonCursor::integer() const {
  const double value = number();
  if (value != std::floor(value)) fail(fmt::format("expected a whole number, found {}", value));
  return static_cast<int>(value);
}

JsonCursor::Elements JsonCursor::elements() const {
  const auto array = as<simdjson::dom::array>(*this, "a list");
  JsonCursor::Elements elements;
  elements.reserve(array.size());
  for (const element value : array) elements.push_back(CursorAccess::at(document_, value));
  return elements;
}

JsonCursor::Fields JsonCursor::fields() const {
  const auto object = as<simdjson::dom::object>(*this, "an object");
  Fields fields;
  fields.reserve(object.size());
  for (const auto field : object) {
    if (field.value.is_null()) continue;
    fields.push_back({field.key, CursorAccess::at(document_, field.value)});
  }
  return fields;
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
  element value;
  if (as<simdjson::dom::object>(*this, "an object").at_key(key).get(value) != simdjson::SUCCESS ||
      value.is_null()) {
    return std::nullopt;
  }
  return CursorAccess::at(document_, value);
}

JsonCursor JsonCursor::operator[](std::string_view key) const {
  const auto value = find(key);
  if (!value) fail(fmt::format("{} is missing", quote(key)));
  return *value;
}

JsonCursor::Elements JsonCursor::list(std::string_view key) const {
  const auto value = find(key);
  return value ? value->elements() : JsonCursor::Elements();
}

std::string JsonCursor::where() const {
  std::string pointer;
  std::vector<std::string> names;
  CursorAccess::locate(document_->root(), *this, pointer, names);
  const auto ownName = isObject() ? find("name") : std::nullopt;
  if (ownName && ownName->isString()) names.push_back(quote(ownName->string()));

  std::string place = document_->name();
  if (const int line = document_->lineOf(pointer); line > 0) place += fmt::format(":{}", line);
  if (!names.empty()) place += fmt::format(": in {}", fmt::join(names, ", "));
  return pointer.empty() ? place : fmt::format("{} (at {})", place, pointer);
}

void JsonCursor::fail(std::string_view message) const {
  failAt(*this, Fault::Kind::Malformed, message);
}

Fault faultAt(const JsonCursor& at, Fault::Kind kind, std::string cause) {
  const JsonDocument& document = CursorAccess::documentOf(at);
  Fault fault{kind, document.name(), "", std::move(cause)};
  std::vector<std::string> names;
  CursorAccess::locate(document.root(), at, fault.pointer, names);
  return fault;
}

void failAt(const JsonCursor& at, Fault::Kind kind, std::string_view cause) {
  throw DataFault(fmt::format("{}: {}", at.where(), cause), faultAt(at, kind, std::string(cause)));
}

void failPastLimit(const JsonCursor& at, std::string_view cause) {
  throw PastLimit(fmt::format("{}: {}", at.where(), cause),
                  faultAt(at, Fault::Kind::Malformed, std::string(cause)));
}

struct JsonDocument::Parsed {
  simdjson::dom::document document;
};

JsonDocument::JsonDocument(std::string name, std::string text)
    : name_(std::move(name)),
      text_(decodeText(std::move(text))),
      parsed_(std::make_unique<Parsed>()) {
  text_.reserve(text_.size() + simdjson::SIMDJSON_PADDING);
  simdjson::dom::parser parser;
  simdjson::error_code error = parser.allocate(text_.size(), kMaxJsonDepth);
  if (error == simdjson::SUCCESS) {
    error = parser
                .parse_into_document(parsed_->document, text_.data(), text_.size(),
                                     /*realloc_if_needed=*/false)
                .error();
  }
  if (error == simdjson::SUCCESS) return;
  if (error == simdjson::MEMALLOC) throw std::bad_alloc();
  // simdjson does not say where; the other parser does.
  within(name_, [&] { requireStrictJson(text_); });
  throw InputError(fmt::format("{}: broken JSON: {}", name_, simdjson::error_message(error)));
}

JsonDocument::~JsonDocument() = default;

JsonCursor JsonDocument::root() const { return CursorAccess::at(this, parsed_->document.root()); }

int JsonDocument::lineOf(const std::string& pointer) const {
  if (pointer.empty()) return 1;
  simdjson::ondemand::parser parser;
  simdjson::ondemand::document document;
  simdjson::ondemand::value value;
  const std::size_t padded = text_.size() + simdjson::SIMDJSON_PADDING;
  if (parser.iterate(text_.data(), text_.size(), padded).get(document) != simdjson::SUCCESS ||
      document.at_pointer(pointer).get(value) != simdjson::SUCCESS) {
    return 0;
  }
  return 1 + static_cast<int>(std::count(text_.data(), value.raw_json_token().data(), '\n'));
}

}  // namespace smtroid
