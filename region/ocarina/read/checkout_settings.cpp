// The settings of a checkout: their values, when each is off, and their places in a settings
// string.
#include <algorithm>
#include <bit>
#include <cctype>

#include "region/io/json_cursor.h"
#include "region/ocarina/read/checkout_files.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

/// A value of the type that a class of SettingTypes.py holds, when none is given.
Value emptyValueOf(std::string_view type) {
  if (isAmong(type, {"Checkbutton", "SettingInfoBool"})) return false;
  if (isAmong(type, {"Scale", "Numberinput", "ComboboxInt", "SettingInfoInt"})) return 0;
  if (isAmong(type, {"MultipleSelect", "SearchBox", "SettingInfoList"})) return Words();
  if (isAmong(type, {"Combobox", "Radiobutton", "Textinput", "SettingInfoStr"}))
    return std::string();
  return {};
}

int bitsFor(std::size_t values) {
  return values == 0 ? 0 : static_cast<int>(std::bit_width(values - 1));
}

class SettingTableReader {
 public:
  SettingTableReader(CheckoutFiles& files, Tables& all)
      : files_(files), file_(files["SettingsList.py"]), all_(all) {}

  void read() {
    readTricks(files_["SettingsListTricks.py"]);
    readStartingItems(files_["StartingItems.py"]);
    std::vector<std::pair<std::string, const Literal*>> switches;
    for (const auto& [owner, name, call] : file_.assignments()) {
      if (owner != "SettingInfos" || call.kind != Literal::Kind::Call || !isShared(call)) continue;
      if (!all_.settings.emplace(name, factsOf(std::string(name), call)).second) continue;
      all_.settingOrder.emplace_back(name);
      if (const Literal* off = given(call, "disable")) switches.emplace_back(name, off);
    }
    if (all_.settings.empty()) file_.lacks("the settings, in a class SettingInfos");
    readSections();
    for (const auto& [name, off] : switches) readSwitch(name, *off);
  }

 private:
  static const Literal* given(const Literal& call, std::string_view keyword) {
    const Literal* value = call.find(keyword);
    return value != nullptr && value->kind != Literal::Kind::None ? value : nullptr;
  }

  /// The others are about looks and output files.
  static bool isShared(const Literal& call) {
    const Literal* shared = call.find("shared");
    if (call.name.starts_with("SettingInfo") && call.parts.size() > 2 &&
        call.parts[2].keyword.empty())
      shared = &call.parts[2];
    return shared != nullptr && shared->number != 0;
  }

  void readTricks(const PythonFile& file) {
    for (const auto& [owner, list, table] : file.assignments()) {
      if (!list.ends_with("tricks")) continue;
      for (const auto& [title, trick] : file.entriesOf(table)) {
        if (trick->find("name") == nullptr) file.fail(*trick, "a trick with a name");
        const std::string name = file.textOf(*trick->find("name"));
        all_.tricks.insert(name);
        addOnce(lists_[" " + std::string(list) + ".items()"], name);
      }
    }
  }

  /// Each list is dict(chain(_entry(name, item, available=copies), ...)).
  void readStartingItems(const PythonFile& file) {
    constexpr int kMostCopies = 20;
    for (const auto& [owner, list, table] : file.assignments()) {
      if (table.name != "dict" || table.parts.size() != 1) continue;
      for (const Literal& entry : table.parts.front().parts) {
        if (entry.parts.empty()) file.fail(entry, "an entry with a name");
        const std::string name = file.textOf(entry.parts[0]);
        std::string item = name;
        if (!item.empty()) item[0] = static_cast<char>(std::toupper(item[0] & 0x7F));
        if (entry.parts.size() > 1 && entry.parts[1].keyword.empty())
          item = file.textOf(entry.parts[1]);
        const int copies = numberIn(file, entry, "available", 1);
        if (copies > kMostCopies) file.fail(entry, "at most 20 copies");
        for (int copy = 1; copy <= copies; ++copy) {
          const std::string key = copy == 1 ? name : name + std::to_string(copy);
          if (all_.startingItems.insert_or_assign(key, item).second)
            lists_["StartingItems." + std::string(list) + ".items()"].push_back(key);
        }
      }
    }
  }

  static int numberIn(const PythonFile& file, const Literal& call, std::string_view keyword,
                      int otherwise) {
    const Literal* value = given(call, keyword);
    return value != nullptr ? file.integerOf(*value) : otherwise;
  }

  Value valueOf(const Literal& value) const {
    if (value.kind == Literal::Kind::Boolean) return value.number != 0;
    if (value.kind == Literal::Kind::Integer) return file_.integerOf(value);
    if (value.kind == Literal::Kind::Text) return value.text();
    if (value.kind != Literal::Kind::List) return {};
    return mapped(value.parts, [&](const Literal& word) { return file_.textOf(word); });
  }

  /// Absent if they are made by code that we do not recognise.
  std::optional<Words> choicesOf(const Literal& choices) const {
    const bool keyed = choices.kind == Literal::Kind::Dictionary;
    Words words;
    if (keyed || choices.kind == Literal::Kind::List) {
      for (std::size_t at = 0; at < choices.parts.size(); at += keyed ? 2 : 1) {
        const Literal& choice = choices.parts[at];
        words.push_back(choice.kind == Literal::Kind::Text ? choice.text()
                                                           : std::string(choice.source));
      }
      return words;
    }
    const auto says = [&](const std::string& code) {
      return choices.source.find(code) != std::string_view::npos;
    };
    for (const auto& [code, list] : lists_) {
      if (says(code)) return list;
    }
    if (says("loc.filter_tags is not None")) return files_.excludableLocations;
    if (says("hint_dist_list()")) return hintDistributions();
    if (!says("ItemInfo.items.items() if item.type ")) return std::nullopt;
    for (const ItemFacts& item : all_.items) {
      if (says("'" + item.type + "'") != says(" not in ")) words.push_back(item.name);
    }
    return words;
  }

