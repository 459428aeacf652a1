#include "src/command_line.h"

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <sstream>
#include <thread>

#include "region/error.h"
#include "src/flag_values.h"

namespace smtroid {
namespace {

namespace po = boost::program_options;
using Texts = std::vector<std::string>;
constexpr unsigned kHelpWidth = 100;

bool takes(const Command& command, const QueryKey& key) {
  if (command.reportsFindings) return false;
  if (!command.ask.empty()) return key.appliesTo(command.ask);
  if (command.name == "list")
    return key.name == "skill" || key.name == "rules" || key.name == "seed";
  // `name` and `expect` belong to one question.
  return key.asks.empty() && key.name != "name" && key.name != "expect";
}

std::vector<QueryKey> keysOf(const Command& command) {
  std::vector<QueryKey> keys;
  for (const QueryKey& key : queryKeys()) {
    if (takes(command, key)) keys.push_back(key);
  }
  return keys;
}

/// In the order of Format.
Texts formatsOf(const Command& command) {
  Texts formats = {"text", "json", "markdown"};
  if (command.reportsFindings) formats.emplace_back("sarif");
  return formats;
}

po::options_description optionsOf(const Command& command) {
  const bool oneQuestion = !command.ask.empty() || command.name == "list";
  po::options_description question(oneQuestion ? "The question" : "Defaults for queries",
                                   kHelpWidth);
  for (const QueryKey& key : keysOf(command)) {
    const char* shape = key.form == QueryKey::Form::Switch ? "[false]" : "VALUE";
    question.add_options()(std::string(key.name).c_str(), po::value<Texts>()->value_name(shape),
                           std::string(key.help).c_str());
  }
  po::options_description common("Options", kHelpWidth);
  const auto add = [&](const char* name, const po::value_semantic* value, const char* help) {
    common.add_options()(name, value, help);
  };
  for (const Flag& flag : command.flags) {
    if (flag.value.empty()) {
      add(flag.name.c_str(), po::bool_switch(), flag.help.c_str());
    } else {
      add(flag.name.c_str(), po::value<Texts>()->value_name(flag.value), flag.help.c_str());
    }
  }
  add("data", po::value<Texts>()->value_name("DIR"),
      "logic data, or DIR@REV; repeat it to add overlays");
  add("format", po::value<std::string>()->value_name("FORMAT"),
      fmt::format("{} (default: text)", fmt::join(formatsOf(command), ", ")).c_str());
  add("html", po::value<std::string>()->value_name("FILE"), "also write a page with a map there");
  add("timeout", po::value<std::string>()->value_name("SECONDS"), "for each query (default: 60)");
  add("jobs", po::value<std::string>()->value_name("N"),
      "threads to use (default: one for each core)");
  add("engine", po::value<std::string>()->value_name("ENGINE"),
      "auto (the default), or smt for Z3 alone");
  add("proof", po::value<std::string>()->value_name("FILE"),
      "write the proofs there, as SMT-LIB 2");
  add("spoilers", po::value<std::string>()->value_name("LEVEL"),
      "none: only the verdict; places: also where to go; all (the default)");
  add("stats", po::bool_switch(), "report the time taken");
  if (command.name == "check") add("verbose", po::bool_switch(), "print each answer in full");
  add("help,h", po::bool_switch(), "show this help");
  po::options_description all(kHelpWidth);
  if (!question.options().empty()) all.add(question);
  return all.add(common);
}

/// A switch may stand alone, or be followed by true or false, or be negated with "no-".
Texts withSwitchValues(const Command& command, const Texts& words) {
  Texts result;
  for (std::size_t at = 0; at < words.size(); ++at) {
    result.push_back(words[at]);
    for (const QueryKey& key : keysOf(command)) {
      if (key.form != QueryKey::Form::Switch) continue;
      const std::string flag = fmt::format("--{}", key.name);
      if (result.back() == fmt::format("--no-{}", key.name)) result.back() = flag + "=false";
      if (result.back() != flag) continue;
      result.back() +=
          "=" + (at + 1 < words.size() && parseSwitch(words[at + 1]) ? words[++at] : "true");
    }
  }
  return result;
}

/// The parser would take the next flag for the value that was left out.
void requireValues(const po::options_description& options, const Texts& words) {
  const auto optionFor = [&](const std::string& word) {
    return word.starts_with("--") && word.size() > 2 && word.find('*') == std::string::npos
               ? options.find_nothrow(word.substr(2, word.find('=') - 2), false)
               : nullptr;
  };
  for (std::size_t at = 0; at < words.size() && words[at] != "--"; ++at) {
    const po::option_description* option = optionFor(words[at]);
    if (option == nullptr || option->semantic()->min_tokens() == 0) continue;
    if (words[at].find('=') != std::string::npos) continue;
    if (at + 1 == words.size() || optionFor(words[at + 1]) != nullptr) {
      throw InputError(fmt::format("{} needs a value", words[at]));
    }
  }
}

po::variables_map parseWords(const Command& command, const Texts& words) {
  po::options_description options = optionsOf(command);
  Texts flags;
  for (const auto& option : options.options()) flags.push_back("--" + option->long_name());
  options.add_options()("argument", po::value<Texts>());
  po::positional_options_description positional;
  positional.add("argument", -1);
  po::variables_map values;
  try {
    const Texts explicitWords = withSwitchValues(command, words);
    requireValues(options, explicitWords);
    po::store(
        po::command_line_parser(explicitWords)
            .options(options)
            .positional(positional)
            .style(po::command_line_style::unix_style ^ po::command_line_style::allow_guessing)
            .run(),
        values);
  } catch (const po::unknown_option& error) {
    const std::string word = error.get_option_name();
    const std::string flag = word.substr(0, word.find('='));
    const bool ofAnother = std::ranges::any_of(
        queryKeys(), [&](const QueryKey& key) { return flag == fmt::format("--{}", key.name); });
    throw InputError(ofAnother ? fmt::format("{} does not apply to {}", flag, command.name)
                               : unknownName("flag", flag, flags));
  } catch (const po::error& error) {
    throw InputError(error.what());
  }
  return values;
}

/// Calls `read` with the flag's text, if it was given, and names the flag in errors.
template <class Read>
void readFlag(const po::variables_map& values, const std::string& name, Read read) {
  if (values.count(name) > 0) within("--" + name, [&] { read(values[name].as<std::string>()); });
}

/// The index of the text among the choices.
std::size_t choose(const std::string& kind, const std::string& text, const Texts& choices) {
  NameIndex names(kind);
  for (const std::string& choice : choices) names.add(choice, names.names().size());
  return names.at(text);
}

}  // namespace

std::optional<Invocation> parseCommandLine(const Command& command, const Texts& words) {
  const po::variables_map values = parseWords(command, words);
  if (values["help"].as<bool>()) return std::nullopt;
  const auto texts = [&](const std::string& name) {
    return values.count(name) > 0 ? values[name].as<Texts>() : Texts();
  };
  const auto number = [](const std::string& text) {
    return flagValue(QueryKey::Form::Number, {text});
  };

  Invocation invocation;
  invocation.command = command.name;
  invocation.words = words;
  invocation.arguments = texts("argument");
  invocation.data = texts("data");
  invocation.rendering.stats = values["stats"].as<bool>();
  invocation.verbose = values.count("verbose") > 0 && values["verbose"].as<bool>();
  for (const QueryKey& key : keysOf(command)) {
    const std::string name(key.name);
    if (values.count(name) == 0) continue;
    invocation.keys[name] = within("--" + name, [&] { return flagValue(key.form, texts(name)); });
  }
  for (const Flag& flag : command.flags) {
    if (!flag.value.empty()) {
      if (values.count(flag.name) > 0) invocation.options[flag.name] = texts(flag.name);
    } else if (values[flag.name].as<bool>()) {
      invocation.options[flag.name] = {};
    }
  }
  Limits& limits = invocation.limits;
  limits.jobs = std::clamp(std::thread::hardware_concurrency(), 1U, 16U);
  readFlag(values, "jobs", [&](const std::string& text) {
    limits.jobs = static_cast<unsigned>(asInt(number(text), 1, 256));
  });
  readFlag(values, "timeout", [&](const std::string& text) {
    limits.timeoutSeconds = asNumber(number(text), 0, 1e7);
  });
  readFlag(values, "format", [&](const std::string& text) {
    invocation.format = idAt<Format>(choose("format", text, formatsOf(command)));
  });
  readFlag(values, "engine", [&](const std::string& text) {
    limits.engine = idAt<Engine>(choose("engine", text, {"auto", "smt"}));
  });
  readFlag(values, "spoilers", [&](const std::string& text) {
    invocation.rendering.spoilers =
        idAt<Spoilers>(choose("level", text, {"none", "places", "all"}));
  });
  readFlag(values, "proof", [&](const std::string& path) { invocation.proofFile = path; });
  readFlag(values, "html", [&](const std::string& path) { invocation.htmlFile = path; });
  return invocation;
}

std::string commandHelp(const Command& command) {
  std::ostringstream help;
  help << fmt::format("Usage: smtroid {}{}{} [FLAGS]\n{}\n", command.name,
                      command.arguments.empty() ? "" : " ", command.arguments, command.summary)
       << optionsOf(command);
  if (const std::string example = exampleOf(command); !example.empty()) {
    help << fmt::format("\nExample, on the built-in demo world:\n  {}\n", example);
  }
  return help.str();
}

std::string programHelp() {
  std::string help =
      "Usage: smtroid COMMAND [FLAGS]\n"
      "Proves or refutes questions about a randomizer's logic. Every yes is a replayed route, "
      "every no\n"
      "is an invariant that Z3 has checked, and anything else is unknown.\n\nCommands:\n";
  for (const Command& command : commands()) {
    help += fmt::format("  {:<18} {}\n", command.name + " " + command.arguments, command.summary);
  }
  return help +
         "\n`smtroid COMMAND --help` lists a command's flags, with an example.\n"
         "Exit status: 0 answered, 1 an expectation failed, 2 bad input, 3 unknown.\n";
}

}  // namespace smtroid
