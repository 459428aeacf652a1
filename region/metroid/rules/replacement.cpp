// The rule change that swaps items or flags for another requirement, wherever they are asked for
// together.
#include <set>

#include "region/metroid/rules/need_roots.h"
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

using ItemOrFlag = std::variant<ItemId, FactId>;

std::optional<ItemOrFlag> itemOrFlagOf(const Need& need) {
  if (const auto* equipment = std::get_if<need::Equipment>(&need.value)) return equipment->item;
  if (const auto* flag = std::get_if<need::Flag>(&need.value)) return flag->flag;
  return std::nullopt;
}

void replaceIn(Need& root, const std::set<ItemOrFlag>& replaced, const Need& with) {
  const auto isReplaced = [&](const Need& part) {
    const auto tested = itemOrFlagOf(part);
    return tested && replaced.contains(*tested);
  };
  if (replaced.size() == 1 && isReplaced(root)) {
    root = with;
    return;
  }
  std::vector<Need>* parts = needsWithin(root);
  if (parts == nullptr) return;
  for (Need& part : *parts) replaceIn(part, replaced, with);
  if (replaced.size() == 1 || !std::holds_alternative<need::All>(root.value)) return;
  std::set<ItemOrFlag> found;
  for (const Need& part : *parts) {
    if (isReplaced(part)) found.insert(*itemOrFlagOf(part));
  }
  if (found != replaced) return;
  std::erase_if(*parts, isReplaced);
  parts->insert(parts->begin(), with);
}

}  // namespace

void RuleEditor::replace(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"with"}, {"items", "flags", "room", "tech"});
    std::set<ItemOrFlag> replaced;
    for (const std::string& name : asStrings(object.value("items", Json::array()))) {
      replaced.insert(item(name));
    }
    for (const FactId flag : flags(object.value("flags", Json::array()))) replaced.insert(flag);
    if (replaced.empty()) throw InputError(R"("items" is empty, and so is "flags")");
    const Need with = need(object["with"]);
    const NeedRewrite rewrite = [&](Need& root) { replaceIn(root, replaced, with); };
    readKey(object, "room",
            [&](const Json& name) { rewriteRoots(data_.edit(room(name)), rewrite); });
    readKey(object, "tech", [&](const Json& name) {
      rewriteRoots(data_.catalog.techs[tech(asString(name))], rewrite);
    });
    if (!object.contains("room") && !object.contains("tech")) rewriteRoots(data_, rewrite);
  });
}

}  // namespace smtroid::metroid
