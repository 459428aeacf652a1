#include "queries/verification.h"

#include <fmt/core.h>

#include "queries/search/answers.h"
#include "queries/verify/ask_evidence.h"
#include "queries/verify/same_answer.h"

namespace smtroid {
namespace {

using Method = Verification::Method;

Verdict readVerdict(const Json& value) {
  for (const Verdict verdict : {Verdict::Yes, Verdict::No, Verdict::Unknown}) {
    if (asString(value) == nameOf(verdict)) return verdict;
  }
  throw InputError(unknownName("verdict", asString(value), {"yes", "no", "unknown"}));
}

Method methodFor(const Json& result, AskKind ask, Verdict verdict) {
  if (ask > AskKind::Beat) return result.contains("evidence") ? Method::Evidence : Method::AskAgain;
  if (verdict == Verdict::Yes && result.contains("route")) return Method::ReplayRoute;
  const bool hasInvariant = result.contains("proof") && result["proof"].contains("invariant");
  return verdict == Verdict::No && hasInvariant ? Method::CheckInvariant : Method::AskAgain;
}

void requireNone(const std::string& difference) {
  if (!difference.empty()) throw Rejected(difference);
}

class Verifier {
 public:
  Verifier(Checker& checker, const VerifyRequest& request, Verification& out)
      : checker_(checker), request_(request), out_(out) {}

  /// Throws Rejected if it does not hold.
  void run(const Json& result) {
    try {
      check(result);
    } catch (const Rejected&) {
      // Past the deadline, a replay can fail of a good route.
      effort_.deadline.check();
      throw;
    }
  }

  void findVerdict() {
    if (out_.now || !typed_) return;
    try {
      // An explanation would only take time.
      if (const auto* single = std::get_if<GoalQuestion>(&typed_->asked)) {
        effort_ = checker_.limits().effort();
        out_.now = effort_.certifier()
                       .settleOrSayWhy("", typed_->question.problemFor(single->goal.targets),
                                       searching(effort_))
                       .verdict();
      } else {
        out_.now = checker_.ask({out_.query}).verdict();
      }
    } catch (const InputError& error) {
      out_.cause += fmt::format("; and its query does not apply to this data: {}", error.what());
    }
  }

 private:
  void check(const Json& result) {
    typed_ = applying([&] { return TypedQuery::read({out_.query}, checker_.game()); });
    if (out_.method != Method::AskAgain)
      return checkEvidence(result, result.contains("evidence") ? Source() : searching(effort_));
    Result fresh = applying([&] { return checker_.ask({out_.query}); });
    out_.now = fresh.verdict();
    if (out_.now == Verdict::Unknown) throw Interrupted(fresh.reason());
    const Json now = request_.toJson(fresh);
    requireNone(differenceOfLists(result, now));
    effort_ = checker_.limits().effort();
    if (request_.verdictOnly) {
      out_.checked = std::move(fresh);
    } else {
      checkEvidence(withEvidence(result, std::move(fresh), now), searching(effort_));
    }
  }

  /// A name that this data lacks is no fault of the file: the result just does not hold here.
  template <class Action>
  static std::invoke_result_t<Action> applying(Action action) {
    try {
      return action();
    } catch (const InputError& error) {
      throw Rejected(fmt::format("its query does not apply to this data: {}", error.what()));
    }
  }

  /// A result that was saved without evidence gets that of the fresh answer, for all that it says.
  Json withEvidence(Json result, Result fresh, const Json& now) {
    if (const auto* asked = std::get_if<GoModeQuestion>(&fresh.asked))
      fresh.answer = answerAlong(readGoModeStatements(fresh.question, result), fresh.question,
                                 *asked, effort_);
    if (fresh.question.ask > AskKind::Beat) result["evidence"] = evidenceToJson(fresh);
    // A claim often has several counterexamples, and only the fresh one is shown to be minimal.
    if (fresh.question.ask != AskKind::Prove || !result.contains("counterexample")) return result;
    const auto breachOf = [](const Json& one) {
      const Json& found = one["counterexample"];
      return Json::array({required(found, "inventory"), optional(found, "larger", kNoKeys),
                          found.value(Json::json_pointer("/evidence/0/goal"), Json())});
    };
    if (now.contains("counterexample") &&
        (breachOf(result) != breachOf(now) || now["counterexample"]["minimal"] != true)) {
      result["counterexample"]["minimal"] = false;
      out_.unchecked.emplace_back("minimal");
    }
    return result;
  }

