// `--proof FILE`: z3 and cvc5, run as a user would run them, accept what is exported and reject
// what has been tampered with.
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <regex>

#include "region/io/text_file.h"
#include "tests/support/every_ask.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::MatchesRegex;

class ProofFiles : public ::testing::Test {
 protected:
  void SetUp() override {
    SKIP_UNLESS(shell(folder_.path(), "command -v z3 && command -v cvc5").status == 0,
                "the programs z3 and cvc5");
  }

  /// Returns the proof's text.
  std::string exportProof(std::vector<std::string> words) const {
    words.insert(words.end(), {"--proof", folder_.path("proof.smt2")});
    const auto outcome = run(words);
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
    return readFile(folder_.path("proof.smt2"));
  }

  void expectBothPrint(const std::string& pattern) const {
    for (const std::string solver : {"z3", "cvc5"}) {
      const auto outcome = shell(folder_.path(), solver + " proof.smt2");
      EXPECT_EQ(outcome.status, 0) << solver;
      EXPECT_EQ(outcome.errors, "") << solver;
      EXPECT_THAT(outcome.out, MatchesRegex(pattern)) << solver;
    }
  }
  void expectAccepted() const { expectBothPrint("(unsat\n)+"); }

  /// Gives the start so many of the item, tech or flag, in every question of the proof.
  void expectBrokenBy(const std::string& proof, const std::string& name, int count) const {
    const std::string definition = "(define-fun |start has " + name + "| () Int ";
    const std::string edited =
        boost::replace_all_copy(proof, definition + "0)", definition + std::to_string(count) + ")");
    ASSERT_NE(edited, proof) << name;
    folder_.write("proof.smt2", edited);
    expectBothPrint("(unsat\n)*sat\n((un)?sat\n)*");
  }

  ScratchFolder folder_;
};

TEST_F(ProofFiles, OfEveryAskAndBothEnginesAreAccepted) {
  for (const char* engine : {"auto", "smt"}) {
    EXPECT_THAT(exportProof({"check", kSavedWorld + "/queries.json", "--engine", engine}),
                HasSubstr("|escape by Second Spikes (2 to 3)|"));
    expectAccepted();
  }
}

TEST_F(ProofFiles, HoldSomethingToCheckForEveryAnswer) {
  std::map<std::string, Json> queries;
  for (const auto& [data, query] : everyAsk()) queries[data].push_back(query);
  for (const auto& [data, some] : queries) {
    const std::string proof =
        exportProof({"check", folder_.write("queries.json", some.dump()), "--data", data});
    expectAccepted();
    std::size_t checked = 0;
    for (std::size_t at = proof.find("\n; Query: "); at != std::string::npos; ++checked) {
      const std::size_t question = proof.find("(check-sat)", at);
      at = proof.find("\n; Query: ", at + 1);
      EXPECT_LT(question, at) << some[checked];
    }
    EXPECT_EQ(checked, some.size());
  }
}

TEST_F(ProofFiles, FailOnceTheStartIsEditedSoThatTheGoalCanBeReached) {
  struct Edit {
    Words question;
    std::string name;
  };
  const Words furnace = {
      "reach", "Furnace Walk/Right Door", "--from", "Pump Station/Recharger", "--skill", "all"};
  const std::vector<Edit> edits = {
      {{"reach", "Sinkhole/Item", "--return", "--skill", "basic"}, "HiJump"},
      {furnace, "ETank"},
      {{"reach", "Pump Station/Top Right Door", "--from", "Pump Station/Recharger", "--skill",
        "medium"},
       "Pump Station/Piston Climb"},
      {{"reach", "Furnace Walk/Right Door", "--from", "Pump Station/Recharger", "--items", "Morph",
        "--skill", R"({"base": "all", "without": ["canMockball"]})"},
       "canMockball"},
      {{"reach", "Beacon Room/Beacon", "--from", "Warden's Hall/Left Door"}, "f_DefeatedWarden"},
      {{"unlock", "Vault Lock", "--items", "Morph,Bombs", "--no-pickups"}, "Missile"},
      {{"available", "--skill", "basic"}, "Morph"},
      {{"softlocks", "--skill", "basic"}, "HiJump"},
      {{"go-mode", "--skill", "basic", "--items", "Super:2"}, "Varia"},
      {{"needs", "Sinkhole/Item", "--return", "--vary", "Morph", "--skill", "basic"}, "HiJump"},
      {{"prove", R"(not reach("Bomb Vault/Item"))", "--vary", "Morph"}, "Missile"}};
  for (const auto& [question, name] : edits) {
    SCOPED_TRACE(question.front() + " " + name);
    const std::string proof = exportProof(question);
    expectAccepted();
    expectBrokenBy(proof, name, 1);
  }
}

TEST_F(ProofFiles, OfARouteFailOnceTheStartLacksWhatItUses) {
  const std::string proof = exportProof({"beat", "--items", "Grapple", "--data", kSavedWorld});
  expectAccepted();
  folder_.write("proof.smt2", boost::replace_all_copy(proof, "|start has Grapple| () Int 1",
                                                      "|start has Grapple| () Int 0"));
  expectBothPrint("sat\n");
}

TEST_F(ProofFiles, OfRandomWorldsAreAccepted) {
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    for (const auto& [path, text] : world.files()) folder_.write(path, text);
    exportProof({"check", folder_.write("queries.json", Json(world.queries).dump()), "--data",
                 folder_.path()});
    expectAccepted();
  }
}

