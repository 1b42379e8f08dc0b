/* A file for each face: a vendor's pictures of every copy, or `cards`. */
#include "base/words.h"
#include "job/earlier.h"
#include "job/export/exporters.h"
#include "job/export/face.h"
#include "write/pages/pages.h"

#include <math.h>

#define FEWEST_DIGITS 3
#define VENDOR_NUMBER "[0-9]{3,}-"

typedef struct {
    const PnpFit *fit;
    gboolean for_vendor;
    double bleed;
    int copies;             /* of the whole part, with those that this run leaves out */
    GArray *pieces, *sides; /* of each face that is written */
    GArray *repeats;        /* how many files show it */
    GPtrArray *paths;
    GHashTable *left_out; /* the names of the files that only a whole export would write */
    gboolean shows_holes_in_bleed;
} Faces;

/* Without bleed, a face is the cut piece: its paper, and nothing round that. */
static PnpPage draw_cut_piece(const PnpPart *part, int piece, PnpSide side)
{
    PnpPage page = {.size = part->size, .list = pnp_list_new()};
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    pnp_die_add_piece(pnp_part_get_die(part, piece), side, face, page.list);
    return page;
}

/* With bleed, the paper runs on round the piece, and only its holes are see-through. */
static void punch_page(const Faces *faces, const PnpDie *die, PnpSide side, PnpPage *page)
{
    PnpMatrix to_page = pnp_face_to_page(faces->fit, side, page);
    g_autoptr(PnpList) printed = pnp_list_new(), face = page->list;
    pnp_list_fill_rect(printed, pnp_rect_grow(pnp_rect_of_size(die->size), 2 * faces->bleed), PNP_WHITE);
    pnp_list_place(printed, face, pnp_matrix_invert(to_page));

    g_autoptr(PnpList) punched = pnp_die_punch(die, side, printed);
    page->list = pnp_list_new();
    pnp_list_place(page->list, punched, to_page);
}

static PnpPage draw_face(gconstpointer data, int index)
{
    const Faces *faces = data;
    int piece = g_array_index(faces->pieces, int, index);
    PnpSide side = g_array_index(faces->sides, PnpSide, index);
    const PnpPart *part = faces->fit->entry->part;

    PnpPage page = !faces->for_vendor && faces->bleed <= 0
                       ? draw_cut_piece(part, piece, side)
                       : pnp_face_page(faces->fit, piece, side, faces->bleed, 0);
    if (faces->shows_holes_in_bleed)
        punch_page(faces, pnp_part_get_die(part, piece), side, &page);
    page.origin = part->span;
    return page;
}

static void add_path(Faces *faces, gboolean written, char *path)
{
    if (written) {
        g_ptr_array_add(faces->paths, path);
        return;
    }

    g_hash_table_add(faces->left_out, g_path_get_basename(path));
    g_free(path);
}

/* A vendor's files are numbered by copy, so that fronts and backs sort alike. */
static void add_face(const PnpExport *export, Faces *faces, int index, PnpSide side, const char *name,
                     int number, const char *ending)
{
    const PnpEntry *entry = faces->fit->entry;
    const PnpPiece *piece = &entry->part->pieces[index];
    int repeats = faces->for_vendor ? piece->copies + piece->skipped : 1;

    gboolean written = piece->copies > 0 && pnp_export_wants_side(export, side);
    if (written) {
        g_array_append_val(faces->pieces, index);
        g_array_append_val(faces->sides, side);
        g_array_append_val(faces->repeats, repeats);
    }

    const char *side_name = export->target->endings[side];
    if (!faces->for_vendor) {
        add_path(faces, written, pnp_export_path(export, entry, "--%s%s.%s", name, side_name, ending));
        return;
    }

    int digits = MAX(FEWEST_DIGITS, (int)log10(faces->copies) + 1);
    for (int i = 0; i < repeats; i++)
        add_path(
            faces, written,
            pnp_export_path(export, entry, "--%0*d-%s%s.%s", digits, number + i, name, side_name, ending));
}

/* Where any card of a deck has a back, a vendor gets one for each. */
static gboolean vendor_gets_backs(const PnpFit *fit)
{
    const PnpPart *part = fit->entry->part;
    if (fit->product != NULL && fit->product->one_sided)
        return FALSE;

    for (int i = 0; i < part->piece_count; i++)
        if (part->pieces[i].has_back && part->pieces[i].copies + part->pieces[i].skipped > 0)
            return TRUE;
    return FALSE;
}