  void checkEvidence(const Json& result, Source absent) {
    SavedEvidence saved(result, std::move(absent), effort_.deadline);
    Answer answer = std::visit(
        [&](const auto& asked) -> Answer {
          return restore(typed_->question, asked, saved, effort_.certifier());
        },
        typed_->asked);
    const Json now = request_.toJson(out_.checked.emplace(Result{
        typed_->question, typed_->asked, std::move(answer), typed_->echo, checker_.sources()}));
    requireNone(differenceOfLists(result, now));
    requireNone(differenceOfStatements(result, now));
    if (out_.method == Method::Evidence) requireNone(differenceOfDescriptions(result, now));
    if (!optional(result, "blocked", kNoElements).empty() && !namesItsFixes(result))
      out_.unchecked.emplace_back("blocked");
    if (!optional(result, "spheres", kNoElements).empty()) out_.unchecked.emplace_back("spheres");
    if (result.contains("whyNot") && optional(result, "missing", kNoElements).empty())
      out_.unchecked.emplace_back("whyNot");
    if (result.contains("behind") &&
        result.value(Json::json_pointer("/proof/invariant/form"), Json()) == "formulas")
      out_.unchecked.emplace_back("behind");
    // Their words may differ between releases.
    if (optional(result, "caveats", kNoElements) != optional(now, "caveats", kNoElements))
      out_.unchecked.emplace_back("caveats");
    if (result.value("missingIsFewest", Json()) == true)
      out_.unchecked.emplace_back("missingIsFewest");
  }

  Checker& checker_;
  const VerifyRequest& request_;
  Verification& out_;
  std::optional<TypedQuery> typed_;
  Effort effort_ = checker_.limits().effort();
};

}  // namespace

Verification verify(Checker& checker, const Json& result, const VerifyRequest& request) {
  if (asObject(result).contains("spoilers"))
    throw InputError("it was saved with --spoilers, which leaves out what verify needs");
  if (result.contains("certified") && !result.contains("query"))
    throw InputError(
        R"("query" is missing; a result that was saved with --brief cannot be verified)");
  Verification out;
  out.saved = readVerdict(required(result, "verdict"));
  const Json& saved = required(result, "query");
  out.query = within("query", [&] { return Query{saved}.merged(); });
  const bool certifies = out.query.value("certify", Json(true)) == true;
  out.query.update(request.changes);
  out.query.erase("expect");
  out.query["certify"] = true;
  const std::string ask = asString(out.query["ask"]);
  out.name = ask;
  readKey(result, "name", [&](const Json& name) { out.name = asString(name); });
  readKey(result, "ask", [&](const Json& value) {
    if (value != ask)
      throw InputError(fmt::format("it is not the query's, which is {}", quote(ask)));
  });
  out.method =
      request.verdictOnly ? Method::AskAgain : methodFor(result, findAsk(ask).kind, out.saved);
  if (out.saved == Verdict::Unknown) {
    out.cause = "the saved verdict is unknown, so there is nothing to verify";
    return out;
  }
  Verifier verifier(checker, request, out);
  try {
    if (!certifies && result.value("certified", Json()) == true)
      throw Rejected("it says that it is certified, and its query that it is not");
    verifier.run(result);
    out.holds = Verdict::Yes;
    out.now = out.saved;
  } catch (const Rejected& rejected) {
    out.holds = Verdict::No;
    out.cause = rejected.cause();
    out.step = rejected.step();
    verifier.findVerdict();
  } catch (const Interrupted& stop) {
    out.cause = stop.what();
  }
  return out;
}

}  // namespace smtroid
