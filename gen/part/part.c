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
    pnp_die_clear(&part->die);
    pnp_die_store_free(part->dies);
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

    if (part->die.outline.verb_count == 0)
        pnp_die_set_rect(&part->die, part->size, 0);
}

static PnpList *with_guides(const PnpPart *part, const PnpDie *die, PnpSide side, PnpList *face)
{
    PnpList *list = pnp_list_new();
    pnp_list_place(list, face, PNP_IDENTITY);
    pnp_list_unref(face);

    g_auto(PnpPath) trim = {0};
    pnp_die_append_outline(die, side, 0, &trim);
    pnp_path_append(&trim, &die->drawn.cuts, pnp_die_mirror(die, side));
    pnp_list_stroke(list, &trim, pnp_color_hex(TRIM_GUIDE_COLOR), 0.7);

    g_auto(PnpPath) folds = {0};
    PnpStroke bent = {
        .color = pnp_color_hex(TRIM_GUIDE_COLOR), .width = 0.7, .dash_count = 2, .dashes = {6, 4}};
    pnp_path_append(&folds, &die->drawn.folds, pnp_die_mirror(die, side));
    pnp_list_add_path(list, &folds, NULL, &bent);

    g_auto(PnpPath) safe = {0};
    PnpStroke dashed = {
        .color = pnp_color_hex(SAFE_GUIDE_COLOR), .width = 0.5, .dash_count = 2, .dashes = {3, 2}};
    pnp_die_append_outline(die, side, -part->safe, &safe);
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
    const PnpDie *die = pnp_part_get_die(part, piece);
    gboolean saves_ink = part->kind->is_cut_out && options->low_ink;
    PnpList *printed = saves_ink ? pnp_low_ink_copy_piece(face, die, side) : pnp_list_ref(face);
    pnp_preflight_face(part, piece, side, face, printed);

    return part->kind->is_cut_out && options->guides ? with_guides(part, die, side, printed) : printed;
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
    g_autofree char *id = part->id != NULL ? pnp_name_fold(part->id) : NULL;
    return g_strcmp0(id, wanted) == 0 ? 0 : GPOINTER_TO_INT(g_hash_table_lookup(part->by_name, wanted)) - 1;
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

void pnp_part_set_die(PnpPart *part, int piece, const PnpDie *blank, const PnpList *lines)
{
    if (part->dies == NULL)
        part->dies = pnp_die_store_new();

    PnpDiags *diags = part->pieces[piece].copies > 0 ? part->context->diags : NULL;
    part->pieces[piece].die = pnp_die_store_get(
        part->dies, blank, lines, (PnpPlace){diags, part->span, pnp_part_get_subject(part, piece)});
}

gboolean pnp_part_has_die(const PnpPart *part, gboolean (*holds)(const PnpDie *die))
{
    for (int i = 0; i < part->piece_count; i++)
        if (part->pieces[i].copies > 0 && holds(pnp_part_get_die(part, i)))
            return TRUE;
    return FALSE;
}

gboolean pnp_part_outlines_differ(const PnpPart *part)
{
    for (int i = 0; i < part->piece_count; i++)
        if (part->pieces[i].die != NULL && !pnp_path_equal(&part->pieces[i].die->outline, &part->die.outline))
            return TRUE;
    return FALSE;
}

gboolean pnp_part_has_one_die(const PnpPart *part)
{
    const PnpDie *first = NULL;
    for (int i = 0; i < part->piece_count; i++) {
        if (part->pieces[i].copies == 0)
            continue;
        if (first != NULL && !pnp_die_equal(first, pnp_part_get_die(part, i)))
            return FALSE;
        first = pnp_part_get_die(part, i);
    }
    return TRUE;
}
