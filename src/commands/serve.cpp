// `serve`.
#include "region/error.h"
#include "src/commands/commands.h"

namespace smtroid {

ExitStatus runServe(const Invocation&, const Streams&) {
  throw InputError("serve is not implemented");
}

}  // namespace smtroid
