// claim = or [("->" | "<->") or]    or = and {"or" and}    and = not {"and" not}
// not = "not" not | atom
// atom = "(" claim ")" | name [(">=" | "<=" | "==") number] | reach(s) | return(s) | unlock(s) |
// beat
#include "queries/prove/claim.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "queries/core/goal_reader.h"
#include "queries/inventories/space_reader.h"
#include "queries/prove/tokens.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

using Node = Claim::Node;
using Kind = Node::Kind;

constexpr int kDeepest = 100;
constexpr int kHighestCount = 1'000'000;

Node negated(Node part) { return {Kind::Not, {std::move(part)}}; }

class Parser {
 public:
  Parser(const Question& question, std::string_view text)
      : question_(question), tokens_(tokensOf(text)) {}

  Claim parse() && {
    claim_.root = implication();
    if (peek().kind != Token::Kind::End) fail(R"("and", "or", "->", "<->" or the end)");
    return std::move(claim_);
  }

 private:
  const Token& peek() const { return tokens_[position_]; }
  std::string here() const { return fmt::format("column {}", peek().column); }

  bool sees(std::string_view text) const {
    return (peek().kind == Token::Kind::Sign && peek().text == text) ||
           (peek().kind == Token::Kind::Word && foldName(peek().text) == text);
  }

  bool accept(std::string_view text) {
    const bool found = sees(text);
    if (found) ++position_;
    return found;
  }

  void expect(std::string_view sign) {
    if (!accept(sign)) fail(quote(sign));
  }

  [[noreturn]] void fail(std::string_view expected) const {
    throw InputError(fmt::format("{}: expected {}, found {}", here(), expected,
                                 peek().kind == Token::Kind::End ? "the end" : quote(peek().text)));
  }

  Node implication() {
    Node node = list(Kind::Or);
    if (accept("->")) {
      node = {Kind::Or, {negated(std::move(node)), list(Kind::Or)}};
    } else if (accept("<->")) {
      node = {Kind::Same, {std::move(node), list(Kind::Or)}};
    }
    if (sees("->") || sees("<->"))
      throw InputError(here() + ": a second arrow needs brackets, to say which comes first");
    return node;
  }

  Node list(Kind kind) {
    Node node{kind};
    do {
      node.parts.push_back(kind == Kind::Or ? list(Kind::And) : negation());
    } while (accept(kind == Kind::Or ? "or" : "and"));
    return node;
  }

  Node negation() {
    if (++depth_ > kDeepest)
      throw InputError(fmt::format("{}: nested more than {} deep", here(), kDeepest));
    Node node = accept("not") ? negated(negation()) : atom();
    --depth_;
    return node;
  }

  Node atom() {
    if (accept("(")) {
      Node node = implication();
      expect(")");
      return node;
    }
    if (accept("beat")) return can(Goal::beating(question_).asAsked(question_));
    if (accept("reach")) return can(argument(readDestination).asAsked(question_));
    if (accept("return")) return can(argument(readDestination).andBack(question_));
    if (accept("unlock")) return can(argument(readLock).asAsked(question_));
    return comparison();
  }

  Goal argument(Goal (*read)(const Question&, const Json&)) {
    expect("(");
    if (peek().kind != Token::Kind::String) fail("a name in quotes");
    Goal goal = within(here(), [&] { return read(question_, peek().text); });
    ++position_;
    expect(")");
    return goal;
  }

  Node can(Goal goal) {
    std::vector<Goal>& goals = claim_.goals;
    Node node{Kind::Can};
    node.goal = static_cast<std::size_t>(std::ranges::find(goals, goal.phrase, &Goal::phrase) -
                                         goals.begin());
    if (node.goal == goals.size()) goals.push_back(std::move(goal));
    return node;
  }

  Node comparison() {
    const bool named = peek().kind == Token::Kind::Word || peek().kind == Token::Kind::String;
    if (!named || sees("and") || sees("or"))
      fail(R"(an item, a tech, reach(...), return(...), unlock(...), beat, "not" or "(")");
    const ItemId item = within(here(), [&] { return resolveName(); });
    ++position_;
    const auto atLeast = [&](int count) { return Node{Kind::Has, {}, item, count}; };
    if (accept(">=")) return atLeast(number());
    if (accept("<=")) return negated(atLeast(number() + 1));
    if (!accept("==")) return atLeast(1);
    const int count = number();
    return {Kind::And, {atLeast(count), negated(atLeast(count + 1))}};
  }

  ItemId resolveName() const {
    const std::string& name = peek().text;
    if (tokens_[position_ + 1].text == "(" && tokens_[position_ + 1].kind == Token::Kind::Sign)
      throw InputError(unknownName("function", name, {"reach", "return", "unlock"}));
    if (question_.names().flagIndex().contains(name))
      throw InputError(fmt::format("{0} is a flag; write reach({0})", quote(name)));
    return itemOrAbility(question_.names(), name);
  }

  int number() {
    const std::string& text = peek().text;
    const char* last = text.data() + text.size();
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), last, value);
    if (peek().kind != Token::Kind::Word || error != std::errc() || end != last ||
        value > kHighestCount) {
      fail(fmt::format("a number from 0 to {}", kHighestCount));
    }
    ++position_;
    return value;
  }

  const Question& question_;
  std::vector<Token> tokens_;
  std::size_t position_ = 0;
  int depth_ = 0;
  Claim claim_;
};

}  // namespace

Claim Claim::parse(const Question& question, std::string_view text) {
  return Parser(question, text).parse();
}

}  // namespace smtroid
