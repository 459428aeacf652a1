#include "solver/search/level_ops.h"

namespace smtroid {
namespace {

using Code = LevelOp::Code;

/// It never fails and lowers nothing.
bool onlyGains(const LevelOp& op) { return op.code == Code::Refill || op.code == Code::Gain; }

bool atLeastAsGood(const LevelOp& a, const LevelOp& b) {
  if (a.code != b.code || a.resource != b.resource) return false;
  switch (a.code) {
    case Code::Spend:
      return a.amount <= b.amount && a.limit == b.limit &&
             (a.other == b.other || b.other == kNo<ResourceId>);
    case Code::AtLeast:
    case Code::Drain: return a.amount <= b.amount && a.limit == b.limit && a.other == b.other;
    case Code::Cap:
    case Code::Refill:
    case Code::Gain: return a.amount >= b.amount && a.limit >= b.limit;
    case Code::Transfer:
    case Code::Replace: break;
  }
  return a == b;
}

bool touches(const LevelOp& op, ResourceId resource) {
  return resource != kNo<ResourceId> && (op.resource == resource || op.other == resource);
}

}  // namespace

/// A backup raises a level that lies below the floor.
bool neverGains(const LevelOp& op, const Levels& least) {
  if (op.code == Code::Spend) return op.other == kNo<ResourceId> || op.limit <= least[op.resource];
  return op.code == Code::AtLeast || op.code == Code::Drain || op.code == Code::Cap;
}

void appendOp(std::vector<LevelOp>& ops, std::size_t first, const LevelOp& op) {
  // Ops on other resources commute with this one, so look past them.
  for (std::size_t at = ops.size(); at > first; --at) {
    LevelOp& last = ops[at - 1];
    if (!touches(last, op.resource) && !touches(last, op.other)) continue;
    if (last == op && (op.code == Code::Cap || op.code == Code::Refill)) return;
    if (op.code == Code::Spend && last.code == Code::Spend && last.resource == op.resource &&
        last.other == op.other && last.limit == op.limit) {
      last.amount = std::min(last.amount + op.amount, 4 * kMaxLevel);
      return;
    }
    break;
  }
  ops.push_back(op);
}

bool dominates(std::span<const LevelOp> better, std::span<const LevelOp> worse,
               const Levels& least) {
  std::size_t at = 0;
  for (const LevelOp& op : worse) {
    while (at < better.size() && onlyGains(better[at]) && !atLeastAsGood(better[at], op)) ++at;
    if (at < better.size() && atLeastAsGood(better[at], op)) {
      ++at;
    } else if (!neverGains(op, least)) {
      return false;
    }
  }
  return std::all_of(better.begin() + static_cast<std::ptrdiff_t>(at), better.end(), onlyGains);
}

}  // namespace smtroid
