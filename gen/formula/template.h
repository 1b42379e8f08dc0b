/* Texts with {{placeholders}}. Nothing else knows how a placeholder is written. */
#pragma once

#include "formula/expression.h"

gboolean pnp_text_has_braces(const char *text);
/* An expression that gives a text. Returns: (nullable): NULL for a @text without braces. */
const PnpExpression *pnp_template_parse(PnpArena *arena, PnpSpan span, const char *text);

gboolean pnp_text_has_formula(const char *text);
/* The same with the place of each byte of @text and of its end, so that errors can point into formulas. */
const PnpExpression *pnp_template_parse_placed(PnpArena *arena, PnpSpan span, const char *text,
                                               const PnpSpan *places);

/* A template is a row of pieces, each of them typed text or a placeholder. A formula is a placeholder. */
int pnp_template_count_pieces(const PnpExpression *template);
/* Returns: (nullable): NULL where the piece is a placeholder. */
const char *pnp_template_get_typed(const PnpExpression *template, int piece);
/* Adds the texts, borrowed, that it may print as they are: those round its placeholders, and in its formulas.
 */
void pnp_template_list_printed(const PnpExpression *template, GPtrArray *texts);

/* For definitions that we write: a template that prints @text as it is, and whether a placeholder can hold
 * @name. */
char *pnp_template_escape(const char *text);
gboolean pnp_template_can_name(const char *name);
