/* Tabletop Simulator: the pictures of single pieces, a rulebook's PDF, thumbnails, and the addresses of all.
 */
#include "job/earlier.h"
#include "job/export/tts.h"
#include "platform/paths.h"
#include "write/pages/pages.h"

#include <math.h>
#include <string.h>

#define MOST_PIXELS 4096
#define VERSION_DIGITS 10
/* The game traces a token's edge in its picture, and needs clear pixels all round. */
#define TOKEN_MARGIN 1.04

/* The game takes a path as it is, and does not decode it. Only what would end it early is escaped. */
static char *find_place(const PnpExport *export, const char *given)
{
    const char *prefix = export->target->options.url_prefix;
    g_autofree char *path = g_canonicalize_filename(given, NULL);
    if (prefix == NULL) {
        g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
        gboolean is_plain = strpbrk(path, "%#?") == NULL && g_utf8_validate(path, -1, NULL);
        return is_plain ? g_uri_unescape_string(uri, NULL) : g_steal_pointer(&uri);
    }

    g_autofree char *folder = g_canonicalize_filename(export->folder, NULL);
    g_autofree char *inner = pnp_path_within_slashed(folder, path);
    g_autofree char *name = g_uri_escape_string(inner, "/", FALSE);
    g_autofree char *start = g_utf8_make_valid(prefix, -1);
    return g_strconcat(start, g_str_has_suffix(start, "/") ? "" : "/", name, NULL);
}

/* The game keeps what it has loaded from an address for good, so that changes with the file's bytes. */
static char *find_url(const PnpExport *export, guint output)
{
    PnpOutputs *outputs = export->run->outputs;
    g_autoptr(GMappedFile) file = pnp_bytes_map(pnp_outputs_get_aside(outputs, output));
    PnpBytes bytes = pnp_bytes_of_file(file);
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)bytes.data, bytes.length);
    g_autofree char *place = find_place(export, pnp_outputs_get_paths(outputs)->pdata[output]);
    return g_strdup_printf("%s%cv=%.*s", place, strchr(place, '?') != NULL ? '&' : '?', VERSION_DIGITS, sum);
}

gboolean pnp_tts_write_pictures(const PnpExport *export, PnpPages pages, GPtrArray *paths,
                                gboolean transparent, GPtrArray *urls)
{
    PnpRun *run = export->run;
    guint first = pnp_outputs_get_paths(run->outputs)->len;
    PnpPagesOptions options = {.format = PNP_FORMAT_PNG, .dpi = 72, .transparent = transparent};
    run->summary->pages += (int)paths->len;
    if (!pnp_run_write(run, pages, pnp_pages_writer_new(run->outputs, paths, &options)))
        return FALSE;

    for (guint i = first; urls != NULL && i < pnp_outputs_get_paths(run->outputs)->len; i++)
        g_ptr_array_add(urls, find_url(export, i));
    return TRUE;
}

static PnpTtsForm find_form(const PnpPart *part)
{
    PnpSize size = part->size;
    double longer = fmax(size.width, size.height);
    if (part->stands)
        return (PnpTtsForm){PNP_TTS_FIGURINE, .canvas = size};

    /* A fold does not show, and leaves a tile a tile. */
    gboolean is_whole = !pnp_part_has_die(part, pnp_die_has_drawn_cuts);
    gboolean is_regular = fabs(fmin(size.width, size.height) / longer - sqrt(3) / 2) < 0.01;
    gboolean is_pointy = part->die.kind == PNP_OUTLINE_POINTY_HEX && size.height > size.width;
    gboolean is_flat = part->die.kind == PNP_OUTLINE_FLAT_HEX && size.width > size.height;

    if (is_whole && pnp_die_is_straight(&part->die))
        return (PnpTtsForm){PNP_TTS_TILE, part->die.radius > 0 ? PNP_TILE_ROUNDED : PNP_TILE_BOX, size,
                            FALSE};
    if (is_whole && part->die.kind == PNP_OUTLINE_ELLIPSE)
        return (PnpTtsForm){PNP_TTS_TILE, PNP_TILE_CIRCLE, size, FALSE};
    if (is_whole && is_regular && (is_pointy || is_flat))
        return (PnpTtsForm){PNP_TTS_TILE, PNP_TILE_HEXAGON, {longer, longer}, is_pointy};
    return (PnpTtsForm){PNP_TTS_TOKEN, .canvas = {TOKEN_MARGIN * longer, TOKEN_MARGIN * longer}};
}

