/* Where the bytes of a rich text have gone, once it is broken into lines. */
#pragma once

#include "text/rich.h"

typedef struct PnpTextRanges PnpTextRanges;

/* @text was made from @rich. The result borrows @text, and follows it through a reflow. */
PnpTextRanges *pnp_text_ranges_new(const PnpText *text, const PnpRich *rich);
void pnp_text_ranges_free(PnpTextRanges *ranges);

/* The byte at which the line at @index starts. */
int pnp_text_ranges_find_line(const PnpTextRanges *ranges, int index);
/* The box of the words that hold the bytes from @from to before @to, in the line at @index as it is drawn in
 * @width from (0, 0); PNP_NO_RECT where it has none of them. */
PnpRect pnp_text_ranges_find_box(const PnpTextRanges *ranges, int index, double width, int from, int to);
