/* What a kit's guide says: its steps, in order, from the parts and the options in force. */
#pragma once

#include "job/kit/step_list.h"

/* Returns: (transfer full): an array of PnpKitStep pointers. @binding holds the kit's own options. */
GPtrArray *pnp_kit_list_steps(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding);
