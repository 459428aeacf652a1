#include "queries/review/diff/phrase.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "region/support/lists.h"

namespace smtroid::audit {
namespace {

using Op = Phrase::Op;
using Phrases = std::vector<const Phrase*>;

std::string bracketed(const Phrase& phrase) {
  return phrase.parts.empty() ? phrase.text : "(" + phrase.text + ")";
}

Phrases partsAs(Op op, const Phrase& phrase) {
  if (phrase.op != op) return {&phrase};
  return mapped(phrase.parts, [](const Phrase& part) { return &part; });
}

void addLeaves(const Phrase& phrase, std::set<std::string>& leaves) {
  if (phrase.op == Op::Leaf) leaves.insert({phrase.text, phrase.kind});
  for (const Phrase& part : phrase.parts) addLeaves(part, leaves);
}

/// How many leaves, and kinds of leaf, they share.
std::ptrdiff_t likeness(const Phrase& first, const Phrase& second) {
  std::set<std::string> ours;
  std::set<std::string> theirs;
  addLeaves(first, ours);
  addLeaves(second, theirs);
  return std::ranges::count_if(
      ours, [&](const std::string& leaf) { return !leaf.empty() && theirs.contains(leaf); });
}

bool hasPart(const Phrase& whole, const Phrase& part) {
  return std::ranges::count(whole.parts, part.text, &Phrase::text) > 0;
}

/// Whether the second reads as an edit of the first, rather than as something else.
bool isEditOf(const Phrase& before, const Phrase& after) {
  return (before.op == after.op && likeness(before, after) > 0) || hasPart(before, after) ||
         hasPart(after, before);
}

class PhraseComparer {
 public:
  std::vector<std::string> edits;

  /// `where` says that these are within one option of an `or`.
  void compareAs(Op op, const Phrase& before, const Phrase& after, const std::string& where) {
    Phrases went = partsAs(op, before);
    Phrases came = partsAs(op, after);
    std::erase_if(went, [&](const Phrase* part) {
      const auto same = std::ranges::find(came, part->text, &Phrase::text);
      return same != came.end() && (came.erase(same), true);
    });
    if (went.empty() && came.empty()) edits.emplace_back("its requirements are in another order");
    const std::string within = op == Op::Any ? " in one option" : where;
    std::erase_if(went, [&](const Phrase* part) {
      const auto closest = std::ranges::max_element(came, {}, [&](const Phrase* other) {
        return isEditOf(*part, *other) ? likeness(*part, *other) : 0;
      });
      if (closest == came.end() || !isEditOf(*part, **closest)) return false;
      compare(*part, **closest, within);
      came.erase(closest);
      return true;
    });
    const bool all = op == Op::All;
    for (const Phrase* part : came) add(all ? "now needs" : "now also works with", *part, where);
    for (const Phrase* part : went) {
      add(all ? "no longer needs" : "no longer works with", *part, where);
    }
  }

  void compare(const Phrase& before, const Phrase& after, const std::string& where) {
    if (before.op == Op::Leaf && after.op == Op::Leaf) {
      for (const std::string& edit : editsOfFields(before.kind, before.fields, after.fields)) {
        edits.push_back(edit + where);
      }
    } else {
      compareAs(hasPart(after, before) ? after.op : before.op, before, after, where);
    }
  }

 private:
  void add(std::string_view verb, const Phrase& part, const std::string& where) {
    edits.push_back(fmt::format("{} {}{}", verb, abridged(bracketed(part)), where));
  }
};

}  // namespace

Phrase Phrase::of(Op op, std::vector<Phrase> parts) {
  if (parts.size() == 1) return std::move(parts.front());
  Phrase whole{.text = "", .op = op};
  for (const Phrase& given : parts) {
    for (const Phrase* part : partsAs(op, given)) {
      if (!whole.text.empty()) whole.text += op == Op::All ? " and " : " or ";
      whole.text += bracketed(*part);
      whole.parts.push_back(*part);
    }
  }
  if (whole.parts.empty()) whole.text = op == Op::All ? "nothing" : "never";
  return whole;
}

std::vector<std::string> editsBetween(const Phrase& before, const Phrase& after) {
  if (before.text == after.text) return {};
  PhraseComparer comparer;
  if (isEditOf(before, after)) {
    comparer.compare(before, after, "");
  } else {
    comparer.compareAs(Op::All, before, after, "");
  }
  std::vector<std::string> edits;
  for (std::string& edit : comparer.edits) {
    if (std::ranges::count(edits, edit) == 0) edits.push_back(std::move(edit));
  }
  return edits;
}

std::vector<std::string> editsOfFields(const std::string& kind, const Phrase::Fields& before,
                                       const Phrase::Fields& after) {
  Phrase::Fields both = before;
  both.insert(after.begin(), after.end());
  std::vector<std::string> edits;
  for (const auto& field : both) {
    const std::string& path = field.first;
    const auto valueIn = [&](const Phrase::Fields& fields) {
      return fields.contains(path) ? fields.at(path) : "none";
    };
    if (valueIn(before) == valueIn(after)) continue;
    edits.push_back(fmt::format("{}{}{} {} -> {}", kind, path.empty() ? "" : " ", path,
                                abridged(valueIn(before)), abridged(valueIn(after))));
  }
  return edits;
}

std::string abridged(const std::string& text) {
  constexpr std::size_t kLongest = 90;
  const std::size_t space = text.rfind(' ', kLongest);
  if (text.size() <= kLongest || space == std::string::npos) return text;
  return text.substr(0, space) + " [...]";
}

}  // namespace smtroid::audit
