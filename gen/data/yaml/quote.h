/* Text for the YAML that pnpgen writes. */
#pragma once

#include <glib.h>

/* @text as a YAML scalar, quoted where it has to be. */
char *pnp_yaml_quote(const char *text);
/* Always, and so as JSON has it too. */
char *pnp_yaml_put_in_quotes(const char *text);
