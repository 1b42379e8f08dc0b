/* Says which characters are not printed in the font that was asked for. */
#pragma once

#include "text/shape.h"

/* @segments holds each PnpSegment of a text that has a doubt. */
void pnp_substitutes_report(const GPtrArray *segments, PnpPlace place);
