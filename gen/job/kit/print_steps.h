/* The steps with which every guide opens: how to print, what to try first, and on which paper. */
#pragma once

#include "job/kit/step_list.h"

void pnp_steps_add_printing(const PnpStepList *guide);