/* The cards that --only leaves out count too, so that each file has its name of a whole export. */
static void list_faces(const PnpExport *export, Faces *faces, const char *ending)
{
    const PnpPart *part = faces->fit->entry->part;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    gboolean all_backs = vendor_gets_backs(faces->fit);
    for (int i = 0; i < part->piece_count; i++)
        faces->copies += part->pieces[i].copies + part->pieces[i].skipped;

    for (int i = 0, number = 1; i < part->piece_count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        if (piece->copies + piece->skipped == 0)
            continue;

        g_autofree char *name =
            faces->for_vendor ? pnp_safe_file_name(piece->name) : pnp_unique_file_name(taken, piece->name);
        add_face(export, faces, i, PNP_FRONT, name, number, ending);
        if (faces->for_vendor ? all_backs : piece->has_back)
            add_face(export, faces, i, PNP_BACK, name, number, ending);
        number += piece->copies + piece->skipped;
    }
}

/* A picture of release 1.0 does not say what it is for, and a card's name may start with a number too. */
static gboolean may_be_for_vendor(const char *path, const char *name)
{
    return pnp_has_ending(name, ".png") && pnp_signature_read(path).purpose == PNP_PURPOSE_UNSTATED &&
           g_regex_match_simple("--" VENDOR_NUMBER, name, G_REGEX_RAW, 0);
}

static void supersede_earlier(const PnpExport *export, const Faces *faces, const char *ending)
{
    g_autofree char *front = g_regex_escape_string(export->target->endings[PNP_FRONT], -1);
    g_autofree char *back = g_regex_escape_string(export->target->endings[PNP_BACK], -1);
    g_autofree char *tails =
        g_strdup_printf("--%s.+(%s|%s)\\.%s", faces->for_vendor ? VENDOR_NUMBER : "", front, back, ending);

    g_autoptr(GPtrArray) earlier = pnp_export_list_earlier(export, faces->fit->entry, tails);
    for (guint i = 0; i < earlier->len; i++) {
        const char *path = earlier->pdata[i];
        g_autofree char *name = g_path_get_basename(path);
        if (g_hash_table_contains(faces->left_out, name))
            continue;

        if (may_be_for_vendor(path, name))
            pnp_earlier_doubt(export->run, path);
        else
            pnp_earlier_supersede(export->run, path);
    }
}

static PnpPagesOptions choose_options(const PnpExport *export, const Faces *faces)
{
    const PnpJob *job = export->run->job;
    if (faces->for_vendor)
        return (PnpPagesOptions){
            .format = PNP_FORMAT_PNG, .dpi = export->target->dpi, .max_dpi = job->max_dpi};

    const PnpPart *part = faces->fit->entry->part;
    return (PnpPagesOptions){.format = job->format >= 0 ? (PnpFormat)job->format : PNP_FORMAT_PNG,
                             .dpi = job->dpi,
                             .max_dpi = job->max_dpi,
                             .title = part->name,
                             .transparent =
                                 faces->shows_holes_in_bleed ||
                                 (faces->bleed <= 0 && pnp_part_has_die(part, pnp_die_leaves_gaps))};
}

static void export_part(const PnpExport *export, const PnpFit *fit)
{
    PnpRun *run = export->run;
    const PnpPart *part = fit->entry->part;
    gboolean for_vendor = export->target->writes == PNP_WRITES_PICTURES;

    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GArray) sides = g_array_new(FALSE, FALSE, sizeof(PnpSide));
    g_autoptr(GArray) repeats = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GHashTable) left_out = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    double bleed = for_vendor || export->target->options.bleed > 0 ? part->bleed : 0;
    Faces faces = {fit,      for_vendor,
                   bleed,    0,
                   pieces,   sides,
                   repeats,  paths,
                   left_out, !for_vendor && bleed > 0 && pnp_part_has_die(part, pnp_die_has_drawn_cuts)};

    PnpPagesOptions options = choose_options(export, &faces);
    list_faces(export, &faces, pnp_format_names[options.format]);
    options.repeats = (const int *)repeats->data;
    supersede_earlier(export, &faces, pnp_format_names[options.format]);

    run->summary->pages += (int)paths->len;
    pnp_run_write(run, (PnpPages){(int)pieces->len, draw_face, &faces},
                  pnp_pages_writer_new(run->outputs, paths, &options));

    int copies = pnp_part_count_copies(part);
    if (fit->product != NULL)
        pnp_run_advise(run, "%s: order the size %s, with %d piece%s%s.", part->name, fit->product->name,
                       copies, pnp_plural(copies), fit->turned ? "; the pictures are turned to suit it" : "");
}

void pnp_export_pictures(const PnpExport *export)
{
    for (int i = 0; i < export->count; i++)
        export_part(export, &export->fits[i]);
}
