/* What every kind of part does alike. */
#include "part/part.h"

#include "base/limits.h"
#include "base/words.h"
#include "part/low_ink.h"
#include "part/preflight.h"

#include <stdatomic.h>

#define TRIM_GUIDE_COLOR 0xe6007e
#define SAFE_GUIDE_COLOR 0x00a651

const PnpSpan pnp_guide_origin = {0};

PnpPart *pnp_part_new(gsize struct_size, const PnpKind *kind, const PnpLoad *load)
{
    PnpPart *part = g_malloc0(struct_size);
    part->kind = kind;
    part->context = load->context;
    part->destination = load->destination;
    part->wording = pnp_load_get_wording(load);
    part->preflight = pnp_preflight_new();
    part->by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return part;
}

void pnp_part_free(PnpPart *part)
{
    if (part == NULL)
        return;

    if (part->clear != NULL)
        part->clear(part);
    pnp_path_clear(&part->outline);
    pnp_path_clear(&part->slits);
    pnp_path_clear(&part->folds);
    pnp_preflight_free(part->preflight);
    g_hash_table_unref(part->by_name);
    pnp_arena_clear(&part->arena);
    g_free(part);
}

GPtrArray *pnp_parts_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)pnp_part_free);
}

gboolean pnp_parts_add(GPtrArray *parts, PnpPart *part)
{
    if (part == NULL)
        return FALSE;

    g_ptr_array_add(parts, part);
    return TRUE;
}

PnpPart *pnp_part_load(const PnpLoad *load, const char *path, PnpPlace place)
{
    g_autoptr(GPtrArray) parts = pnp_parts_new();
    return load->read_parts(load, path, place, parts) ? g_ptr_array_steal_index(parts, 0) : NULL;
}

void pnp_part_set_single(PnpPart *part, int copies, gboolean has_back)
{
    part->pieces = pnp_arena_new(&part->arena, PnpPiece, 1);
    part->pieces[0] = (PnpPiece){.subject = {.name = part->name, .order = part->context->subjects++},
                                 .name = part->name,
                                 .copies = copies,
                                 .has_back = has_back};
    part->piece_count = 1;

    if (part->outline.verb_count == 0)
        pnp_path_rect(&part->outline, pnp_rect_of_size(part->size), part->radius);
}

static PnpList *with_guides(const PnpPart *part, PnpSide side, PnpList *face)
{
    PnpList *list = pnp_list_new();
    pnp_list_place(list, face, PNP_IDENTITY);
    pnp_list_unref(face);

    g_auto(PnpPath) trim = {0};
    pnp_part_append_outline(part, side, 0, &trim);
    pnp_list_stroke(list, &trim, pnp_color_hex(TRIM_GUIDE_COLOR), 0.7);

    g_auto(PnpPath) safe = {0};
    PnpStroke dashed = {
        .color = pnp_color_hex(SAFE_GUIDE_COLOR), .width = 0.5, .dash_count = 2, .dashes = {3, 2}};
    pnp_part_append_outline(part, side, -part->safe, &safe);
    pnp_list_add_path(list, &safe, NULL, &dashed);
    return list;
}

/* Returns FALSE once any face of the run has passed the limit. */
static gboolean check_weight(const PnpPart *part, int piece, const PnpList *face)
{
    PnpContext *context = part->context;
    if (face->weight > PNP_MAX_OPERATIONS && !atomic_exchange(&context->exhausted, TRUE))
        pnp_error((PnpPlace){context->diags, part->span, pnp_part_get_subject(part, piece)}, "limit", NULL,
                  "a face has more than the limit of a million drawing operations");
    return !context->exhausted;
}

PnpList *pnp_part_draw(const PnpPart *part, int piece, PnpSide side)
{
    if (part->context->exhausted)
        return pnp_list_new();

    g_autoptr(PnpList) face = part->draw(part, piece, side);
    if (!check_weight(part, piece, face))
        return pnp_list_new();

    const PnpOptions *options = part->context->options;
    gboolean saves_ink = part->kind->is_cut_out && options->low_ink;
    PnpList *printed = saves_ink ? pnp_low_ink_copy_piece(face, part, side) : pnp_list_ref(face);
    pnp_preflight_face(part, piece, side, face, printed);

    return part->kind->is_cut_out && options->guides ? with_guides(part, side, printed) : printed;
}

