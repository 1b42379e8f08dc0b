/* Reads the key `shadow`, and puts the shadow in its place. */
#include "element/shadow.h"

#include "base/limits.h"
#include "draw/map.h"
#include "formula/value.h"
#include "part/preflight.h"

#define KEY(member, name, type, ...) PNP_KEY(Keys, member, name, type, __VA_ARGS__)

#define USUAL_OFFSET (0.5 * PNP_MM)
/* In font sizes. */
#define USUAL_TEXT_OFFSET 0.06
#define BLUR_PER_OFFSET 2
#define USUAL_SOFT_OPACITY 0.6
#define WIDEST_BLUR (50 * PNP_MM)

/* NAN where it is not given. */
typedef struct {
    PnpColor color;
    PnpPoint offset;
    double blur, opacity;
} Keys;

static const PnpKey keys[] = {
    KEY(color, "color", PNP_KEY_COLOR, "Default: black"),
    KEY(offset, "offset", PNP_KEY_POINT,
        "[x, y] to the right and down on the piece, or one length for both. Default: 0.5; for a text, 6 % of "
        "its size"),
    KEY(blur, "blur", PNP_KEY_LENGTH,
        "How far it fades out beyond its edge, as in CSS; 0 is hard. Default: 1; for a text, 12 % of its "
        "size",
        .min = 0, .max = WIDEST_BLUR),
    KEY(opacity, "opacity", PNP_KEY_NUMBER,
        "From 0 to 1. Default: 0.6, but 1 for a hard shadow or a see-through colour", .min = 0, .max = 1),
};

const PnpKeyTable pnp_shadow_keys = PNP_KEY_TABLE("a shadow", keys, NULL);

/* Returns FALSE for no shadow. */
static gboolean read_keys(const PnpReader *reader, const PnpNode *node, Keys *given)
{
    if (node->kind == PNP_MAP && pnp_node_get(node, "spot") == NULL)
        return pnp_keys_read(reader, node, &pnp_shadow_keys, given);

    if (node->kind == PNP_LIST) {
        pnp_error(pnp_reader_place(reader, node), "bad-value", "write {offset: [1, 1], blur: 2}",
                  "'shadow' is soft, hard, no, a colour or a map, not a list");
        return FALSE;
    }

    if (node->kind == PNP_SCALAR) {
        const char *text = pnp_read_text(reader, node);
        gboolean wanted = FALSE;
        if (text == NULL || text[0] == '\0' || pnp_truth_parse(text, &wanted))
            return wanted;

        if (g_ascii_strcasecmp(text, "hard") == 0)
            given->blur = 0;
        if (given->blur == 0 || g_ascii_strcasecmp(text, "soft") == 0)
            return TRUE;
    }
    return pnp_read_color(reader, node, &given->color);
}

static void note_letter_size(const PnpOp *op, const PnpOpState *state, gpointer data)
{
    double *largest = data;
    if (op->kind == PNP_OP_GLYPHS)
        *largest = MAX(*largest, op->run.size * pnp_matrix_zoom(state->matrix));
}

static double find_usual_offset(const PnpInstance *instance, const PnpList *drawing)
{
    double size = 0;
    if (instance->element->kind == &pnp_text_element)
        pnp_list_walk(drawing, note_letter_size, &size);
    return size > 0 ? USUAL_TEXT_OFFSET * size : USUAL_OFFSET;
}

/* Returns FALSE where none would show. */
static gboolean read_shadow(const PnpInstance *instance, const PnpList *drawing, PnpShadow *shadow)
{
    Keys given = {PNP_BLACK, {NAN, NAN}, NAN, NAN};
    if (!read_keys(&instance->frame.reader, instance->keys->shadow, &given))
        return FALSE;

    double usual = find_usual_offset(instance, drawing);
    *shadow = (PnpShadow){given.color, isnan(given.offset.x) ? (PnpPoint){usual, usual} : given.offset,
                          isnan(given.blur) ? BLUR_PER_OFFSET * usual : given.blur};
    if (!isnan(given.opacity))
        shadow->color.alpha *= (float)given.opacity;
    else if (shadow->blur > 0 && given.color.alpha >= 1)
        shadow->color.alpha = USUAL_SOFT_OPACITY;

    gboolean lies_behind = shadow->blur == 0 && shadow->offset.x == 0 && shadow->offset.y == 0;
    return shadow->color.alpha > 0 && !lies_behind;
}

static void note_clear_picture(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer found)
{
    *(gboolean *)found |= op->kind == PNP_OP_IMAGE && op->picture.image->has_alpha;
}

