#include "queries/review/ocarina/rule_edits.h"

#include "queries/review/diff/phrase.h"

namespace smtroid::ocarina::review {
namespace {

using audit::Phrase;

/// Without the brackets around the whole, which the parser keeps.
std::string spellingOf(const Rule& rule) {
  std::string text = onOneLine(rule.source);
  while (rule.kind != Rule::Kind::Count && text.starts_with('(') && text.ends_with(')')) {
    text = onOneLine(text.substr(1, text.size() - 2));
  }
  return text;
}

Phrase phraseOf(const Rule& rule) {
  if (rule.kind == Rule::Kind::Count) {
    return {spellingOf(rule), spellingOf(rule.parts[0]), {{"", spellingOf(rule.parts[1])}}};
  }
  if (rule.kind == Rule::Kind::Boolean && rule.number != 0) return Phrase::of(Phrase::Op::All, {});
  if (rule.kind != Rule::Kind::And && rule.kind != Rule::Kind::Or) return {spellingOf(rule)};
  return Phrase::of(rule.kind == Rule::Kind::And ? Phrase::Op::All : Phrase::Op::Any,
                    mapped(rule.parts, phraseOf));
}

void addHelperEdits(const Rule& rule, const RuleBook& oldBook, const RuleBook& newBook,
                    std::set<std::string_view>& seen, std::vector<std::string>& details) {
  for (const Rule& part : rule.parts) addHelperEdits(part, oldBook, newBook, seen, details);
  const auto helper = newBook.helpers.find(rule.name);
  if (rule.kind == Rule::Kind::Text || helper == newBook.helpers.end() ||
      !seen.insert(rule.name).second) {
    return;
  }
  const Rule& body = *helper->second.rule;
  if (const auto old = oldBook.helpers.find(rule.name); old != oldBook.helpers.end()) {
    for (const std::string& edit : editsBetween(phraseOf(*old->second.rule), phraseOf(body))) {
      details.push_back(helper->first + ": " + edit);
    }
  }
  addHelperEdits(body, oldBook, newBook, seen, details);
}

}  // namespace

bool readAlike(const Rule& before, const Rule& after) {
  return before.source == after.source || phraseOf(before).text == phraseOf(after).text;
}

audit::StratEdit editOf(const Access* before, const RuleBook& oldBook, const Access* after,
                        const RuleBook& newBook) {
  using Edit = audit::StratEdit::Edit;
  if (before == nullptr || after == nullptr) {
    const Access& only = after != nullptr ? *after : *before;
    return {only.name,
            after != nullptr ? Edit::Added : Edit::Removed,
            {"needs " + audit::abridged(phraseOf(*only.rule).text)}};
  }
  audit::StratEdit edit{after->name, Edit::Changed,
                        editsBetween(phraseOf(*before->rule), phraseOf(*after->rule))};
  std::set<std::string_view> seen;
  addHelperEdits(*after->rule, oldBook, newBook, seen, edit.details);
  return edit;
}

}  // namespace smtroid::ocarina::review
