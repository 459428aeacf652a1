#include "src/verify/verification.h"

#include <fmt/core.h>

#include "queries/result.h"
#include "queries/verify/invariant_json.h"
#include "queries/verify/saved_counterexample.h"
#include "queries/verify/saved_evidence.h"
#include "queries/verify/saved_keys.h"
#include "region/support/error.h"
#include "region/support/overloaded.h"
#include "src/formats/json/result_json.h"
#include "src/verify/same_answer.h"
#include "src/verify/saved_route.h"

namespace smtroid {
namespace {

using Method = Verification::Method;

Verdict readVerdict(const Json& value) {
  for (const Verdict verdict : {Verdict::Yes, Verdict::No, Verdict::Unknown}) {
    if (asString(value) == nameOf(verdict)) return verdict;
  }
  throw InputError(unknownName("verdict", asString(value), {"yes", "no", "unknown"}));
}

Method methodFor(const Json& result, const std::string& ask, Verdict verdict) {
  if (ask != "reach" && ask != "unlock" && ask != "beat") return Method::AskAgain;
  if (verdict == Verdict::Yes && result.contains("route")) return Method::ReplayRoute;
  const bool hasInvariant = result.contains("proof") && result["proof"].contains("invariant");
  return verdict == Verdict::No && hasInvariant ? Method::CheckInvariant : Method::AskAgain;
}

class Verifier {
 public:
  Verifier(Checker& checker, const Json& result, ProofFile& proofs, Verification& out)
      : checker_(checker), result_(result), query_{out.query}, proofs_(proofs), out_(out) {}

  /// Throws Interrupted at the deadline.
  void run() {
    if (out_.saved == Verdict::Unknown) {
      out_.cause = "the saved verdict is unknown, so there is nothing to verify";
    } else if (out_.method == Method::AskAgain) {
      compareAnswers();
    } else {
      checkEvidence();
    }
  }

 private:
  void fail(const std::string& cause) {
    out_.holds = Verdict::No;
    out_.cause += (out_.cause.empty() ? "" : "; and ") + cause;
  }

  /// A name that this data lacks is no fault of the file: the result just does not hold here.
  template <class Action>
  bool applies(Action action) {
    try {
      action();
      return true;
    } catch (const InputError& error) {
      fail(fmt::format("its query does not apply to this data: {}", error.what()));
      return false;
    }
  }

  void compareAnswers() {
    std::optional<Result> fresh;
    if (!applies([&] { fresh.emplace(checker_.ask(query_)); })) return;
    proofs_.add(*fresh);
    out_.now = fresh->verdict();
    if (out_.now == Verdict::Unknown) {
      out_.cause = fresh->reason();
      return;
    }
    out_.cause = differenceBetweenAnswers(result_, resultToJson(*fresh, {}));
    out_.holds = out_.cause.empty() ? Verdict::Yes : Verdict::No;
    const TypedQuery typed = TypedQuery::read(query_, checker_.game());
    if (out_.holds == Verdict::Yes && out_.query.contains("claim"))
      checkClaim(std::get<ProveQuestion>(typed.asked));
    for (const SavedEvidence& claimed : savedEvidenceOf(typed, result_)) {
      const bool isRoute = claimed.evidence.contains("route");
      const std::string cause = isRoute ? faultOfRoute(claimed) : faultOfInvariant(claimed, false);
      if (cause.empty()) continue;
      return fail(fmt::format("its {} {} fails: {}", isRoute ? "route to" : "proof that you cannot",
                              claimed.subject, cause));
    }
  }

  void checkClaim(const ProveQuestion& question) {
    readKey(result_, "counterexample", [&](const Json& saved) {
      const Json& inventory = required(saved, "inventory");
      Effort effort = freshEffort();
      if (out_.saved == Verdict::No && breaksClaim(question, inventory, effort)) return;
      fail(fmt::format("its counterexample, {}, does not break the claim", toLine(inventory)));
    });
  }

  void checkEvidence() {
    Question question;
    Goal goal;
    if (!applies([&] {
          TypedQuery typed = TypedQuery::read(query_, checker_.game());
          question = std::move(typed.question);
          goal = std::get<GoalQuestion>(typed.asked).goal;
        })) {
      return;
    }
    const SavedEvidence claimed{goal.phrase, question.problemFor(std::move(goal.targets)), result_};
    const std::string cause = out_.method == Method::ReplayRoute ? faultOfRoute(claimed)
                                                                 : faultOfInvariant(claimed, true);
    if (cause.empty()) {
      out_.holds = Verdict::Yes;
      out_.now = out_.saved;
      return;
    }
    fail(cause);
    Effort effort = freshEffort();
    out_.now = verdictOf(decide(claimed.problem, effort));
  }

  Effort freshEffort() const { return checker_.limits().effort(); }

  // Each of these returns nothing if the evidence holds.

  std::string faultOfRoute(const SavedEvidence& claimed) {
    const auto failure = replaySavedRoute(claimed.problem, claimed.evidence);
    if (!failure) return "";
    const Json& route = claimed.evidence["route"];
    if (failure->position == route.size()) return failure->cause;
    const Json& step = route[failure->position];
    out_.step = failure->position + 1;
    return fmt::format("step {}, strat {} ({} to {}) in {}: {}", *out_.step,
                       quote(asString(step["strat"])), toLine(step["from"]), toLine(step["to"]),
                       quote(asString(step["room"])), failure->cause);
  }

  std::string faultOfInvariant(const SavedEvidence& claimed, bool toProofFile) {
    const Problem& problem = claimed.problem;
    auto saved = within("proof: invariant", [&] {
      return readInvariant(problem, claimed.evidence["proof"]["invariant"]);
    });
    const Effort effort = freshEffort();
    const auto checked =
        std::visit(Overloaded{[&](Invariant& fronts) {
                                return checkInvariant(problem, std::move(fronts), effort.deadline,
                                                      effort.jobs);
                              },
                              [&](FormulaInvariant& formulas) {
                                return checkFormulas(problem, std::move(formulas), effort.deadline);
                              }},
                   saved);
    const auto* proof = std::get_if<Proof>(&checked);
    if (proof == nullptr) return std::get<Rejection>(checked).cause;
    if (toProofFile) proofs_.add(Refutation{claimed.subject, &problem, proof});
    return "";
  }

  Checker& checker_;
  const Json& result_;
  Query query_;
  ProofFile& proofs_;
  Verification& out_;
};

}  // namespace

Verification verify(Checker& checker, const Json& result, const Json& changes, ProofFile& proofs) {
  if (asObject(result).contains("spoilers")) {
    throw InputError("it was saved with --spoilers, which leaves out what verify needs");
  }
  Verification out;
  out.saved = readVerdict(required(result, "verdict"));
  const Json& saved = required(result, "query");
  out.query = within("query", [&] { return Query{saved}.merged(); });
  out.query.update(changes);
  out.query.erase("expect");
  out.query["certify"] = true;
  const std::string ask = asString(out.query["ask"]);
  out.name = ask;
  readKey(result, "name", [&](const Json& name) { out.name = asString(name); });
  readKey(result, "ask", [&](const Json& value) {
    if (value != ask)
      throw InputError(fmt::format("it is not the query's, which is {}", quote(ask)));
  });
  out.method = methodFor(result, ask, out.saved);
  try {
    Verifier(checker, result, proofs, out).run();
  } catch (const Interrupted& stop) {
    out.holds = Verdict::Unknown;
    out.cause = stop.what();
  }
  return out;
}

}  // namespace smtroid
