/* A display list has one mitre limit. Drawing programs state others as a habit, and those matter only at
 * sharp corners. */
#pragma once

#include "draw/list.h"

gboolean pnp_miter_limit_matters(const PnpPath *path, double limit);
