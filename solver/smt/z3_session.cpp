#include "solver/smt/z3_session.h"

#include <condition_variable>
#include <mutex>

#include "solver/smt/term_walk.h"

namespace smtroid {
namespace {

using OwnedContext = std::unique_ptr<std::remove_pointer_t<Z3_context>, void (*)(Z3_context)>;

/// Contexts that no session is using.
struct Spares {
  std::mutex mutex;
  std::vector<OwnedContext> contexts;
};

Spares& spares() {
  // To free them would only hold up the exit.
  static Spares& all = *new Spares;
  return all;
}

Z3_context contextOf(Z3Context kind) {
  if (const std::lock_guard lock(spares().mutex);
      kind == Z3Context::Reused && !spares().contexts.empty()) {
    Z3_context spare = spares().contexts.back().release();
    spares().contexts.pop_back();
    return spare;
  }
  Z3_context context = Z3_mk_context_rc(nullptr);
  if (context == nullptr) throw std::bad_alloc();
  return context;
}

}  // namespace

void freeSpareZ3Contexts() {
  const std::lock_guard lock(spares().mutex);
  spares().contexts.clear();
}

void rethrowFromZ3(const z3::exception& error, const Deadline& deadline) {
  if (std::string_view(error.msg()) == "out of memory") throw std::bad_alloc();
  deadline.check();
  throw Interrupted(std::string("Z3 failed: ") + error.msg());
}

Z3Session::Z3Session(const Terms& terms, const Deadline& deadline, Z3Context kind)
    : terms_(terms),
      deadline_(deadline),
      kind_(kind),
      owned_(contextOf(kind), Z3_del_context),
      watchdog_([this](const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any wake;
        std::unique_lock lock(mutex);
        while (!stop.stop_requested()) {
          wake.wait_for(lock, stop, std::chrono::milliseconds(50), [] { return false; });
          if (deadline_.passed()) Z3_interrupt(context_);
        }
      }) {}

Z3Session::~Z3Session() {
  watchdog_ = {};
  // A context that was interrupted, or that failed, is not to be trusted again.
  if (kind_ != Z3Context::Reused || deadline_.passed() || std::uncaught_exceptions() > 0) return;
  // Once it is a spare another thread may take it, so nothing of ours may be left in it.
  translated_.clear();
  const std::lock_guard lock(spares().mutex);
  constexpr std::size_t kMostSpares = 8;
  if (spares().contexts.size() < kMostSpares) spares().contexts.push_back(std::move(owned_));
}

z3::expr Z3Session::translate(TermId id) {
  if (translated_.size() < terms_.size()) translated_.resize(terms_.size());
  std::optional<z3::expr>& known = translated_[indexOf(id)];
  if (known) return *known;
  const auto defined = definitions_.find(id);
  return known.emplace(defined != definitions_.end() ? translate(defined->second)
                                                     : build(terms_[id]));
}

z3::expr Z3Session::build(const Term& term) {
  // These last as long as `translated_` does. A z3::expr_vector for each term takes twice the time.
  boost::container::small_vector<Z3_ast, 8> arguments;
  for (const TermId argument : term.arguments) arguments.push_back(translate(argument));
  std::optional<z3::expr> constant;
  if (hasConstantOperand(term)) arguments.push_back(constant.emplace(context_.int_val(term.value)));
  const auto count = static_cast<unsigned>(arguments.size());
  const Z3_ast* all = arguments.data();
  const auto checked = [&](Z3_ast made) {
    context_.check_error();
    return z3::expr(context_, made);
  };
  switch (term.op) {
    case Term::Op::Boolean: return context_.bool_val(term.value != 0);
    case Term::Op::Number: return context_.int_val(term.value);
    case Term::Op::BoolVariable: return context_.bool_const(terms_.nameOf(term).c_str());
    case Term::Op::IntVariable: return context_.int_const(terms_.nameOf(term).c_str());
    case Term::Op::Not: return checked(Z3_mk_not(context_, all[0]));
    case Term::Op::And: return checked(Z3_mk_and(context_, count, all));
    case Term::Op::Or: return checked(Z3_mk_or(context_, count, all));
    case Term::Op::Ite: return checked(Z3_mk_ite(context_, all[0], all[1], all[2]));
    case Term::Op::AtMost: return checked(Z3_mk_le(context_, all[0], all[1]));
    case Term::Op::Times: return checked(Z3_mk_mul(context_, count, all));
    case Term::Op::Over: return checked(Z3_mk_div(context_, all[0], all[1]));
    case Term::Op::Sum: break;
  }
  return checked(Z3_mk_add(context_, count, all));
}

}  // namespace smtroid
