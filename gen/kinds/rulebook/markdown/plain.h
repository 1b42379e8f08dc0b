/* Users' text inside Markdown that we write. */
#pragma once

#include <glib.h>

/* Appends @text so that Markdown prints it as it is, on one line: in a heading, a table's cell or a list. */
void pnp_markdown_append_plain(GString *markdown, const char *text);
