#include "region/metroid/rules.h"

#include <fmt/core.h>

#include <map>

#include "region/embedded.h"
#include "region/error.h"
#include "region/metroid/rules/rule_editor.h"

namespace smtroid::metroid {
namespace {

/// The keys that choose among changes, besides those that make one.
Json withRuleKeys(const Json& object) {
  std::vector<std::string> keys = RuleEditor::keys();
  keys.insert(keys.end(), {"base", "optional", "options", "when", "unless"});
  return withKnownKeys(object, keys);
}

/// Calls `visit` with the name of each option under the key, and what it holds.
void forEachOption(const Json& layer, const std::string& key,
                   const std::function<void(const std::string&, const Json&)>& visit) {
  readKey(layer, key, [&](const Json& options) {
    for (const auto& option : asObject(options).items()) {
      if (option.key() == "note") continue;
      within(option.key(), [&] { visit(option.key(), option.value()); });
    }
  });
}

/// Every option that some layer tests, as the last layer to set it has it. The default is off.
std::map<std::string, bool> settleOptions(const std::vector<Json>& layers) {
  std::map<std::string, bool> options;
  NameIndex names("option");
  for (const Json& layer : layers) {
    for (const char* key : {"when", "unless"}) {
      forEachOption(layer, key, [&](const std::string& name, const Json& /*changes*/) {
        if (options.emplace(name, false).second) names.add(name, names.names().size());
      });
    }
  }
  for (const Json& layer : layers) {
    forEachOption(layer, "options", [&](const std::string& name, const Json& value) {
      options[names.names()[names.at(name)]] = asBool(value);
    });
  }
  return options;
}

}  // namespace

Rules Rules::parse(const Json& value, const std::filesystem::path& folder, SourceFiles& files) {
  Rules rules;
  if (value.is_string()) {
    NameIndex names("rule set");
    for (const char* name : {"vanilla", "varia", "maprando"}) names.add(name, names.names().size());
    const std::string& word = asString(value);
    if (!names.contains(word) && namesAFile(word, folder)) {
      const std::filesystem::path path = (folder / word).lexically_normal();
      const Json content = files.readJson(path);
      return within(path.string(), [&] { return parse(content, path.parent_path(), files); });
    }
    rules.base_ = names.names()[names.at(word)];
  } else if (!value.is_null()) {
    Json changes = withRuleKeys(value);
    readKey(changes, "base", [&](const Json& base) { rules = parse(base, folder, files); });
    changes.erase("base");
    if (!changes.empty()) rules.changes_.push_back(std::move(changes));
  }
  return rules;
}

Json Rules::toJson() const {
  Json value = base();
  for (const Json& changes : changes_) {
    value = Json{{"base", value}};
    value.update(changes);
  }
  return value;
}

std::string Rules::label() const {
  if (changes_.size() > underlaid_) return base() + ", with changes";
  return changes_.empty() ? base() : base() + ", with the seed's settings";
}

void Rules::defaultTo(const Rules& fallback) {
  if (hasBase()) return;
  base_ = fallback.base_;
  changes_.insert(changes_.begin(), fallback.changes_.begin(), fallback.changes_.end());
}

void Rules::underlay(Json changes) {
  if (changes.empty()) return;
  changes_.insert(changes_.begin(), std::move(changes));
  ++underlaid_;
}

RuleEffects Rules::applyTo(Data& data) const {
  std::vector<Json> layers = changes_;
  if (base() != "vanilla") {
    const std::string path = fmt::format("region/metroid/tables/rules_{}.json", base_);
    layers.insert(layers.begin(), Json::parse(embeddedFile(path)));
  }
  const std::map<std::string, bool> options = settleOptions(layers);
  RuleEditor editor(data);
  for (const Json& layer : layers) {
    bool optional = false;
    readKey(layer, "optional", [&](const Json& value) { optional = asBool(value); });
    editor.apply(layer, optional);
    for (const bool on : {true, false}) {
      forEachOption(layer, on ? "when" : "unless", [&](const std::string& name, const Json& then) {
        const Json changes = withKnownKeys(then, RuleEditor::keys());
        if (options.at(name) == on) editor.apply(changes, optional);
      });
    }
  }
  return std::move(editor).finish();
}

}  // namespace smtroid::metroid
