// A witness of `diff`, as a maintainer of sm-json-data would put it.
#pragma once

#include "queries/review/audit/finding.h"
#include "region/metroid/model/catalog.h"

namespace smtroid::metroid {

/// Says in `where` what the flags that Variables made up mean. Leaves out of `telling` and
/// `without` what another tech there asks for already.
void putInTheDatasTerms(audit::Witness& witness, const Catalog& catalog);

}  // namespace smtroid::metroid
