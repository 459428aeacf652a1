#include "queries/review/ocarina/undefined_names.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>

#include "queries/review/ocarina/rule_encoder.h"
#include "region/names/names.h"
#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina::review {
namespace {

using Names = std::set<std::string>;

/// Python's strings, as far as each lies on one line.
void addStrings(const std::string& code, Names& strings) {
  for (std::size_t at = code.find_first_of("'\""); at != std::string::npos;
       at = code.find_first_of("'\"", at + 1)) {
    const char closing = code[at];
    std::string text;
    while (++at < code.size() && code[at] != closing && code[at] != '\n') {
      if (code[at] == '\\' && at + 1 < code.size()) ++at;
      text += code[at];
    }
    strings.insert(std::move(text));
  }
}

/// What the randomizer's code defines.
struct Vocabulary {
  explicit Vocabulary(const std::vector<DataFolder>& folders) {
    const DataFile* itemList = findOverlaid(folders, "ItemList.py");
    const DataFile* locationList = findOverlaid(folders, "LocationList.py");
    fromCheckout = itemList != nullptr && locationList != nullptr;
    Names itemNames;
    if (fromCheckout) {
      addStrings(itemList->read(), itemNames);
      addStrings(locationList->read(), locations);
      for (const DataFolder& folder : folders) addCode(folder);
    } else {
      for (const ItemFacts& item : tables().items) itemNames.insert(item.name);
      for (const auto& location : tables().locations) locations.emplace(location.first);
      for (const auto& setting : tables().settings) words.insert(setting.first);
    }
    for (const std::string& name : itemNames) items.insert(identifierOf(name));
  }

  void addCode(const DataFolder& folder) {
    for (const auto& [path, file] : folder.files) {
      if (!path.ends_with(".py") ||
          (!path.starts_with("Settings") && path != "World.py" && path != "State.py"))
        continue;
      const std::string code = file.read();
      Names found;
      boost::split(found, code, !(boost::is_alnum() || boost::is_any_of("_")),
                   boost::token_compress_on);
      words.merge(found);
    }
  }

  bool fromCheckout = false;
  Names items;
  Names locations;
  /// Settings, tricks and built-in calls are among these.
  Names words;
};

class NameChecker {
 public:
  NameChecker(const std::vector<DataFolder>& folders, const RuleBook& book, audit::Report& report)
      : book_(book), report_(report), code_(folders), held_(code_.items) {
    held_.insert(book.events.begin(), book.events.end());
    for (const auto& helper : book.helpers) {
      held_.insert(helper.first);
      code_.words.insert(helper.first);
    }
  }

  void run() {
    for (const auto& helper : book_.helpers) {
      parameters_ = helper.second.parameters;
      place_ = [&] {
        audit::Finding finding = helper.second.origin.finding();
        finding.subject = helper.first;
        return finding;
      };
      check(*helper.second.rule);
    }
    parameters_.clear();
    for (const Access& access : book_.accesses) {
      place_ = [&] { return access.finding(); };
      if (access.type == Access::Type::Exit) require("region", access.name, regions_);
      if (access.type == Access::Type::Location) require("location", access.name, code_.locations);
      check(*access.rule);
    }
  }

 private:
  void require(std::string_view kind, std::string_view given, const Names& known) {
    const std::string name(given);
    if (known.contains(name) || std::ranges::count(parameters_, given) > 0) return;
    audit::Finding finding = place_();
    finding.subject += " " + name;
    if (!said_.emplace(finding.file, finding.line, name).second) return;
    const bool sure = code_.fromCheckout || &known == &regions_;
    finding.kind = audit::Kind::DanglingReference;
    finding.severity = sure ? audit::Severity::Error : audit::Severity::Warning;
    finding.message = audit::asSentence(unknownName(kind, name, {known.begin(), known.end()}));
    if (!sure) {
      finding.message += fmt::format(
          " Version {} of the randomizer lacks it; give a whole checkout to check against its own "
          "lists.",
          kVersion);
    }
    report_.findings.push_back(std::move(finding));
  }

  void checkWord(std::string_view name) {
    if (isBuiltIn(name) || (isTrick(name) && !code_.fromCheckout)) return;
    require("helper, setting or trick", name, code_.words);
  }

  static bool isItem(const Rule& rule) {
    return rule.kind == Rule::Kind::Text ||
           (rule.kind == Rule::Kind::Name && boost::is_upper()(rule.name.front()));
  }

  void checkCall(const Rule& call) {
    checkWord(call.name);
    const bool ofHelper = book_.helpers.contains(call.name);
    for (const Rule& argument : call.parts) {
      if (call.name == "at" && &argument == &call.parts.front()) {
        require("region", argument.name, regions_);
      } else if (call.name == "at" || call.name == "here" || (ofHelper && isItem(argument))) {
        check(argument);
      }
    }
  }

  void check(const Rule& rule) {
    if (isItem(rule)) return require("item, event or helper", identifierOf(rule.name), held_);
    if (rule.kind == Rule::Kind::Name || rule.kind == Rule::Kind::Index)
      return checkWord(rule.name);
    if (rule.kind == Rule::Kind::Call) return checkCall(rule);
    const bool compares = rule.kind == Rule::Kind::Equal || rule.kind == Rule::Kind::Unequal ||
                          rule.kind == Rule::Kind::In;
    // Two names are compared by their spelling, and a text that is compared is no item.
    if (compares && rule.parts[0].kind == Rule::Kind::Name &&
        rule.parts[1].kind == Rule::Kind::Name)
      return;
    for (const Rule& part : rule.parts) {
      if (!compares || part.kind == Rule::Kind::Name) check(part);
    }
  }

  const RuleBook& book_;
  audit::Report& report_;
  Vocabulary code_;
  Names held_;
  const Names& regions_ = book_.regionNames;
  /// Of the rule at hand.
  std::vector<std::string_view> parameters_;
  std::function<audit::Finding()> place_;
  std::set<std::tuple<std::string, int, std::string>> said_;
};

}  // namespace

void findUndefinedNames(const std::vector<DataFolder>& folders, const RuleBook& book,
                        audit::Report& report) {
  NameChecker(folders, book, report).run();
}

}  // namespace smtroid::ocarina::review