TEST_F(ProofFiles, OfEveryAskOnTheRealGameAreAccepted) {
  REQUIRE_GAME_DATA();
  const std::string queries = folder_.write("queries.json", R"json({
    "defaults": {"from": "Landing Site/Ship", "skill": "basic"},
    "queries": [
      {"ask": "reach", "to": "Ridley's Room/Ridley", "items": ["Morph", "Bombs", "Super", "ETank"], "expect": "no"},
      {"ask": "unlock", "lock": "Bomb Torizo Room Gray Lock (to Flyway)", "pickups": false, "expect": "no"},
      {"ask": "beat", "skill": "hard", "expect": "yes"},
      {"ask": "available", "items": ["Morph"], "expect": "yes"},
      {"ask": "go-mode", "items": ["Morph"], "expect": "no"},
      {"ask": "needs", "to": "Terminator Room/Item", "vary": ["Morph", "Bombs", "ScrewAttack"], "expect": "yes"},
      {"ask": "prove", "claim": "reach(\"Terminator Room/Item\") -> Morph", "vary": ["Morph", "Bombs"], "expect": "yes"},
      {"ask": "softlocks"}]})json");
  EXPECT_THAT(exportProof({"check", queries, "--data", gameDataPath(), "--timeout", "900"}),
              HasSubstr(R"(room "Landing Site")"));
  expectAccepted();
}

TEST_F(ProofFiles, OfTheRealGameFailOnceTheStartIsEdited) {
  REQUIRE_GAME_DATA();
  const std::string proof =
      exportProof({"reach", "Terminator Room/Item", "--from", "Landing Site/Ship", "--items",
                   "Morph", "--skill", "basic", "--data", gameDataPath()});
  expectAccepted();
  expectBrokenBy(proof, "Bombs", 1);
}

TEST_F(ProofFiles, WithAWiderInvariantAreRejected) {
  const std::string proof = exportProof({"beat", "--data", kSavedWorld});
  const std::string tampered = std::regex_replace(
      proof, std::regex(R"((\|at Cellar/Ledge\| \(\) Bool)[^;]*?\n\(define-fun)"),
      "$1 true)\n(define-fun");
  ASSERT_NE(tampered, proof);
  folder_.write("proof.smt2", tampered);
  expectBothPrint("(unsat\n)*sat\n(unsat\n)*");
}

TEST_F(ProofFiles, OfNeedsAndProveShowThatNoCaseIsLeftOpen) {
  for (const std::vector<std::string>& words :
       {std::vector<std::string>{"needs", "Bomb Vault/Item"},
        {"prove", "reach(\"Bomb Vault/Item\") -> Missile or Super", "--vary", "items"}}) {
    const std::string proof = exportProof(words);
    expectAccepted();
    const std::string tampered =
        std::regex_replace(proof.substr(proof.rfind("; Claim: ")),
                           std::regex(R"(\(assert \|[^|]*invariant[^|]*\|\))"), "");
    folder_.write("proof.smt2", tampered);
    expectBothPrint("sat\n");
  }
}

TEST_F(ProofFiles, KeepNamesFromBecomingCommands) {
  const std::string name = "x| Bool\\\n(echo \"loose\")\r(exit) \xC3\xA9";
  Json rooms = readUserJson(kSavedWorld + "/region/rooms.json");
  rooms["rooms"][1]["name"] = name;
  for (Json& strat : rooms["rooms"][1]["strats"]) strat["name"] = name;
  folder_.write("region/rooms.json", rooms.dump());
  EXPECT_THAT(
      exportProof({"beat", "--name", name, "--data", kSavedWorld, "--data", folder_.path()}),
      HasSubstr("|escape by x? Bool"));
  expectAccepted();
}

TEST_F(ProofFiles, OfAnUncertifiedNoReplaceAnOldProofWithAComment) {
  exportProof({"beat", "--data", kSavedWorld});
  EXPECT_THAT(exportProof({"beat", "--no-certify", "--data", kSavedWorld}),
              HasSubstr("nothing to check"));
  expectBothPrint("");
}

TEST_F(ProofFiles, OfAVerifiedResultAreAccepted) {
  exportProof({"verify", kSavedWorld + "/results-0.1.json", "--data", kSavedWorld});
  expectAccepted();
}

TEST(ProofFile, ThatCannotBeWrittenIsAnError) {
  const ScratchFolder folder;
  for (const std::string& path : {folder.path("missing/proof.smt2"), folder.path()}) {
    const auto outcome = run({"beat", "--proof", path});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(path + ": cannot be written"));
  }
}

TEST(ProofFile, OfAProgramThatIsKilledLeavesNothingBehind) {
  const ScratchFolder folder;
  const auto outcome =
      shell(folder.path(), R"(yes '{"ask": "beat"}' | smtroid serve --proof proof.smt2 | head -1)");
  EXPECT_THAT(outcome.out, HasSubstr("verdict"));
  for (const auto& entry : std::filesystem::directory_iterator(folder.path()))
    EXPECT_EQ(entry.path().filename(), "proof.smt2");
}

TEST(ProofFile, NeverGetsWhatWasMeantForAClosedOutput) {
  const ScratchFolder folder;
  const auto outcome =
      shell(folder.path(), R"(echo '{"ask": "beat"}' | smtroid serve --proof proof.smt2 >&-)");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(readFile(folder.path("proof.smt2")).find("verdict"), std::string::npos);
}

TEST(ProofFile, ThatFailsHalfWayLeavesTheOldFileAndNoOther) {
  const ScratchFolder folder;
  const std::string path = folder.write("out/proof.smt2", "old");
  const auto outcome = shell(folder.path("out"),
                             "ulimit -f 1; "
                             "smtroid reach 'Bomb Vault/Item' --proof proof.smt2 >/dev/null");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("proof.smt2: cannot be written"));
  EXPECT_EQ(readFile(path), "old");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path("out")), {}), 1);
}

}  // namespace
}  // namespace smtroid::testing
