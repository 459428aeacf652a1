#include "region/metroid/rules/rule_set.h"

#include "region/io/embedded.h"
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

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

void applyLayer(const Json& layer, const std::map<std::string, bool>& options, RuleEditor& editor) {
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
      rules = within(path.string(), [&] { return parse(content, path.parent_path(), files); });
      rules.setOrigin(path.string());
      return rules;
    }
    rules.base_ = names.names()[names.at(word)];
  } else if (!value.is_null()) {
    Json changes = withRuleKeys(value);
    readKey(changes, "base", [&](const Json& base) { rules = parse(base, folder, files); });
    changes.erase("base");
    if (!changes.empty()) rules.layers_.push_back({std::move(changes)});
  }
  return rules;
}

Json Rules::toJson() const {
  Json value = base();
  for (const Layer& layer : layers_) {
    value = Json{{"base", value}};
    value.update(layer.changes);
  }
  return value;
}

std::string Rules::label() const {
  if (layers_.size() > underlaid_) return base() + ", with changes";
  return layers_.empty() ? base() : base() + ", with the seed's settings";
}

void Rules::defaultTo(const Rules& fallback) {
  if (hasBase()) return;
  base_ = fallback.base_;
  layers_.insert(layers_.begin(), fallback.layers_.begin(), fallback.layers_.end());
}

void Rules::underlay(Json changes, const std::string& origin) {
  if (changes.empty()) return;
  layers_.insert(layers_.begin(), {std::move(changes), origin});
  ++underlaid_;
}

void Rules::setOrigin(const std::string& origin) {
  for (Layer& layer : layers_) {
    if (layer.origin.empty()) layer.origin = origin;
  }
}

void Rules::Layer::read(const std::function<void(const Json&)>& reader) const {
  if (origin.empty()) return reader(changes);
  within(origin, [&] { reader(changes); });
}

std::map<std::string, bool> Rules::settleOptions(const std::vector<Layer>& layers) const {
  std::map<std::string, bool> options;
  std::vector<std::string> names;
  const auto declare = [&](const std::string& name, const Json& /*changes*/) {
    if (options.emplace(name, false).second) names.push_back(name);
  };
  const auto set = [&](const std::string& name, const Json& value) {
    options[spelt("option of " + base() + ",", name, names)] = asBool(value);
  };
  for (const Layer& layer : layers) {
    for (const char* key : {"when", "unless"}) {
      layer.read([&](const Json& changes) { forEachOption(changes, key, declare); });
    }
  }
  for (const Layer& layer : layers) {
    layer.read([&](const Json& changes) { forEachOption(changes, "options", set); });
  }
  return options;
}

RuleEffects Rules::applyTo(Data& data) const {
  std::vector<Layer> layers;
  const std::string path = "region/metroid/tables/rules_" + base();
  if (base() != "vanilla") layers.push_back({Json::parse(embeddedFile(path + ".json"))});
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.path.starts_with(path + "/")) layers.push_back({Json::parse(file.bytes)});
  }
  layers.insert(layers.end(), layers_.begin(), layers_.end());
  const std::map<std::string, bool> options = settleOptions(layers);
  RuleEditor editor(data);
  for (const Layer& layer : layers) {
    layer.read([&](const Json& changes) { applyLayer(changes, options, editor); });
  }
  return std::move(editor).finish();
}

}  // namespace smtroid::metroid
