#include "src/formats/json/result_json.h"

#include "queries/result.h"
#include "queries/verify/ask_evidence.h"
#include "queries/verify/saved_results.h"
#include "region/names/names.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/spoiler_filter.h"
#include "src/report/spoilers.h"

namespace smtroid {
namespace {

/// Objects at the first `levels` levels, and lists of objects there, get a line for each member.
void layOut(const Json& value, int levels, const std::string& indent, std::string& text) {
  const bool spread = levels > 0 && !value.empty() &&
                      (value.is_object() || (value.is_array() && value[0].is_object()));
  if (!spread) {
    text += toLine(value);
    return;
  }
  text += value.is_object() ? "{" : "[";
  const std::string inner = indent + "  ";
  const char* separator = "\n";
  for (const auto& member : value.items()) {
    text += std::exchange(separator, ",\n") + inner;
    if (value.is_object()) text += toLine(member.key()) + ": ";
    layOut(member.value(), levels - 1, inner, text);
  }
  text += "\n" + indent + (value.is_object() ? "}" : "]");
}

void dropRoutesAndProofs(Json& part) {
  if (!part.is_structured()) return;
  if (part.is_object()) {
    for (const char* key : {"route", "routes", "proof"}) part.erase(key);
  }
  for (Json& member : part) dropRoutesAndProofs(member);
}

Json answerToJson(const Result& result, Spoilers spoilers) {
  Json evidence = objectWithRoom();
  if (spoilers == Spoilers::None) return evidence;
  std::visit([&](const auto& answer) { addAnswer(evidence, result.question, answer, spoilers); },
             result.answer);
  if (spoilers == Spoilers::Places) keepOnlyPlaces(evidence);
  return evidence;
}

}  // namespace

Json resultToJson(const Result& result, const Rendering& rendering) {
  const Question& question = result.question;
  const Spoilers spoilers = rendering.spoilers;
  Json json = objectWithRoom();
  if (result.query.contains("id")) json["id"] = result.query["id"];
  json["name"] = question.title();
  json["ask"] = nameOf(question.ask);
  json["verdict"] = nameOf(result.verdict());
  if (result.verdict() == Verdict::Unknown) json["reason"] = reasonShown(result, spoilers);
  if (result.expectation) {
    json["expectHeld"] = result.expectation->held;
    if (!result.expectation->held) json["difference"] = differenceShown(result, spoilers);
  }
  json["certified"] = result.certified();
  if (const auto caveats = result.caveats(); !caveats.empty()) json["caveats"] = caveats;
  if (!result.isBrief()) json["query"] = result.query;
  if (spoilers != Spoilers::All) {
    if (!result.isBrief()) json["query"].erase("seed");
    json["spoilers"] = spoilers == Spoilers::None ? "none" : "places";
  }
  Json evidence = answerToJson(result, spoilers);
  if (result.isBrief()) dropRoutesAndProofs(evidence);
  for (const auto& entry : evidence.items()) json[entry.key()] = std::move(entry.value());
  if (Json saved = spoilers == Spoilers::All && !result.isBrief() ? evidenceToJson(result) : Json();
      !saved.is_null())
    json["evidence"] = std::move(saved);
  if (rendering.stats) {
    const Timing& timing = result.timing;
    json["seconds"] = {{"load", timing.load}, {"search", timing.search}, {"solver", timing.solver}};
  }
  return json;
}

std::string resultsDocument(const Json& results) {
  std::string text = "{\"schema\": " + std::to_string(kResultSchema) + ", \"results\": ";
  layOut(results, 3, "", text);
  return withDirectionsEscaped(std::move(text) + "}\n");
}

}  // namespace smtroid
