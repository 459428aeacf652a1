// Takes away from, or adds to, some counts for as long as a test still holds. Every "least set that
// still does" is found this way. Counts move together where they can, so hundreds cost few tests.
#pragma once

#include <functional>
#include <map>
#include <vector>

namespace smtroid {

using CountList = std::vector<int>;

/// Moves `from` towards `to`, earlier counts first, as far as `holds` allows. The result is `from`
/// or the last counts that passed.
CountList pushToward(CountList from, const CountList& to,
                     const std::function<bool(const CountList&)>& holds);

/// The same for the counts that `from` has. One that `to` lacks moves towards 0.
template <class Key, class Test>
std::map<Key, int> pushToward(std::map<Key, int> from, const std::map<Key, int>& to, Test holds) {
  CountList start;
  CountList end;
  for (const auto& [key, count] : from) {
    start.push_back(count);
    end.push_back(to.contains(key) ? to.at(key) : 0);
  }
  const auto keyed = [&](const CountList& counts) -> const std::map<Key, int>& {
    auto count = counts.begin();
    for (auto& entry : from) entry.second = *count++;
    return from;
  };
  return keyed(
      pushToward(start, end, [&](const CountList& counts) { return holds(keyed(counts)); }));
}

/// Those of the members, in order, that the test cannot do without. It prefers to keep the earlier.
template <class Member, class Test>
std::vector<Member> leastSubset(const std::vector<Member>& members, Test holds) {
  const auto chosen = [&](const CountList& kept) {
    std::vector<Member> subset;
    for (std::size_t at = 0; at < members.size(); ++at) {
      if (kept[members.size() - 1 - at] > 0) subset.push_back(members[at]);
    }
    return subset;
  };
  return chosen(pushToward(CountList(members.size(), 1), CountList(members.size(), 0),
                           [&](const CountList& kept) { return holds(chosen(kept)); }));
}

}  // namespace smtroid
