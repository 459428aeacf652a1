// What is done with short lists again and again. Some of it stands in for std::views, which
// clang-tidy 14 cannot parse.
#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string_view>
#include <type_traits>
#include <vector>

namespace smtroid {

/// What `convert` makes of each member, from the first to the last.
template <class List, class Convert>
auto mapped(const List& list, Convert convert) {
  std::vector<std::decay_t<std::invoke_result_t<Convert, decltype(*list.begin())>>> results;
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

template <class Member>
void append(std::vector<Member>& list, const std::vector<Member>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

/// Adds the member unless the list has it. Returns its position.
template <class Member>
std::size_t addOnce(std::vector<Member>& list, std::type_identity_t<Member> member) {
  const auto position = static_cast<std::size_t>(std::ranges::find(list, member) - list.begin());
  if (position == list.size()) list.push_back(std::move(member));
  return position;
}

template <class Member>
void sortUnique(std::vector<Member>& list) {
  std::ranges::sort(list);
  list.erase(std::unique(list.begin(), list.end()), list.end());
}

inline bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

}  // namespace smtroid
