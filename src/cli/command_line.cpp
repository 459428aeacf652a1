#include "src/cli/command_line.h"

#include <fmt/format.h>

#include <boost/program_options.hpp>
#include <sstream>
#include <thread>

#include "region/io/read_watch.h"
#include "region/support/error.h"
#include "src/cli/flag_values.h"
#include "src/cli/flags.h"

namespace smtroid {
namespace {

namespace po = boost::program_options;
using Texts = std::vector<std::string>;
constexpr unsigned kHelpWidth = 100;

po::options_description groupOf(const char* caption, const std::vector<Flag>& flags) {
  po::options_description group(caption, kHelpWidth);
  for (const Flag& flag : flags) {
    const std::string name = flag.name == "help" ? "help,h" : flag.name;
    if (flag.value.empty()) {
      group.add_options()(name.c_str(), po::bool_switch(), flag.help.c_str());
    } else {
      group.add_options()(name.c_str(), po::value<Texts>()->value_name(flag.value),
                          flag.help.c_str());
    }
  }
  return group;
}

po::options_description optionsOf(const Command& command) {
  const bool oneQuestion =
      !command.ask.empty() || command.name == "list" || command.reportsFindings;
  po::options_description all(kHelpWidth);
  if (const std::vector<Flag> flags = questionFlagsOf(command); !flags.empty())
    all.add(groupOf(oneQuestion ? "The question" : "Defaults for queries", flags));
  return all.add(groupOf("Options", otherFlagsOf(command)));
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
  if (values.count(name) == 0) return;
  const Texts& given = values[name].as<Texts>();
  if (given.size() > 1) throw InputError(fmt::format("--{} is given more than once", name));
  within("--" + name, [&] { read(given.front()); });
}

/// The index of the text among the flag's choices.
std::size_t choose(const Command& command, const std::string& flag, const std::string& text) {
  const std::vector<Flag> flags = otherFlagsOf(command);
  const Flag& chosen = *std::ranges::find(flags, flag, &Flag::name);
  return positionAmong(foldName(chosen.value), text, chosen.choices);
}

/// The path of an output, unless the command line names that file for something else.
const std::string& freePath(const Invocation& invocation, const std::string& path) {
  if (path.empty()) throw InputError("the file's name is empty");
  if (!invocation.proofFile.empty() && areOneFile(path, invocation.proofFile)) {
    throw InputError(quote(path) + " is also the file of --proof");
  }
  Texts inputs = invocation.arguments;
  if (const auto baseline = invocation.options.find("baseline");
      baseline != invocation.options.end()) {
    inputs.insert(inputs.end(), baseline->second.begin(), baseline->second.end());
  }
  for (const char* key : {"seed", "skill", "rules"}) {
    const Json value = invocation.keys.value(key, Json());
    if (value.is_string()) inputs.push_back(asString(value));
  }
  const auto isThePath = [&](const std::string& input) { return areOneFile(path, input); };
  std::error_code absent;
  if (std::filesystem::exists(path, absent) && std::ranges::any_of(inputs, isThePath)) {
    throw InputError(quote(path) + " is an input, so it is not overwritten");
  }
  return path;
}

}  // namespace

std::optional<Invocation> parseCommandLine(const Command& command, const Texts& words) {
  const po::variables_map values = parseWords(command, words);
  if (values["help"].as<bool>()) return std::nullopt;
  const auto texts = [&](const std::string& name) {
    return values.count(name) > 0 ? values[name].as<Texts>() : Texts();
  };
  const auto isSet = [&](const std::string& name) {
    return values.count(name) > 0 && values[name].as<bool>();
  };
  const auto number = [](const std::string& text) {
    return flagValue(QueryKey::Form::Number, {text});
  };

  Invocation invocation;
  invocation.command = command.name;
  invocation.words = words;
  invocation.arguments = texts("argument");
  invocation.data = texts("data");
  invocation.rendering.stats = isSet("stats");
  invocation.rendering.verbose = isSet("verbose");
  for (const QueryKey& key : keysOf(command)) {
    const std::string name(key.name);
    if (values.count(name) == 0) continue;
    invocation.keys[name] = within("--" + name, [&] { return flagValue(key.form, texts(name)); });
  }
  for (const Flag& flag : command.flags) {
    if (!flag.value.empty()) {
      if (values.count(flag.name) > 0) invocation.options[flag.name] = texts(flag.name);
    } else if (isSet(flag.name)) {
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
    invocation.format = idAt<Format>(choose(command, "format", text));
  });
  readFlag(values, "engine", [&](const std::string& text) {
    limits.engine = idAt<Engine>(choose(command, "engine", text));
  });
  readFlag(values, "spoilers", [&](const std::string& text) {
    invocation.rendering.spoilers = idAt<Spoilers>(choose(command, "spoilers", text));
  });
  readFlag(values, "proof",
           [&](const std::string& path) { invocation.proofFile = freePath(invocation, path); });
  readFlag(values, "html",
           [&](const std::string& path) { invocation.htmlFile = freePath(invocation, path); });
  invocation.rendering.forPage = !invocation.htmlFile.empty();
  readFlag(values, "max-difficulty", [&](const std::string& level) {
    if (!invocation.keys.contains("skill")) throw InputError("it needs a VARIA preset as --skill");
    Json& skill = invocation.keys["skill"];
    skill = {{"base", skill}, {"maxDifficulty", level}};
  });
  readFlag(values, "spare-energy", [&](const std::string& amount) {
    Json& skill = invocation.keys["skill"];
    skill = {{"base", skill}, {"spareEnergy", parseUserJson(amount)}};
  });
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
