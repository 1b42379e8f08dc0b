/* Rulebooks made from Markdown that is held in memory, and what a rulebook shows. */
#pragma once

#include "part/definition.h"

/* @look is YAML with a rulebook's keys, such as "name: Job sheet\naccent: navy\n", and may be "". Messages
 * name @path, and figures lie beside it. The pages are the whole paper, even in a booklet.
 * Returns: (nullable): NULL after errors. */
PnpPart *pnp_rulebook_from_text(PnpContext *context, const char *path, const char *look,
                                const char *markdown);

/* The same with the look of @definition, whose `source` is not read. */
PnpPart *pnp_rulebook_from_definition(PnpDefinition *definition, const char *markdown);

/* Whether the file at @path is one of the figures of @rulebook. */
gboolean pnp_rulebook_shows(const PnpPart *rulebook, const char *path);

/* Appends @text so that Markdown prints it as it is, on one line: in a heading, a table's cell or a list. */
void pnp_markdown_append_plain(GString *markdown, const char *text);
