/* Writes the definition that a folder of finished card pictures gets. What it tells a print record of a
 * picture with the deck's own bleed must never change. */
#include "base/length.h"
#include "data/yaml/quote.h"
#include "kinds/deck/deck.h"
#include "kinds/deck/folder.h"

typedef struct {
    GString *yaml;
    const PnpFolder *folder;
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
    PnpFolderCard card = writer->folder->card;
    gboolean has_own_size = !writer->is_for_home || fit.rim.x != card.bleed || fit.rim.y != card.bleed;

    PnpSize size = pnp_folder_get_picture_size(writer->folder, fit);
    g_string_append_printf(writer->yaml, ", %s-extend: %s", side, pnp_folder_choose_extend(fit));
    g_string_append_printf(writer->yaml, ", %s-lies: %s%s, %s-width: %s, %s-height: %s, %s", side,
                           has_own_size ? "own-" : "", fit.turned ? "turned" : "upright", side,
                           pnp_mm(size.width).text, side, pnp_mm(size.height).text, side);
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
                           lies, writer->folder->all_fit ? "cover" : "contain", keys);
    if (writer->folder->card.bleed == 0 || g_str_has_prefix(lies, "own-"))
        g_string_append_printf(writer->yaml, ", extend: \"{{%s-extend}}\"", side);
    g_string_append(writer->yaml, "}\n");
}

static void write_side(const Writer *writer, const char *side, PnpSide which)
{
    g_autofree char *turned =
        g_strdup_printf("rotate: %d, width: \"{{%s-height}}\", height: \"{{%s-width}}\"",
                        pnp_folder_get_turn(which), side, side);
    g_autofree char *upright =
        g_strdup_printf("width: \"{{%s-width}}\", height: \"{{%s-height}}\"", side, side);

    g_string_append_printf(writer->yaml, "%s:\n", side);
    write_element(writer, side, "upright", writer->folder->card.bleed > 0 ? "box: bleed" : "box: trim");
    write_element(writer, side, "turned", turned);
    write_element(writer, side, "own-upright", upright);
    write_element(writer, side, "own-turned", turned);
}

char *pnp_picture_deck_write(const PnpLoad *load, const char *path, PnpPlace place)
{
    g_auto(PnpFolder) folder = {0};
    if (!pnp_folder_read(&folder, load, path, place))
        return NULL;

    PnpFolderCard card = folder.card;
    Writer writer = {g_string_new("pnpgen: 1\nkind: deck\n"), &folder,
                     load->destination == &pnp_home_printer};
    g_string_append_printf(writer.yaml, "size: [%s, %s]\nbleed: %spt\n", pnp_mm(card.size.width).text,
                           pnp_mm(card.size.height).text, pnp_number_text(card.bleed, 2).text);

    /* At home, `box: bleed` would scale a picture with the bleed. */
    if (writer.is_for_home ? card.bleed == 0 : card.bleed < PNP_LEAST_PRESS_BLEED)
        g_string_append_printf(writer.yaml, "spare-bleed: %s\n", pnp_mm(PNP_MADE_BLEED).text);

    write_cards(&writer, folder.fronts);
    write_side(&writer, "front", PNP_FRONT);
    write_side(&writer, "back", PNP_BACK);
    return g_string_free(writer.yaml, FALSE);
}
