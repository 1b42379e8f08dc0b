/* Takes a folder of finished card pictures through its steps, and says what it took. */
#include "kinds/deck/folder.h"

#include "base/length.h"
#include "base/parallel.h"
#include "base/words.h"

static gpointer preload_face(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const PnpFolder *folder = data;
    pnp_folder_load_art(folder, ((const PnpFolderFace *)folder->faces->pdata[index])->file);
    return NULL;
}

/* Loading reads a picture through, which is worth all threads. */
static void preload_faces(PnpFolder *folder)
{
    PnpWork work = {.count = (int)folder->faces->len,
                    .threads = folder->context->options->threads,
                    .make = preload_face,
                    .data = folder};
    pnp_work_run(&work, NULL);
}

typedef struct {
    int faces, with_bleed, misfits;
} Tally;

static void tally_faces(const GPtrArray *faces, Tally *tally)
{
    for (guint i = 0; i < faces->len; i++) {
        const PnpFolderFace *face = faces->pdata[i];
        tally->faces++;
        tally->with_bleed += face->fit.rim.x > 0;
        tally->misfits += face->fit.misfits;
    }
}

static void note_guess(const PnpFolder *folder, PnpFolderCard card, Tally tally)
{
    const char *hint = "--size sets another size; back.png is a shared back, and NAME-back.png one card's";
    if (card.is_stated)
        hint =
            "that is the size that the pictures state; if it includes bleed, give the cut size with --size";

    const char *bleed = tally.with_bleed > 0 ? "some with" : "without";
    if (tally.with_bleed == tally.faces)
        bleed = "with";

    pnp_note(folder->place, "guessed-size", hint,
             "took %u front%s and %u back%s as cards of %s x %s mm, %s bleed", folder->fronts->len,
             pnp_plural((int)folder->fronts->len), folder->backs->len, pnp_plural((int)folder->backs->len),
             pnp_mm(card.size.width).text, pnp_mm(card.size.height).text, bleed);
}

static void measure(PnpFolder *folder)
{
    folder->card = pnp_folder_measure(folder);
    pnp_folder_report_others(folder);

    Tally tally = {0};
    tally_faces(folder->fronts, &tally);
    tally_faces(folder->backs, &tally);
    note_guess(folder, folder->card, tally);
    folder->all_fit = tally.misfits == 0;
}

gboolean pnp_folder_read(PnpFolder *folder, const PnpLoad *load, const char *path, PnpPlace place)
{
    place.span = (PnpSpan){pnp_loader_track(load->context->loader, path), 0, 0};
    *folder = (PnpFolder){load->context,
                          path,
                          place,
                          .faces = g_ptr_array_new_with_free_func(pnp_folder_face_free),
                          .fronts = g_ptr_array_new(),
                          .backs = g_ptr_array_new(),
                          .others = g_ptr_array_new_with_free_func(g_free),
                          .inputs = load->inputs};

    pnp_folder_find_faces(folder);
    pnp_folder_pair_sides(folder);
    if (folder->fronts->len == 0) {
        pnp_folder_report_others(folder);
        pnp_error(place, "no-cards",
                  "a folder needs a kit.yaml, deck.yaml or board.yaml, or " PNP_PICTURE_FORMATS " pictures",
                  "there are no cards: the folder holds no definition and no card fronts");
        return FALSE;
    }

    preload_faces(folder);
    measure(folder);
    return TRUE;
}

void pnp_folder_clear(PnpFolder *folder)
{
    g_ptr_array_unref(folder->fronts);
    g_ptr_array_unref(folder->backs);
    g_ptr_array_unref(folder->others);
    g_ptr_array_unref(folder->faces);
}

PnpSize pnp_folder_get_picture_size(const PnpFolder *folder, PnpFolderFit fit)
{
    return (PnpSize){folder->card.size.width + 2 * fit.rim.x, folder->card.size.height + 2 * fit.rim.y};
}

/* Opposite turns, so that a card which lies on its side has both faces upright. */
int pnp_folder_get_turn(PnpSide side)
{
    return side == PNP_FRONT ? 90 : -90;
}

/* A mirror would show what lies inside a narrow border, but only it keeps a picture's own inks. */
const char *pnp_folder_choose_extend(PnpFolderFit fit)
{
    return fit.names_inks ? "mirror" : "edge";
}
