// The untrusted half of the solver, as queries see it. All that comes from here is a guess, until
// it has been replayed or Z3 has checked it.
#pragma once

#include "solver/explain/remedies.h"
#include "solver/explain/spheres.h"
#include "solver/monotone/reachability.h"
#include "solver/monotone/routes.h"
#include "solver/plan/mend.h"
#include "solver/plan/portfolio.h"
#include "solver/plan/scout.h"
#include "solver/plan/sweep.h"
#include "solver/plan/trim.h"
#include "solver/propose.h"
#include "solver/relax/coarsening.h"
#include "solver/relax/estimate.h"
#include "solver/relax/level_bounds.h"
#include "solver/relax/resume.h"
#include "solver/spacer/spacer.h"
