// `--proof FILE`: z3 and cvc5, run as a user would run them, accept what is exported and reject
// what has been tampered with.
#include <gmock/gmock.h>

#include <regex>

#include "region/io/text_file.h"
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

  ScratchFolder folder_;
};

TEST_F(ProofFiles, OfEveryAskAndBothEnginesAreAccepted) {
  for (const char* engine : {"auto", "smt"}) {
    EXPECT_THAT(exportProof({"check", kSavedWorld + "/queries.json", "--engine", engine}),
                HasSubstr("|escape by Second Spikes (2 to 3)|"));
    expectAccepted();
  }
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

TEST_F(ProofFiles, OfTheRealGameAreAccepted) {
  REQUIRE_GAME_DATA();
  EXPECT_THAT(exportProof({"reach", "Ridley's Room/Ridley", "--from", "Landing Site/Ship",
                           "--items", "Morph,Bombs,Missile:2,Super,PowerBomb,ETank", "--skill",
                           "hard", "--data", gameDataPath(), "--timeout", "900"}),
              HasSubstr(R"(room "Landing Site")"));
  expectAccepted();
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
        std::regex_replace(proof.substr(proof.find("; Claim: the routes")),
                           std::regex(R"(\n  \|(outside|by an) invariant[^|]*\|)"), "");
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

TEST_F(ProofFiles, OfAYesReplaceAnOldProofWithAComment) {
  exportProof({"beat", "--data", kSavedWorld});
  EXPECT_THAT(exportProof({"beat", "--items", "Grapple", "--data", kSavedWorld}),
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
