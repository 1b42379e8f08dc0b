/* Errors of syntax, in words for people who do not know YAML. */
#pragma once

#include "base/diag.h"

#include <yaml.h>

PnpSpan pnp_yaml_span(const PnpSource *source, yaml_mark_t mark);

/* Reports why @yaml has stopped. */
void pnp_yaml_report_syntax(const yaml_parser_t *yaml, const PnpSource *source, PnpDiags *diags);

/* Text pasted from a web page may have one where YAML needs a space. @text starts at @span. Returns whether
 * it has. */
gboolean pnp_yaml_report_no_break_space(PnpDiags *diags, const char *text, PnpSpan span);
