#include "src/formats/html/html.h"

#include <fmt/format.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <sstream>

#include "region/io/embedded.h"
#include "region/names/names.h"
#include "region/support/lists.h"
#include "src/formats/json/result_json.h"

namespace smtroid::report {
namespace {

// In the order of Mark and of Standing.
constexpr std::array<const char*, 5> kMarkNames = {"", "open", "blocked", "warning", "note"};
constexpr std::array<const char*, 4> kStandingNames = {"bad input", "failed", "unknown",
                                                       "answered"};

Json positionToJson(const Position& position) {
  return {{"room", position.room}, {"node", position.node ? Json(*position.node) : Json()}};
}

Json rowToJson(const Row& row) {
  return {{"text", lineOf(row)},
          {"link", row.link},
          {"detail", joined(row.details, "\n")},
          {"mark", kMarkNames[static_cast<std::size_t>(row.mark)]},
          {"at", mapped(row.at, positionToJson)},
          {"source", citationOf(row.source)},
          {"facets", row.facets},
          {"route", row.route ? Json(*row.route) : Json()}};
}

Json stepToJson(const Step& step) {
  return {{"room", step.room},
          {"from", step.from},
          {"to", step.to},
          {"roomName", step.roomName},
          {"heading", step.heading},
          {"modes", step.modes},
          {"way", joined(step.way, " → ")},
          {"strat", step.strat},
          {"stratId", step.stratId ? Json(*step.stratId) : Json()},
          {"note", step.note},
          {"source", citationOf(step.source)},
          {"items", step.items},
          {"tricks", step.tricks},
          {"effects", step.effects},
          {"milestone", step.milestone},
          {"levels", step.levels},
          {"quiet", step.quiet}};
}

/// Writes the type Report of src/formats/html/page/report.d.ts. Maps, and the steps that routes
/// have in common, are written once and referred to by number.
class ReportWriter {
 public:
  std::string write(const Report& report) && {
    const Json rest = {
        {"summary", report.summary},
        {"command", report.command},
        {"version", report.version},
        {"data", report.data},
        {"entries", mapped(report.entries, [&](const Entry& entry) { return toJson(entry); })}};
    // Escaped twice, so that the page shows the escape and does not obey it.
    return withDirectionsEscaped(
        fmt::format(R"({{"charts":[{}],"steps":[{}],{})", fmt::join(maps_.inOrder, ","),
                    fmt::join(steps_.inOrder, ",\n"), toLine(rest).substr(1)),
        R"(\\u)");
  }

 private:
  struct Pool {
    std::map<std::string, std::size_t> numbers;
    std::vector<std::string_view> inOrder;

    Json numberOf(const std::string& json) {
      const auto [entry, isNew] = numbers.try_emplace(json, inOrder.size());
      if (isNew) inOrder.emplace_back(entry->first);
      return entry->second;
    }
  };

  Json toJson(const Section& section) {
    const auto numberOf = [&](const Step& step) {
      return steps_.numberOf(toLine(stepToJson(step)));
    };
    const auto gaugeToJson = [](const Gauge& gauge) {
      return Json{{"name", gauge.name}, {"vital", gauge.vital}};
    };
    return {{"title", section.shown == Shown::InText ? "" : section.title},
            {"aside", section.aside},
            {"list", section.list},
            {"rows", mapped(section.rows, rowToJson)},
            {"table", section.table},
            {"steps", mapped(section.route.steps, numberOf)},
            {"gauges", mapped(section.route.gauges, gaugeToJson)},
            {"start", section.route.start}};
  }

  Json toJson(const Entry& entry) {
    Labelled remarks = entry.remarks;
    if (!entry.time.empty()) remarks.emplace_back("Time", entry.time);
    return {{"name", entry.name},
            {"verdict", entry.verdict},
            {"statement", entry.statement},
            {"standing", kStandingNames[static_cast<std::size_t>(entry.standing)]},
            {"remarks", remarks},
            {"assumed", entry.assumed},
            {"sections", mapped(entry.sections, [&](const Section& one) { return toJson(one); })},
            {"reached", mapped(entry.reached, positionToJson)},
            {"reachedLabel", entry.reachedLabel},
            {"chart", entry.map ? maps_.numberOf(*entry.map) : Json()}};
  }

  Pool maps_;
  Pool steps_;
};

/// The page's modules as one. They share no top-level name, so their imports can go.
std::string bundledScript() {
  std::string script;
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (!file.path.starts_with("src/formats/html/page/") || !file.path.ends_with(".js")) continue;
    std::istringstream lines{std::string(file.bytes)};
    bool importing = false;
    for (std::string line; std::getline(lines, line);) {
      importing = importing || line.starts_with("import ");
      if (!importing) script += line + '\n';
      if (line.ends_with(';')) importing = false;
    }
  }
  return script;
}

}  // namespace

std::string reportToHtml(const Report& report) {
  std::string page(embeddedFile("src/formats/html/page/index.html"));
  boost::replace_first(
      page, R"(<link rel="stylesheet" href="style.css" />)",
      fmt::format("<style>\n{}</style>", embeddedFile("src/formats/html/page/style.css")));
  boost::replace_first(page, R"(<script type="module" src="main.js">)",
                       "<script type=\"module\">\n" + bundledScript());
  // Without a < in it, nothing in the data can end its element. It goes in last, so that no name
  // is taken for one of the tags above.
  boost::replace_first(page, R"("REPORT")",
                       boost::replace_all_copy(ReportWriter().write(report), "<", "\\u003c"));
  return page;
}

}  // namespace smtroid::report
