/* Fills a template with the marked texts of its cells. */
#include "data/yaml/marked.h"

#include "formula/template.h"

static const char *read_piece(const PnpReader *reader, const PnpNode *node, int piece)
{
    PnpNode alone = *node;
    if (pnp_template_count_pieces(node->template) > 1)
        alone.template = node->template->operands[piece];
    return pnp_read_text(reader, &alone);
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
        has_looks |= marked != NULL;
        g_string_append(joined, marked != NULL ? marked : text);
    }
    return has_looks ? pnp_arena_strndup(reader->arena, joined->str, joined->len) : NULL;
}