  /// Only their number matters here.
  Words hintDistributions() const {
    std::set<std::string> paths;
    for (const DataFolder& folder : files_.folders()) {
      for (const auto& entry : folder.files) {
        if (entry.first.starts_with("data/Hints/")) paths.insert(entry.first);
      }
    }
    return {paths.begin(), paths.end()};
  }

  SettingFacts factsOf(const std::string& name, const Literal& call) {
    const Value empty = emptyValueOf(call.name);
    const auto typed = [&](std::string_view keyword, const Value& otherwise) {
      const Literal* value = given(call, keyword);
      return value != nullptr && valueOf(*value).index() == empty.index() ? valueOf(*value)
                                                                          : otherwise;
    };
    const Value byDefault = typed("default", empty);
    SettingFacts facts{byDefault, typed("disabled_default", byDefault), {}};
    const Literal* listed = given(call, "choices");
    const std::optional<Words> choices = listed != nullptr ? choicesOf(*listed) : Words();
    facts.choices = choices.value_or(Words());
    std::vector<Value>& values = values_[name];
    std::size_t codes = facts.choices.size();
    if (std::holds_alternative<bool>(empty)) {
      values = {false, true};
      codes = 2;
    } else if (std::holds_alternative<int>(empty)) {
      codes = readRange(call, facts);
      values = {facts.least, std::max(facts.least, facts.most)};
    } else if (std::holds_alternative<Words>(empty)) {
      values = {Words(), facts.choices};
      // Two more codes end a list.
      if (codes > 0) codes += 2;
    } else {
      values.assign(facts.choices.begin(), facts.choices.end());
    }
    if (choices && (empty != Value() || call.name == "SettingInfoDict"))
      facts.bits = bitsFor(codes);
    if (const Literal* shown = given(call, "gui_params")) facts.drawn = drawnBy(*shown, values);
    return facts;
  }

  /// Returns how many values a settings string can give it.
  std::size_t readRange(const Literal& call, SettingFacts& facts) const {
    facts.least = numberIn(file_, call, "minimum", 0);
    facts.most = numberIn(file_, call, "maximum", -1);
    facts.step = std::max(1, numberIn(file_, call, "step", 1));
    // A field for typing is in a settings string only if its least is above 0.
    if (facts.most < facts.least || (call.name == "Numberinput" && facts.least == 0))
      return facts.choices.size();
    return static_cast<std::size_t>((facts.most - facts.least) / facts.step) + 1;
  }

  std::vector<Value> drawnBy(const Literal& shown, const std::vector<Value>& values) const {
    const Literal* key = shown.find("randomize_key");
    if (key == nullptr || valueOf(*key) != Value("randomize_settings")) return {};
    const Literal* weights = shown.find("distribution");
    if (weights == nullptr || weights->kind != Literal::Kind::List) return values;
    return mapped(weights->parts,
                  [&](const Literal& pair) { return valueOf(file_.listOf(pair, 2)[0]); });
  }

  void readSections() {
    const std::string path = "data/settings_mapping.json";
    if (files_.find(path) == nullptr) return;
    const JsonDocument mapping(files_.find(path)->name, files_.textOf(path));
    for (const JsonCursor& tab : mapping.root().list("Tabs")) {
      for (const JsonCursor& section : tab.list("sections")) {
        for (const JsonCursor& setting : section.list("settings")) {
          sections_[tab["name"].text()].push_back(setting.text());
          sections_[section["name"].text()].push_back(setting.text());
        }
      }
    }
  }

  /// Each key is a value, or "!" and the one value that does not count.
  void readSwitch(const std::string& name, const Literal& off) {
    for (const auto& [key, what] : file_.entriesOf(off)) {
      std::vector<Value> values = {valueOf(*key)};
      if (key->kind == Literal::Kind::Text && key->text().starts_with('!')) {
        values = values_[name];
        std::erase(values, Value(key->text().substr(1)));
      }
      for (const std::string& setting : settingsUnder(*what)) {
        if (!all_.settings.contains(setting)) continue;
        std::vector<Value>& when = all_.settings.at(setting).offWhen[name];
        for (const Value& value : values) addOnce(when, value);
      }
    }
  }

  Words settingsUnder(const Literal& what) {
    Words settings;
    for (const auto& [kind, names] : file_.entriesOf(what)) {
      for (const Literal& name : file_.listOf(*names)) {
        const std::string text = file_.textOf(name);
        append(settings, file_.textOf(*kind) == "settings" ? Words{text} : sections_[text]);
      }
    }
    return settings;
  }

  CheckoutFiles& files_;
  const PythonFile& file_;
  Tables& all_;
  /// What comprehensions go through, by the code that names it.
  std::map<std::string, Words> lists_;
  /// All that each setting can be. For a number or a list, the two extremes.
  std::map<std::string, std::vector<Value>> values_;
  /// The settings of each tab and section of the randomizer's window.
  std::map<std::string, Words> sections_;
};

}  // namespace

void readSettingTables(CheckoutFiles& files, Tables& all) { SettingTableReader(files, all).read(); }

}  // namespace smtroid::ocarina