gboolean pnp_tts_write_faces(const PnpExport *export, PnpTtsPart *self)
{
    const PnpPart *part = self->entry->part;
    g_autoptr(GArray) listed = pnp_play_list_faces(part, FALSE);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free), urls = g_ptr_array_new();
    for (guint i = 0; i < listed->len; i++) {
        PnpPlayFace face = g_array_index(listed, PnpPlayFace, i);
        g_ptr_array_add(paths, pnp_export_path(export, self->entry, "--piece-%02d%s.png", face.piece + 1,
                                               face.side == PNP_BACK ? "-back" : ""));
    }

    PnpTtsForm form = self->form = find_form(part);
    double zoom = fmin(export->run->job->dpi / 72, MOST_PIXELS / fmax(form.canvas.width, form.canvas.height));
    PnpPlayFaces faces = {part, listed, form.canvas, zoom, form.object != PNP_TTS_TILE, form.is_turned};
    gboolean sound =
        pnp_tts_write_pictures(export, pnp_play_faces_get_pages(&faces), paths, faces.is_cut, urls);
    self->face_urls = pnp_play_faces_index(&faces, urls);
    return sound;
}

static PnpPage draw_page(gconstpointer data, int index)
{
    const PnpPart *book = data;
    return (PnpPage){.size = book->size,
                     .list = pnp_part_draw(book, index, PNP_FRONT),
                     .bookmark = book->pieces[index].bookmark,
                     .origin = book->span};
}

gboolean pnp_tts_write_pages(const PnpExport *export, PnpTtsPart *part)
{
    PnpRun *run = export->run;
    const PnpPart *book = part->entry->part;
    g_autofree char *path = pnp_export_path(export, part->entry, "--pages.pdf");
    PnpPdfOptions options = {.title = book->name,
                             .language = pnp_wording_get_code(book->wording),
                             .max_dpi = run->job->dpi,
                             .threads = run->job->options.threads,
                             .most_bytes = run->job->most_pdf_bytes};

    /* A plain PDF does not say what it is for. */
    pnp_outputs_sign(run->outputs, path, (PnpSignature){.purpose = PNP_PURPOSE_SHEETS});
    run->summary->pages += book->piece_count;
    if (!pnp_run_write(run, (PnpPages){book->piece_count, draw_page, book},
                       run->job->dry ? NULL : pnp_pdf_writer_new(run->outputs, path, &options)))
        return FALSE;

    if (!run->job->dry)
        part->pages_url = find_url(export, pnp_outputs_get_paths(run->outputs)->len - 1);
    return TRUE;
}

void pnp_tts_write_thumbnail(const PnpExport *export, const char *path, const PnpFit *fits, int count)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    char *picture = g_strdup_printf("%.*s.png", (int)(strlen(path) - strlen(".json")), path);
    g_ptr_array_add(paths, picture);

    /* Its name is a likely one for a piece of art, or for a page of a build. */
    if (g_file_test(picture, G_FILE_TEST_EXISTS) &&
        pnp_signature_read(picture).purpose != PNP_PURPOSE_TABLE) {
        pnp_note(pnp_run_place(export->run), "earlier-files", "give the export a folder of its own",
                 "'%s' is no thumbnail, and stays; its save gets none", picture);
        return;
    }
    pnp_tts_write_pictures(export, pnp_thumbnail_get_pages(&(PnpThumbnail){fits, count}), paths, FALSE, NULL);
}
