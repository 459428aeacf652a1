// Lists that are made from other lists. They stand in for std::views, which clang-tidy 14 cannot
// parse.
#pragma once

#include <functional>
#include <vector>

namespace smtroid {

/// What `convert` gives for each member, in order.
template <class List, class Convert>
auto mapped(const List& list, Convert convert) {
  std::vector<std::decay_t<decltype(std::invoke(convert, *list.begin()))>> results;
  results.reserve(list.size());
  for (const auto& member : list) results.push_back(std::invoke(convert, member));
  return results;
}

/// The members that pass the test, in order.
template <class Member, class Test>
std::vector<Member> filtered(std::vector<Member> list, Test test) {
  std::erase_if(list, std::not_fn(test));
  return list;
}

}  // namespace smtroid
