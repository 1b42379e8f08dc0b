/* Fills a template with the marked texts of its cells. */
#include "data/yaml/marked.h"

#include "formula/template.h"

#include <string.h>

static const char *read_piece(const PnpReader *reader, const PnpNode *node, int piece)
{
    PnpNode alone = *node;
    if (pnp_template_count_pieces(node->template) > 1)
        alone.template = node->template->operands[piece];
    return pnp_read_text(reader, &alone);
}

static const char *find_last(const char *text, const char *signs)
{
    const char *last = NULL;
    for (const char *at = strpbrk(text, signs); at != NULL; at = strpbrk(at + 1, signs))
        last = at;
    return last;
}

/* Between @before and @after, which may be NULL, a cell names an icon, a label or a style, or is part of a
 * tag. */
static gboolean is_inside_markup(const char *before, const char *after)
{
    const char *bracket = find_last(before, "<>{}\n"), *colon = find_last(before, ": \n");
    if (bracket != NULL && ((*bracket == '<' && g_ascii_isalpha(bracket[1])) ||
                            (*bracket == '{' && bracket > before && bracket[-1] == ']')))
        return TRUE;
    return colon != NULL && *colon == ':' && after != NULL && after[strcspn(after, ": \n")] == ':';
}

/* Returns: (nullable): the next typed text after @piece. */
static const char *find_typed_after(const PnpExpression *template, int piece)
{
    const char *typed = NULL;
    while (typed == NULL && ++piece < pnp_template_count_pieces(template))
        typed = pnp_template_get_typed(template, piece);
    return typed;
}

const char *pnp_read_marked(const PnpStyledCells *styled, const PnpReader *reader, const PnpNode *node)
{
    if (pnp_styled_cells_are_empty(styled) || node->text == NULL)
        return NULL;

    const PnpNode *translation =
        reader->translations != NULL ? g_hash_table_lookup(reader->translations, node->text) : NULL;
    if (translation != NULL)
        node = translation;
    if (node->template == NULL)
        return NULL;

    PnpReader silent = *reader;
    silent.diags = NULL;
    g_autoptr(GString) joined = g_string_new(NULL);
    gboolean has_looks = FALSE;
    for (int i = 0; i < pnp_template_count_pieces(node->template); i++) {
        const char *text = read_piece(&silent, node, i);
        if (text == NULL)
            return NULL;

        const char *marked = pnp_styled_cells_find(styled, text);
        if (marked != NULL && is_inside_markup(joined->str, find_typed_after(node->template, i)))
            marked = NULL;
        has_looks |= marked != NULL;
        g_string_append(joined, marked != NULL ? marked : text);
    }
    return has_looks ? pnp_arena_strndup(reader->arena, joined->str, joined->len) : NULL;
}
