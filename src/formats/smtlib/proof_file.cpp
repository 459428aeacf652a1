#include "src/formats/smtlib/proof_file.h"

#include <fmt/format.h>

#include "encode/invariant/proof_script.h"
#include "queries/result.h"
#include "solver/smt/smtlib.h"
#include "src/cli/output_file.h"

namespace smtroid {
namespace {

constexpr std::string_view kPreface =
    R"(; Proof obligations, written by smtroid. Run `z3 FILE` or `cvc5 FILE`: the proofs hold if every
; line printed is `unsat`.
;
; An invariant is a set of states. It proves that a goal cannot be met if the start lies inside it,
; no state inside it meets the goal, and no step leads out of it. Each block below is about one
; room. It defines |at ...|, that a state lies inside the invariant at a node, and |escape ...|,
; that a strat can be run from that state and meets the goal or ends outside. Then it asks whether
; any escape can happen. Whatever the query settles, such as an item that is held, has been folded
; into the formulas; steps for which that leaves nothing to ask are listed in comments.
)";

std::string coverageOf(const Answer& answer) {
  if (const auto* needs = std::get_if<NeedsAnswer>(&answer)) return needs->coverage;
  const auto* prove = std::get_if<ProveAnswer>(&answer);
  return prove != nullptr ? prove->coverage : "";
}

}  // namespace

ProofFile::ProofFile(const std::string& path) {
  if (path.empty()) return;
  file_ = std::make_unique<OutputFile>(path);
  file_->write(kPreface);
}

ProofFile::~ProofFile() = default;

void ProofFile::add(const Result& result) {
  if (!file_) return;
  const Question& question = result.question;
  file_->write("\n" +
               smtComment(fmt::format("Query: {}. Data: {}. Verdict: {}.", question.title(),
                                      fmt::join(result.data, ", "), nameOf(result.verdict()))));
  const std::vector<Refutation> refutations = result.refutations();
  const std::string coverage = coverageOf(result.answer);
  if (refutations.empty() && coverage.empty()) {
    file_->write(smtComment("This answer rests on no invariant, so there is nothing to check."));
  }
  for (const Refutation& refutation : refutations) add(refutation);
  if (!coverage.empty()) {
    file_->write("\n" + smtComment("Claim: the routes and the invariants leave no case open.") +
                 coverage);
  }
}

void ProofFile::add(const Refutation& refutation) {
  if (!file_) return;
  file_->write("\n" +
               smtComment(fmt::format("Claim: it is impossible to {}.", refutation.subject)));
  file_->write(proofScript(*refutation.problem, *refutation.proof));
}

void ProofFile::finish() {
  if (file_) file_->commit();
  file_.reset();
}

}  // namespace smtroid
