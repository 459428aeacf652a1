// Typed indices. Names are resolved once, on load, so a node cannot pass for an item.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace smtroid {

enum class ItemId : std::uint32_t {};
enum class FactId : std::uint32_t {};
enum class ResourceId : std::uint32_t {};
enum class RequirementId : std::uint32_t {};
enum class RoomId : std::uint32_t {};
enum class PlaceId : std::uint32_t {};
enum class LocationId : std::uint32_t {};
enum class VertexId : std::uint32_t {};
enum class StepId : std::uint32_t {};
enum class EdgeId : std::uint32_t {};

template <class Id>
constexpr std::size_t indexOf(Id id) {
  return static_cast<std::size_t>(id);
}

template <class Id>
constexpr Id idAt(std::size_t index) {
  return static_cast<Id>(index);
}

/// The value of an id that refers to nothing.
template <class Id>
inline constexpr Id kNo = static_cast<Id>(UINT32_MAX);

/// Consecutive ids, for range-based loops.
template <class Id>
class IdRange {
 public:
  struct Iterator {
    std::size_t position;
    Id operator*() const { return idAt<Id>(position); }
    Iterator& operator++() {
      ++position;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };

  IdRange(std::size_t first, std::size_t last) : first_(first), last_(last) {}
  Iterator begin() const { return {first_}; }
  Iterator end() const { return {last_}; }

 private:
  std::size_t first_;
  std::size_t last_;
};

/// A vector that only its own kind of id can index.
template <class Id, class Value>
class IdVector {
 public:
  IdVector() = default;
  explicit IdVector(std::size_t size, const Value& value = Value()) : values_(size, value) {}

  Id add(Value value) {
    values_.push_back(std::move(value));
    return idAt<Id>(values_.size() - 1);
  }
  decltype(auto) operator[](Id id) { return values_[indexOf(id)]; }
  decltype(auto) operator[](Id id) const { return values_[indexOf(id)]; }

  std::size_t size() const { return values_.size(); }
  bool empty() const { return values_.empty(); }
  void reserve(std::size_t size) { values_.reserve(size); }
  void clear() { values_.clear(); }
  IdRange<Id> ids() const { return {0, values_.size()}; }
  auto begin() { return values_.begin(); }
  auto end() { return values_.end(); }
  auto begin() const { return values_.begin(); }
  auto end() const { return values_.end(); }
  bool operator==(const IdVector&) const = default;

 private:
  std::vector<Value> values_;
};

}  // namespace smtroid
