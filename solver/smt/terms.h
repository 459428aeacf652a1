// Formulas over Booleans and integers, independent of Z3. Equal terms share an id, and constants
// are folded as terms are built.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "region/model/ids.h"
#include "region/support/intern_table.h"

namespace smtroid {

enum class TermId : std::uint32_t {};
inline constexpr TermId kFalse = idAt<TermId>(0);
inline constexpr TermId kTrue = idAt<TermId>(1);

struct Term {
  enum class Op : std::uint8_t {
    /// `value` is the constant.
    Boolean,
    Number,
    /// `value` is the index of the name.
    BoolVariable,
    IntVariable,
    Not,
    And,
    Or,
    /// Condition, then, else; of either sort.
    Ite,
    AtMost,
    /// The sum of the arguments and `value`.
    Sum,
    /// The argument times `value`, and divided by it, rounded down.
    Times,
    Over,
  };
  Op op;
  std::int64_t value = 0;
  boost::container::small_vector<TermId, 4> arguments{};

  bool operator==(const Term&) const = default;
};

/// A variable and its value, or else the range that it lies in.
struct Given {
  TermId variable;
  TermId value = kNo<TermId>;
  TermId range = kTrue;
};

class Terms {
 public:
  Terms();

  static TermId boolean(bool value) { return value ? kTrue : kFalse; }
  TermId number(std::int64_t value) { return intern(Term::Op::Number, value); }
  /// The same name gives the same variable.
  TermId boolVariable(const std::string& name) { return variable(Term::Op::BoolVariable, name); }
  TermId intVariable(const std::string& name) { return variable(Term::Op::IntVariable, name); }

  TermId negation(TermId term);
  TermId all(std::span<const TermId> terms) { return connect(Term::Op::And, terms); }
  TermId any(std::span<const TermId> terms) { return connect(Term::Op::Or, terms); }
  TermId all(std::initializer_list<TermId> terms) {
    return all(std::span(terms.begin(), terms.size()));
  }
  TermId any(std::initializer_list<TermId> terms) {
    return any(std::span(terms.begin(), terms.size()));
  }
  TermId implies(TermId premise, TermId conclusion) { return any({negation(premise), conclusion}); }
  TermId iff(TermId left, TermId right) { return ite(left, right, negation(right)); }
  TermId ite(TermId condition, TermId then, TermId otherwise);

  TermId atMost(TermId left, TermId right);
  TermId atMost(TermId left, std::int64_t right) { return atMost(left, number(right)); }
  TermId atLeast(TermId left, std::int64_t right) { return negation(atMost(left, right - 1)); }
  TermId between(TermId term, std::int64_t least, std::int64_t most) {
    return all({atLeast(term, least), atMost(term, most)});
  }
  /// Of integers.
  TermId equal(TermId left, TermId right) {
    return all({atMost(left, right), atMost(right, left)});
  }

  TermId plus(TermId left, TermId right);
  TermId plus(TermId left, std::int64_t right) { return plus(left, number(right)); }
  TermId minus(TermId left, TermId right) { return plus(left, times(right, -1)); }
  TermId times(TermId term, std::int64_t factor);
  /// `divisor` must be positive.
  TermId over(TermId term, std::int64_t divisor);
  TermId min(TermId left, TermId right) { return ite(atMost(left, right), left, right); }
  TermId max(TermId left, TermId right) { return ite(atMost(left, right), right, left); }

  const Term& operator[](TermId id) const { return terms_[id]; }
  std::size_t size() const { return terms_.size(); }
  const std::string& nameOf(const Term& variable) const {
    return names_[static_cast<NameId>(variable.value)];
  }
  std::optional<std::int64_t> constant(TermId id) const;

 private:
  enum class NameId : std::uint32_t {};
  struct Hash {
    std::size_t operator()(const Term& term) const;
  };

  TermId intern(Term::Op op, std::int64_t value, std::span<const TermId> arguments = {});

  TermId variable(Term::Op op, const std::string& name);
  TermId connect(Term::Op op, std::span<const TermId> terms);

  InternTable<TermId, Term, Hash> terms_;
  InternTable<NameId, std::string, std::hash<std::string>> names_;
};

}  // namespace smtroid