/* A bitmap has no plate for a spot colour. */
static PnpColor find_ink(const PnpInstance *instance, const PnpShadow *shadow, const PnpList *drawing)
{
    PnpColor ink = shadow->color;
    ink.alpha = 1;
    if (ink.space != PNP_SPOT)
        return ink;

    gboolean needs_bitmap = shadow->blur > 0;
    pnp_list_walk(drawing, note_clear_picture, &needs_bitmap);
    if (!needs_bitmap)
        return ink;

    pnp_flaw(pnp_reader_place(&instance->frame.reader, instance->keys->shadow), "spot-in-gradient",
             "only a shadow with 'blur: 0', of text, shapes or vector art, can have a spot colour",
             "the spot colour '%s' is in a shadow's bitmap, where it prints in CMYK and not on its plate",
             ink.spot);
    ink.space = PNP_CMYK;
    ink.overprint = FALSE;
    ink.spot = NULL;
    return ink;
}

/* It is cast before the element is moved, so that turned and repeated elements share one bitmap.
 * Returns: (transfer full). */
static PnpList *cast(const PnpInstance *instance, const PnpShadow *shadow, const PnpGroup *element)
{
    g_autoptr(PnpList) drawing = pnp_list_new();
    pnp_list_place_within(drawing, element->list, PNP_IDENTITY, element->clip);

    PnpStencils *stencils = pnp_art_store_get_stencils(instance->frame.definition->context->art);
    PnpColor ink = find_ink(instance, shadow, drawing);
    g_autoptr(PnpList) unmoved = pnp_list_new();
    if (shadow->blur > 0)
        pnp_shadow_add_soft(stencils, drawing, ink, shadow->blur, unmoved);
    else
        pnp_shadow_add_hard(stencils, drawing, ink, unmoved);

    PnpList *moved = pnp_list_new();
    pnp_list_place(moved, unmoved, element->matrix);
    return moved;
}

void pnp_shadow_draw(const PnpInstance *instance, const PnpGroup *element, PnpList *list)
{
    const PnpFrame *frame = &instance->frame;
    PnpShadow shadow;
    if (!read_shadow(instance, element->list, &shadow) || frame->definition->context->options->low_ink ||
        element->list->weight > PNP_MAX_OPERATIONS)
        return;

    /* Faded together with its element, it would make a picture of a text in PDF/X-1a. */
    shadow.color.alpha *= (float)element->opacity;
    g_autoptr(PnpList) inner = cast(instance, &shadow, element);
    PnpGroup group = pnp_group(inner, pnp_matrix_translate(shadow.offset.x, shadow.offset.y));
    group.opacity = shadow.color.alpha;
    group.shadow = shadow.color;
    group.checked = TRUE;

    const PnpSpan *outer = list->origin;
    list->origin = &pnp_unchecked_origin;
    pnp_list_add_group(list, &group);
    list->origin = outer;

    if (*frame->budget > 0)
        *frame->budget = (int)MAX(0, *frame->budget - inner->weight);
}

gboolean pnp_op_casts_shadow(const PnpOp *op)
{
    return op->origin != &pnp_guide_origin && !pnp_op_is_shadow(op);
}

static gboolean has_shadows(const PnpList *list)
{
    for (const PnpOp *op = list->first; op != NULL; op = op->next)
        if (pnp_op_is_shadow(op) ||
            (op->kind == PNP_OP_GROUP && !op->group.is_svg && has_shadows(op->group.list)))
            return TRUE;
    return FALSE;
}

typedef struct {
    PnpMapper mapper;
    PnpMatrix back; /* undoes the turn */
} Aiming;

/* Elements only turn and move each other, so the groups between make no difference. */
static gboolean aim_op(PnpMapper *mapper, const PnpOpSite *site, PnpList *out)
{
    PnpOp op = *site->op;
    if (pnp_op_is_shadow(&op)) {
        PnpPoint offset = {op.group.matrix.x0, op.group.matrix.y0};
        offset = pnp_matrix_point(((const Aiming *)mapper)->back, offset);
        op.group.matrix = pnp_matrix_translate(offset.x, offset.y);
    } else if (op.kind == PNP_OP_GROUP && has_shadows(op.group.list)) {
        return FALSE;
    }

    pnp_list_add_op(out, &op);
    return TRUE;
}

PnpList *pnp_shadows_keep_direction(PnpList *list, PnpMatrix motion)
{
    if ((motion.xx == 1 && motion.yx == 0) || !has_shadows(list))
        return pnp_list_ref(list);

    motion.x0 = motion.y0 = 0;
    Aiming aiming = {{.replace = aim_op, .unshare = TRUE}, pnp_matrix_invert(motion)};
    return pnp_list_map(&aiming.mapper, list, PNP_EVERYWHERE);
}
