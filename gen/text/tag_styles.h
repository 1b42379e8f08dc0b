/* What the attributes of a tag in rich markup change. */
#pragma once

#include "text/html.h"
#include "text/tokens.h"

#define PNP_STEP_IN_SIZE 1.2

/* Lays them over @style, and over the emphasis of @token. It reports those that it does not read. */
void pnp_tag_read_style(const PnpTokens *tokens, const PnpTag *tag, PnpToken *token, PnpSpanStyle *style);
