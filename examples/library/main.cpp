// Usage: beatable [DATA...]
// Says at which tier of skill a game can first be beaten, and how.
#include <smtroid/smtroid.h>

#include <iostream>

int main(int argc, char** argv) {
  try {
    std::vector<std::string> data(argv + 1, argv + argc);
    if (data.empty()) data.emplace_back("builtin:demo");
    smtroid::Logic logic(data);
    for (const std::string tier : {"basic", "medium", "hard", "expert"}) {
      const smtroid::Reply reply = logic.ask(R"({"ask": "beat", "skill": ")" + tier + R"("})");
      if (reply.verdict == smtroid::Reply::Verdict::No) continue;
      std::cout << "At tier " << tier << ", " << reply.text;
      return reply.verdict == smtroid::Reply::Verdict::Yes ? 0 : 3;
    }
    std::cout << "Not even an expert can beat it.\n";
    return 1;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
