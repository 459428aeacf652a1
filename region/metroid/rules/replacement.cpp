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

class Replacement {
 public:
  Replacement(std::set<ItemOrFlag> replaced, Need with)
      : replaced_(std::move(replaced)), with_(std::move(with)) {}

  void operator()(Need& root) const {
    if (replaced_.size() == 1 && isReplaced(root)) {
      root = with_;
    } else if (std::vector<Need>* parts = partsOf(root)) {
      for (Need& part : *parts) (*this)(part);
      if (replaced_.size() > 1 && std::holds_alternative<need::All>(root.value)) {
        replaceTogether(*parts);
      }
    }
  }

 private:
  bool isReplaced(const Need& part) const {
    const auto tested = itemOrFlagOf(part);
    return tested && replaced_.contains(*tested);
  }

  void replaceTogether(std::vector<Need>& parts) const {
    std::set<ItemOrFlag> found;
    for (const Need& part : parts) {
      if (isReplaced(part)) found.insert(*itemOrFlagOf(part));
    }
    if (found != replaced_) return;
    std::erase_if(parts, [&](const Need& part) { return isReplaced(part); });
    parts.insert(parts.begin(), with_);
  }

  std::set<ItemOrFlag> replaced_;
  Need with_;
};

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
    const NeedRewrite rewrite = Replacement(std::move(replaced), need(object["with"]));
    readKey(object, "room",
            [&](const Json& name) { rewriteRoots(data_.edit(room(name)), rewrite); });
    readKey(object, "tech", [&](const Json& name) {
      rewriteRoots(data_.catalog.techs[tech(asString(name))], rewrite);
    });
    if (!object.contains("room") && !object.contains("tech")) rewriteRoots(data_, rewrite);
  });
}

}  // namespace smtroid::metroid