int pnp_part_count_copies(const PnpPart *part)
{
    int copies = 0;
    for (int i = 0; i < part->piece_count; i++)
        copies += part->pieces[i].copies;
    return copies;
}

int pnp_part_count_cards(const PnpPart *part)
{
    return pnp_part_has_cards(part) ? pnp_part_count_copies(part) : 0;
}

gboolean pnp_part_has_backs(const PnpPart *part)
{
    for (int i = 0; i < part->piece_count; i++)
        if (part->pieces[i].has_back && part->pieces[i].copies > 0)
            return TRUE;
    return FALSE;
}

/* Numbers count from 1, so that a name which is missing reads as 0. */
static void index_pieces(const PnpPart *part)
{
    /* Backwards, so that the first of a name stays. */
    for (int i = part->piece_count; i > 0; i--)
        g_hash_table_insert(part->by_name, pnp_name_fold(part->pieces[i - 1].name), GINT_TO_POINTER(i));
}

int pnp_part_find_piece(const PnpPart *part, const char *name)
{
    if (g_hash_table_size(part->by_name) == 0)
        index_pieces(part);

    g_autofree char *wanted = pnp_name_fold(name);
    return GPOINTER_TO_INT(g_hash_table_lookup(part->by_name, wanted)) - 1;
}

void pnp_part_append_outline(const PnpPart *part, PnpSide side, double by, PnpPath *path)
{
    PnpRect box = pnp_rect_grow(pnp_rect_of_size(part->size), by);
    if (pnp_rect_is_none(box))
        return;

    if (part->outline_kind == PNP_OUTLINE_RECT) {
        pnp_path_rect(path, box, part->radius > 0 ? part->radius + by : 0);
    } else if (part->outline_kind == PNP_OUTLINE_ELLIPSE) {
        pnp_path_ellipse(path, box);
    } else if (by == 0) {
        pnp_path_append(path, &part->outline, pnp_part_mirror(part, side));
    } else {
        g_auto(PnpPath) moved = {0};
        pnp_path_offset(&part->outline, by, &moved);
        pnp_path_append(path, &moved, pnp_part_mirror(part, side));
    }
}

void pnp_part_report_unknown(const PnpPart *part, const char *name, PnpPlace place)
{
    g_autofree const char **names = g_new0(const char *, part->piece_count + 1);
    for (int i = 0; i < part->piece_count; i++)
        names[i] = part->pieces[i].name;

    g_autofree char *hint = pnp_suggest(name, names);
    pnp_error(place, "unknown-card", hint, "'%s' has no card '%s'", part->name, name);
}

const PnpSubject *pnp_part_get_subject(const PnpPart *part, int piece)
{
    return pnp_part_has_cards(part) ? &part->pieces[piece].subject : NULL;
}

PnpMatrix pnp_part_mirror(const PnpPart *part, PnpSide side)
{
    return side == PNP_BACK ? (PnpMatrix){-1, 0, 0, 1, part->size.width, 0} : PNP_IDENTITY;
}

void pnp_part_trace(const PnpPart *part, PnpMatrix matrix, PnpPath *cuts, PnpPath *folds)
{
    pnp_path_append(cuts, &part->outline, matrix);
    pnp_path_append(cuts, &part->slits, matrix);
    pnp_path_append(folds, &part->folds, matrix);
}

void pnp_part_add_cut_face(const PnpPart *part, PnpSide side, PnpList *face, PnpColor edge, double edge_width,
                           PnpList *list)
{
    g_auto(PnpPath) outline = {0};
    pnp_part_append_outline(part, side, 0, &outline);

    PnpGroup cut = pnp_group(face, PNP_IDENTITY);
    cut.clip = &outline;
    cut.checked = TRUE;
    pnp_list_add_group(list, &cut);
    pnp_list_stroke(list, &outline, edge, edge_width);
}
