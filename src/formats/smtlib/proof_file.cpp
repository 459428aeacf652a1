#include "src/formats/smtlib/proof_file.h"

#include <fmt/format.h>

#include "encode/invariant/proof_script.h"
#include "encode/routes/route_condition.h"
#include "queries/result.h"
#include "solver/smt/smtlib.h"

namespace smtroid {
namespace {

constexpr std::string_view kPreface =
    R"(; Proofs, written by smtroid. Run `z3 FILE` or `cvc5 FILE`: they hold if every line printed is
; `unsat`.
;
; Each question begins with what the player starts with, such as |start has ITEM|. The strats are
; formulas over that, so you can change it, and see whether the proof still holds.
;
; An invariant is a set of states. It proves that a goal cannot be met if the start lies inside it,
; no state inside it meets the goal, and no step leads out of it. |at ...| says that a state lies
; inside it at a node, and |escape ...| that a strat can be run from that state and meets the goal
; or ends outside. A strat that stays inside whatever the player has is left out.
)";

}  // namespace

std::string scriptOf(const Evidence& claim) {
  if (claim.route() != nullptr)
    return "\n" +
           smtComment(
               fmt::format("Claim: a route, which was replayed, lets you {}.", claim.subject)) +
           routeScript(claim.problem, *claim.route());
  if (claim.proof() != nullptr)
    return "\n" + smtComment(fmt::format("Claim: it is impossible to {}.", claim.subject)) +
           proofScript(claim.problem, *claim.proof());
  return "\n" + smtComment(fmt::format(
                    "Not proved, so there is nothing to check: that it is impossible to {}.",
                    claim.subject));
}

ProofFile::ProofFile(const std::string& path) {
  if (!path.empty()) file_.emplace(path).write(kPreface);
}

void ProofFile::add(const Result& result) {
  if (!file_) return;
  const Question& question = result.question;
  file_->write("\n" +
               smtComment(fmt::format("Query: {}. Data: {}. Verdict: {}.", question.title(),
                                      fmt::join(result.data, ", "), nameOf(result.verdict()))));
  const Argument argument = result.argument();
  for (const Evidence* claim : argument.claims) file_->write(scriptOf(*claim));
  for (const auto& repeat : argument.repeats) {
    for (const Evidence& claim : repeat()) file_->write(scriptOf(claim));
  }
  for (const Theorem* theorem : argument.theorems) file_->write("\n" + theorem->script());
}

void ProofFile::finish() {
  if (file_) file_->commit();
  file_.reset();
}

}  // namespace smtroid
