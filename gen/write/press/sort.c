/* Fades the members of a group apart where that looks the same, and parts fills from strokes. */
#include "write/press/sort.h"

#include "write/press/scene.h"

typedef struct {
    PnpMapper mapper;
    PnpList *die_lines;
} Sorting;

static gboolean can_fade_apart(const PnpList *list);

/* Runs of text are taken not to lie on each other. */
static gboolean can_fade(const PnpOp *op, gboolean alone)
{
    switch (op->kind) {
    case PNP_OP_PATH:
        return alone && pnp_press_has_one_plain_color(*op);
    case PNP_OP_GLYPHS:
        return pnp_press_has_one_plain_color(*op);
    case PNP_OP_IMAGE:
        return FALSE;
    case PNP_OP_GROUP:
        return alone && can_fade_apart(op->group.list);
    }
    return FALSE;
}

/* Whether fading each operation looks like fading them together: they do not lie on each other. */
static gboolean can_fade_apart(const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        if (!can_fade(op, list->first == list->last))
            return FALSE;
    return TRUE;
}

static void add_faded(PnpList *out, PnpOp op, double opacity)
{
    PnpColor *colors[2];
    if (pnp_op_find_colors(&op, colors)) {
        colors[0]->alpha *= (float)opacity;
        colors[1]->alpha *= (float)opacity;
        pnp_list_add_op(out, &op);
        return;
    }

    g_autoptr(PnpList) faded = pnp_list_new();
    for (const PnpOp *inner = op.group.list->first; inner != NULL; inner = inner->next)
        add_faded(faded, *inner, opacity * op.group.opacity);
    pnp_press_add_opaque(out, op.group, faded);
}

/* One that is see-through is a tint, such as of a varnish, and is flattened onto its plate. */
static gboolean is_die_line(const PnpOpSite *site, PnpColor color)
{
    return color.space == PNP_SPOT && color.overprint && color.alpha >= 1 && site->opacity >= 1;
}

static void sort_color(Sorting *sorting, const PnpOpSite *site, int which, PnpList *out)
{
    PnpOp op = *site->op;
    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors))
        return;

    *colors[which == PNP_LOWER_COLOR ? PNP_UPPER_COLOR : PNP_LOWER_COLOR] = PNP_NO_COLOR;
    if (op.kind == PNP_OP_PATH && which == PNP_UPPER_COLOR)
        op.shape.fill.gradient = NULL;

    if (!is_die_line(site, *colors[which])) {
        pnp_list_add_op(out, &op);
        return;
    }

    g_autoptr(PnpList) placed = pnp_press_put_on_page(site, pnp_press_list_of(&op), PNP_NO_RECT);
    pnp_list_place(sorting->die_lines, placed, PNP_IDENTITY);
}

static gboolean sort_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    if (op.kind == PNP_OP_GROUP && op.group.opacity < 1 && can_fade_apart(op.group.list)) {
        add_faded(out, op, 1);
        return TRUE;
    }

    PnpColor *colors[2];
    if (!pnp_op_find_colors(&op, colors) ||
        !(pnp_press_is_transparent(&op) || is_die_line(site, *colors[0]) || is_die_line(site, *colors[1])))
        return FALSE;

    sort_color((Sorting *)mapper, site, PNP_LOWER_COLOR, out);
    sort_color((Sorting *)mapper, site, PNP_UPPER_COLOR, out);
    return TRUE;
}

PnpList *pnp_press_sort_paints(PnpList *list, PnpRect page, PnpList *die_lines)
{
    Sorting sorting = {{.replace = sort_op}, die_lines};
    return pnp_list_map(&sorting.mapper, list, page);
}
