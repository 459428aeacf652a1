// smtroid as a library: load logic data once, then ask it queries. This is the only header that is
// installed, and it needs nothing but C++17.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

namespace smtroid {

struct Reply {
  /// A yes rests on a replayed route, and a no on an invariant that Z3 has checked.
  enum class Verdict { Yes, No, Unknown };
  Verdict verdict = Verdict::Unknown;
  /// As the program prints it.
  std::string text;
  /// The result as one line of JSON, as `smtroid serve` gives it.
  std::string json;
};

/// Use each from one thread at a time. Two of them share nothing.
class Logic {
 public:
  struct Options {
    /// For each query. One that runs out of time is unknown.
    double timeoutSeconds = 60;
    unsigned threads = 1;
    /// Set it from any thread to end the query in hand as unknown. It must outlive the Logic.
    const std::atomic<bool>* cancelled = nullptr;
  };

  /// Each of `data` is a folder, "DIR@REV" or "builtin:demo"; later ones overlay earlier ones.
  /// Throws a std::runtime_error, which names the file and the cause, if they cannot be read.
  explicit Logic(const std::vector<std::string>& data);
  Logic(const std::vector<std::string>& data, const Options& options);
  Logic(Logic&& other) noexcept;
  Logic& operator=(Logic&& other) noexcept;
  ~Logic();

  /// `query` is a JSON object with the keys of a query file's queries. Throws a std::runtime_error
  /// that names the key at fault, and can be asked again afterwards.
  Reply ask(const std::string& query);

  /// Such as "smtroid 0.1.0 (Z3 4.8.12)".
  static std::string version();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace smtroid
