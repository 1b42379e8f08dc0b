/* What every kind of part does alike. */
#include "part/part.h"

#include "base/limits.h"
#include "base/words.h"
#include "part/low_ink.h"
#include "part/preflight.h"

#include <stdatomic.h>

const char *const pnp_part_kind_names[] = {"deck", "board", "diagram", "box", "rulebook", NULL};
const PnpSpan pnp_guide_origin = {0};

PnpPart *pnp_part_new(gsize struct_size, PnpPartKind kind, PnpContext *context)
{
    PnpPart *part = g_malloc0(struct_size);
    part->kind = kind;
    part->context = context;
    part->preflight = pnp_preflight_new(&part->arena);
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
    g_hash_table_unref(part->by_name);
    pnp_arena_clear(&part->arena);
    g_free(part);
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
    g_auto(PnpPath) safe = {0};
    pnp_part_append_outline(part, side, 0, &trim);
    pnp_part_append_outline(part, side, -part->safe, &safe);
    pnp_list_stroke(list, &trim, pnp_color_hex(0xe6007e), 0.7);
    pnp_list_add_path(
        list, &safe, NULL,
        &(PnpStroke){.color = pnp_color_hex(0x00a651), .width = 0.5, .dash_count = 2, .dashes = {3, 2}});
    return list;
}

PnpList *pnp_part_draw(const PnpPart *part, int piece, PnpSide side)
{
    PnpContext *context = part->context;
    if (context->exhausted)
        return pnp_list_new();
    PnpList *face = part->draw(part, piece, side);
    if (face->weight > PNP_MAX_OPERATIONS && !atomic_exchange(&context->exhausted, TRUE))
        pnp_error((PnpPlace){context->diags, part->span, pnp_part_get_subject(part, piece)}, "limit", NULL,
                  "a face has more than the limit of a million drawing operations");
    if (context->exhausted) {
        pnp_list_unref(face);
        return pnp_list_new();
    }
    if (part->kind == PNP_PART_RULEBOOK || part->kind == PNP_PART_DIAGRAM)
        return face;
    pnp_preflight_face(part, piece, side, face);
    if (context->low_ink) {
        g_autoptr(PnpList) full = face;
        face = pnp_low_ink_copy(full, part->size);
    }
    return context->guides ? with_guides(part, side, face) : face;
}

int pnp_part_count_copies(const PnpPart *part)
{
    int copies = 0;
    for (int i = 0; i < part->piece_count; i++)
        copies += part->pieces[i].copies;
    return copies;
}

gboolean pnp_part_has_backs(const PnpPart *part)
{
    for (int i = 0; i < part->piece_count; i++)
        if (part->pieces[i].has_back && part->pieces[i].copies > 0)
            return TRUE;
    return FALSE;
}

int pnp_part_find_piece(const PnpPart *part, const char *name)
{
    /* Backwards, so that the first of a name stays. */
    for (int i = g_hash_table_size(part->by_name) == 0 ? part->piece_count : 0; i > 0; i--)
        g_hash_table_insert(part->by_name, pnp_name_fold(part->pieces[i - 1].name), GINT_TO_POINTER(i));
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
    } else {
        g_auto(PnpPath) moved = {0};
        if (by != 0)
            pnp_path_offset(&part->outline, by, &moved);
        pnp_path_append(path, by != 0 ? &moved : &part->outline, pnp_part_mirror(part, side));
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
    return part->kind == PNP_PART_DECK ? &part->pieces[piece].subject : NULL;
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
    pnp_list_place_within(list, face, PNP_IDENTITY, &outline);
    pnp_list_stroke(list, &outline, edge, edge_width);
}
