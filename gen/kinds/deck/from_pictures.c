/* Writes the definition that a folder of finished card pictures gets. What it tells a print record of a
 * picture with the deck's own bleed must never change. */
#include "base/length.h"
#include "base/parallel.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "kinds/deck/deck.h"
#include "kinds/deck/folder.h"

/* What is made where bleed is printed, for pictures that bring less than the least. */
#define MADE_BLEED (3 * PNP_MM)
#define LEAST_PRESS_BLEED (2.9 * PNP_MM)

typedef struct {
    GString *yaml;
    PnpFolderCard card;
    gboolean all_fit;     /* otherwise pictures are shown whole, rather than cropped in silence */
    gboolean is_for_home; /* elsewhere the bleed is not the deck's own */
} Writer;

static void write_cell(GString *yaml, const char *key, const char *text)
{
    g_autofree char *quoted = pnp_yaml_quote(text);
    g_string_append_printf(yaml, "%s%s", key, quoted);
}

/* Says which of a side's elements shows the picture. */
static void write_face(const Writer *writer, const char *side, const PnpFolderFace *face)
{
    PnpFolderFit fit = face != NULL ? face->fit : (PnpFolderFit){0};
    PnpFolderCard card = writer->card;
    gboolean has_own_size = !writer->is_for_home || fit.rim.x != card.bleed || fit.rim.y != card.bleed;

    /* A mirror would show what lies inside a narrow border, but only it keeps a picture's own inks. */
    g_string_append_printf(writer->yaml, ", %s-extend: %s", side, fit.names_inks ? "mirror" : "edge");
    g_string_append_printf(writer->yaml, ", %s-lies: %s%s, %s-width: %s, %s-height: %s, %s", side,
                           has_own_size ? "own-" : "", fit.turned ? "turned" : "upright", side,
                           pnp_mm(card.size.width + 2 * fit.rim.x).text, side,
                           pnp_mm(card.size.height + 2 * fit.rim.y).text, side);
    write_cell(writer->yaml, ": ", face != NULL ? face->file : "");
}

static void write_cards(const Writer *writer, const GPtrArray *fronts)
{
    g_string_append(writer->yaml, "cards:\n");
    for (guint i = 0; i < fronts->len; i++) {
        const PnpFolderFace *front = fronts->pdata[i];
        write_cell(writer->yaml, "  - {name: ", front->name);
        g_string_append_printf(writer->yaml, ", count: %d", front->copies);
        write_face(writer, "front", front);
        write_face(writer, "back", front->back);
        g_string_append(writer->yaml, "}\n");
    }
}

static void write_element(const Writer *writer, const char *side, const char *lies, const char *keys)
{
    g_string_append_printf(writer->yaml, "  - {image: \"{{%s}}\", if: {%s-lies: %s}, fit: %s, %s", side, side,
                           lies, writer->all_fit ? "cover" : "contain", keys);
    if (writer->card.bleed == 0 || g_str_has_prefix(lies, "own-"))
        g_string_append_printf(writer->yaml, ", extend: \"{{%s-extend}}\"", side);
    g_string_append(writer->yaml, "}\n");
}

static void write_side(const Writer *writer, const char *side)
{
    /* Opposite turns, so that a card which lies on its side has both faces upright. */
    g_autofree char *turned =
        g_strdup_printf("rotate: %d, width: \"{{%s-height}}\", height: \"{{%s-width}}\"",
                        g_str_equal(side, "front") ? 90 : -90, side, side);
    g_autofree char *upright =
        g_strdup_printf("width: \"{{%s-width}}\", height: \"{{%s-height}}\"", side, side);

    g_string_append_printf(writer->yaml, "%s:\n", side);
    write_element(writer, side, "upright", writer->card.bleed > 0 ? "box: bleed" : "box: trim");
    write_element(writer, side, "turned", turned);
    write_element(writer, side, "own-upright", upright);
    write_element(writer, side, "own-turned", turned);
}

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

static char *write_deck(const PnpFolder *folder, gboolean is_for_home, double *spare_bleed)
{
    PnpFolderCard card = pnp_folder_measure(folder);
    pnp_folder_report_others(folder);

    Tally tally = {0};
    tally_faces(folder->fronts, &tally);
    tally_faces(folder->backs, &tally);
    note_guess(folder, card, tally);

    /* At home, `box: bleed` would scale a picture with the bleed. */
    gboolean lacks_bleed = is_for_home ? card.bleed == 0 : card.bleed < LEAST_PRESS_BLEED;
    *spare_bleed = lacks_bleed ? MADE_BLEED : 0;

    Writer writer = {g_string_new("pnpgen: 1\nkind: deck\n"), card, tally.misfits == 0, is_for_home};
    g_string_append_printf(writer.yaml, "size: [%s, %s]\nbleed: %spt\n", pnp_mm(card.size.width).text,
                           pnp_mm(card.size.height).text, pnp_number_text(card.bleed, 2).text);
    write_cards(&writer, folder->fronts);
    write_side(&writer, "front");
    write_side(&writer, "back");
    return g_string_free(writer.yaml, FALSE);
}

char *pnp_picture_deck_write(const PnpLoad *load, const char *folder, double *spare_bleed, PnpPlace place)
{
    g_autoptr(GPtrArray) faces = g_ptr_array_new_with_free_func(pnp_folder_face_free);
    g_autoptr(GPtrArray) fronts = g_ptr_array_new();
    g_autoptr(GPtrArray) backs = g_ptr_array_new();
    g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
    place.span = (PnpSpan){pnp_loader_track(load->context->loader, folder), 0, 0};
    PnpFolder found = {load->context, folder, place, faces, fronts, backs, others, load->inputs};

    pnp_folder_find_faces(&found);
    pnp_folder_pair_sides(&found);
    if (fronts->len == 0) {
        pnp_folder_report_others(&found);
        pnp_error(place, "no-cards",
                  "a folder needs a kit.yaml, deck.yaml or board.yaml, or " PNP_PICTURE_FORMATS " pictures",
                  "there are no cards: the folder holds no definition and no card fronts");
        return NULL;
    }

    preload_faces(&found);
    gboolean is_for_home = load->destination == &pnp_home_printer;
    char *yaml = write_deck(&found, is_for_home, spare_bleed);
    if (load->destination->bleed >= 0) /* the user's or the vendor's choice stands */
        *spare_bleed = 0;
    return yaml;
}
