/* Finds what ends at the edge of a page, and has it extended. */
#include "kinds/rulebook/bleed.h"

#include "draw/map.h"
#include "element/extend.h"

typedef struct {
    PnpMapper mapper;
    PnpRect page, bleed;
} Bleeding;

static gboolean only_moves(PnpMatrix matrix)
{
    return matrix.xx == 1 && matrix.yy == 1 && matrix.xy == 0 && matrix.yx == 0;
}

/* What is in such a group can run on past the page. */
static gboolean is_open_group(const PnpOp *op)
{
    return op->kind == PNP_OP_GROUP && op->group.clip == NULL && only_moves(op->group.matrix) &&
           !op->group.is_svg && !op->group.is_extended && op->role == PNP_NO_ROLE;
}

static void find_letters(const PnpOp *op, const PnpOpState *state, gpointer found)
{
    *(gboolean *)found |= op->kind == PNP_OP_GLYPHS || state->is_glyph;
}

/* A mirror image of letters would stand in the file's text. */
static gboolean may_bleed(const PnpOp *op)
{
    gboolean has_letters = FALSE;
    if (op->kind == PNP_OP_GROUP && (op->group.is_extended || pnp_op_is_shadow(op)))
        return FALSE;
    pnp_op_walk(op, find_letters, &has_letters);
    return !has_letters;
}

static gboolean add_with_bleed(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    const Bleeding *bleeding = (const Bleeding *)mapper;
    if (is_open_group(site->op))
        return FALSE;

    PnpMatrix from_page = pnp_matrix_invert(site->matrix);
    PnpExtension extension = {PNP_EXTEND_MIRROR, site->op->bounds, pnp_matrix_rect(from_page, bleeding->page),
                              pnp_matrix_rect(from_page, bleeding->bleed), FALSE};
    if (pnp_extension_is_needed(&extension) && may_bleed(site->op)) {
        g_autoptr(PnpList) alone = pnp_list_new();
        pnp_list_add_op(alone, site->op);
        g_autoptr(PnpList) made = pnp_extension_draw(&extension, pnp_list_share(alone));

        PnpGroup under = pnp_group(made, PNP_IDENTITY);
        under.checked = TRUE;
        pnp_list_add_group(out, &under);
    }
    pnp_list_add_op(out, site->op);
    return TRUE;
}

PnpList *pnp_book_art_bleed(PnpList *art, PnpRect page, PnpRect bleed)
{
    Bleeding bleeding = {{.replace = add_with_bleed}, page, bleed};
    return pnp_list_map(&bleeding.mapper, art, PNP_EVERYWHERE);
}
