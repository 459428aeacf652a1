#include "encode/invariant/proof_script.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "encode/invariant/formula_invariant.h"
#include "region/names/names.h"
#include "solver/smt/smtlib.h"

namespace smtroid {
namespace {

using Group = std::vector<const Obligation*>;

class ScriptWriter {
 public:
  ScriptWriter(const Problem& problem, const Proof& proof)
      : problem_(problem),
        world_(*problem.world),
        proof_(proof),
        obligations_(obligationsOf(problem, proof)) {}

  std::string write() && {
    std::map<std::size_t, std::map<RoomId, Group>> layers;
    for (const Obligation& obligation : obligations_.all) {
      if (obligation.kind == Obligation::Kind::Start) {
        text_ += "\n" + smtComment("The start: " + world_.nameOf(obligation.vertex));
        ask({&obligation});
      } else {
        layers[obligation.layer][world_.roomOf(obligation.vertex)].push_back(&obligation);
      }
    }
    for (const auto& [layer, rooms] : layers) {
      text_ += "\n" + smtComment(describeLayer(layer));
      for (const auto& [room, group] : rooms) writeRoom(layer, room, group);
    }
    return std::move(text_);
  }

 private:
  std::string namesOf(const std::vector<FactId>& facts) const {
    std::vector<std::string> names;
    names.reserve(facts.size());
    for (const FactId fact : facts) names.push_back(quote(world_.facts[fact].name));
    return names.empty() ? "nothing" : fmt::format("{}", fmt::join(names, ", "));
  }

  std::string describeLayer(std::size_t index) const {
    const Layer* layer = proof_.formulas() == nullptr ? &proof_.invariant().layers[index] : nullptr;
    std::string text =
        fmt::format("Layer {}: states that have met {} of the {} parts of the goal.", index + 1,
                    layer != nullptr ? layer->targetsMet : index, problem_.targets.size());
    if (layer == nullptr) return text;
    return text + fmt::format(" Gained since the start: {}. Perhaps also: {}.",
                              namesOf(layer->must.without(problem_.progress.facts)),
                              namesOf(layer->may.without(layer->must)));
  }

  std::string subjectOf(const Obligation& obligation) const {
    if (obligation.kind == Obligation::Kind::Start) return "starting outside";
    if (obligation.kind == Obligation::Kind::Target) return "meeting the goal";
    const Step& step = world_.stepOf(obligation.edge);
    return fmt::format("{} ({} to {})", step.name, step.from, step.to);
  }

  void writeRoom(std::size_t layer, RoomId room, const Group& group) {
    text_ += "\n" + smtComment(fmt::format("Layer {}, room {} (id {})", layer + 1,
                                           quote(world_.rooms[room].name), world_.rooms[room].id));
    Group open;
    std::set<std::string> folded;
    std::set<std::string> repeated;
    for (const Obligation* obligation : group) {
      if (obligation->violation == kFalse) {
        folded.insert(subjectOf(*obligation));
      } else if (asked_.emplace(obligation->premise, obligation->violation).second) {
        open.push_back(obligation);
      } else {
        repeated.insert(subjectOf(*obligation));
      }
    }
    list("Ruled out, or plainly staying inside", folded);
    list("The same formula as another obligation", repeated);
    if (!open.empty()) ask(open);
  }

  void list(std::string_view heading, const std::set<std::string>& subjects) {
    if (!subjects.empty())
      text_ += smtComment(fmt::format("{}: {}", heading, fmt::join(subjects, "; ")));
  }

  void ask(const Group& group) {
    std::vector<TermId> roots;
    for (const Obligation* obligation : group) {
      roots.insert(roots.end(), {obligation->premise, obligation->violation});
    }
    SmtBlock block(obligations_.terms, roots);
    std::map<std::pair<VertexId, TermId>, std::string> premises;
    std::vector<std::string> escapes;
    for (const Obligation* obligation : group) {
      std::string& premise = premises[{obligation->vertex, obligation->premise}];
      if (premise.empty()) {
        const std::string name = world_.nameOf(obligation->vertex);
        block.comment("From " + name);
        premise = block.define("at " + name, obligation->premise);
      }
      escapes.push_back(
          fmt::format("(and {} {})", premise,
                      block.define("escape by " + subjectOf(*obligation), obligation->violation)));
    }
    text_ += std::move(block).askAny(escapes);
  }

  const Problem& problem_;
  const World& world_;
  const Proof& proof_;
  Obligations obligations_;
  std::set<std::pair<TermId, TermId>> asked_;
  std::string text_;
};

}  // namespace

std::string proofScript(const Problem& problem, const Proof& proof) {
  return ScriptWriter(problem, proof).write();
}

}  // namespace smtroid
