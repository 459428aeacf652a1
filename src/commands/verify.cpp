// `verify`.
#include "region/error.h"
#include "src/commands/commands.h"

namespace smtroid {

ExitStatus runVerify(const Invocation&, const Streams&) {
  throw InputError("verify is not implemented");
}

}  // namespace smtroid
