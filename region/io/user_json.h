// JSON that people write: queries, seeds and settings. Logic data goes through JsonCursor instead.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace smtroid {

/// Keeps keys in order, so results read well and are the same bytes every time.
using Json = nlohmann::ordered_json;

inline constexpr int kMaxJsonDepth = 200;

/// Allows comments and trailing commas. Throws an InputError with the line and column.
Json parseUserJson(std::string text);
Json readUserJson(const std::filesystem::path& path);
/// Throws as parseUserJson does, and also for comments and trailing commas.
void requireStrictJson(const std::string& text);

/// One line. Bytes that are not UTF-8 are replaced.
std::string toLine(const Json& value);
/// A short form of the value, for messages.
std::string describe(const Json& value);

// Each of these throws an InputError that shows the value when it is of another type.
const std::string& asString(const Json& value);
bool asBool(const Json& value);
int asInt(const Json& value, int least, int most);
double asNumber(const Json& value, double least, double most);
const Json& asArray(const Json& value);
const Json& asObject(const Json& value);
/// A list of strings, or one string alone.
std::vector<std::string> asStrings(const Json& value);

/// The object with its keys spelt as in `known`, in any letter case, and without `note`, `$schema`
/// and nulls. Any other key is an error that suggests the nearest known one.
Json withKnownKeys(const Json& object, const std::vector<std::string>& known);

/// Calls `read` with the object's value for the key, if it has one, and names the key in errors.
void readKey(const Json& object, const std::string& key,
             const std::function<void(const Json&)>& read);

/// The object's value for a key that must be there.
const Json& member(const Json& object, const std::string& key);
/// Calls `read` with each element of the list, and shows the element in errors.
void readElements(const Json& list, const std::function<void(const Json&)>& read);

/// An object copies all that it holds each time that it grows, so one that is to hold large values
/// starts with room for them.
Json objectWithRoom(std::size_t members = 32);

}  // namespace smtroid
