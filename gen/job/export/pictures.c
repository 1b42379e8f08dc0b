/* A file for each face: a vendor's pictures of every copy, or `cards`. */
#include "base/words.h"
#include "job/export/exporters.h"
#include "job/export/face.h"
#include "write/pages/pages.h"

#include <math.h>

#define FEWEST_DIGITS 3

typedef struct {
    const PnpFit *fit;
    gboolean for_vendor;
    double bleed;
    int copies;
    GArray *pieces, *sides; /* of each face */
    GArray *repeats;        /* how many files show it */
    GPtrArray *paths;
} Faces;

/* Without bleed, a face is the cut piece: its paper, and nothing round that. */
static PnpPage draw_cut_piece(const PnpPart *part, int piece, PnpSide side)
{
    PnpPage page = {.size = part->size, .list = pnp_list_new()};
    g_autoptr(PnpList) face = pnp_part_draw(part, piece, side);
    g_autoptr(PnpList) printed = pnp_list_new();

    pnp_list_fill_rect(printed, pnp_rect_of_size(part->size), PNP_WHITE);
    pnp_list_place(printed, face, PNP_IDENTITY);
    pnp_part_add_cut_face(part, side, printed, PNP_NO_COLOR, 0, page.list);
    return page;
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
    page.origin = part->span;
    return page;
}

/* A vendor's files are numbered by copy, so that fronts and backs sort alike. */
static void add_face(const PnpExport *export, Faces *faces, int piece, PnpSide side, const char *name,
                     int number, const char *ending)
{
    const PnpEntry *entry = faces->fit->entry;
    int repeats = faces->for_vendor ? entry->part->pieces[piece].copies : 1;
    g_array_append_val(faces->pieces, piece);
    g_array_append_val(faces->sides, side);
    g_array_append_val(faces->repeats, repeats);

    const char *side_name = export->target->endings[side];
    if (!faces->for_vendor) {
        g_ptr_array_add(faces->paths, pnp_export_path(export, entry, "--%s%s.%s", name, side_name, ending));
        return;
    }

    int digits = MAX(FEWEST_DIGITS, (int)log10(faces->copies) + 1);
    for (int i = 0; i < repeats; i++)
        g_ptr_array_add(faces->paths, pnp_export_path(export, entry, "--%0*d-%s%s.%s", digits, number + i,
                                                      name, side_name, ending));
}

static void list_faces(const PnpExport *export, Faces *faces, const char *ending)
{
    const PnpPart *part = faces->fit->entry->part;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (int i = 0, number = 1; i < part->piece_count; i++) {
        const PnpPiece *piece = &part->pieces[i];
        if (piece->copies == 0)
            continue;

        g_autofree char *name =
            faces->for_vendor ? pnp_safe_file_name(piece->name) : pnp_unique_file_name(taken, piece->name);
        gboolean has_back = faces->for_vendor ? faces->fit->has_backs : piece->has_back;

        if (pnp_export_wants_side(export, PNP_FRONT))
            add_face(export, faces, i, PNP_FRONT, name, number, ending);
        if (pnp_export_wants_side(export, PNP_BACK) && has_back)
            add_face(export, faces, i, PNP_BACK, name, number, ending);
        number += piece->copies;
    }
}

static void retire_earlier(const PnpExport *export, const PnpEntry *entry, const char *ending)
{
    g_autofree char *front = g_regex_escape_string(export->target->endings[PNP_FRONT], -1);
    g_autofree char *back = g_regex_escape_string(export->target->endings[PNP_BACK], -1);
    g_autofree char *tails = g_strdup_printf("--.+(%s|%s)\\.%s", front, back, ending);
    pnp_export_retire(export, entry, tails);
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
                             .transparent = faces->bleed <= 0 && !pnp_path_is_rect(&part->outline)};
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
    double bleed = for_vendor || export->target->options.bleed > 0 ? part->bleed : 0;
    Faces faces = {fit, for_vendor, bleed, pnp_part_count_copies(part), pieces, sides, repeats, paths};

    PnpPagesOptions options = choose_options(export, &faces);
    list_faces(export, &faces, pnp_format_names[options.format]);
    options.repeats = (const int *)repeats->data;
    retire_earlier(export, fit->entry, pnp_format_names[options.format]);

    run->summary->pages += (int)paths->len;
    pnp_run_write(run, (PnpPages){(int)pieces->len, draw_face, &faces},
                  pnp_pages_writer_new(run->outputs, paths, &options));

    if (fit->product != NULL)
        pnp_run_advise(run, "%s: order the size %s, with %d piece%s%s.", part->name, fit->product->name,
                       faces.copies, pnp_plural(faces.copies),
                       fit->turned ? "; the pictures are turned to suit it" : "");
}

void pnp_export_pictures(const PnpExport *export)
{
    for (int i = 0; i < export->count; i++)
        export_part(export, &export->fits[i]);
}
