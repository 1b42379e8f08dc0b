/* The line that a message quotes. */
#pragma once

#include "base/diag.h"

/* Sets the excerpt and the caret from the line and column of @diag, where @source has such a line. */
void pnp_diag_quote_line(PnpDiag *diag, const PnpSource *source);
/* Returns: (transfer none): the character of its excerpt that its caret points at. */
const char *pnp_diag_find_caret(const PnpDiag *diag);
