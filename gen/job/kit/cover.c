/* Draws a kit's first page: its title, a picture in the room that is left, who plays, and what there is. */
#include "job/kit/cover.h"

#include "base/words.h"
#include "element/elements.h"
#include "job/kit/bands.h"
#include "job/kit/contents.h"
#include "job/kit/picture.h"
#include "job/kit/prose.h"
#include "kinds/rulebook/markdown/address.h"
#include "part/low_ink.h"
#include "part/preflight.h"

#include <string.h>

#define HEADER_SAFE (6 * PNP_MM)
#define MOST_ENLARGEMENT 1.5 /* of a part that is the picture */
#define PICTURE_PADDING 0.06 /* of its shorter side */
#define MOST_FACTS 3
#define LONGEST_FACT 0.62 /* of the room that is left, where another needs some */

/* Of the area's height. */
#define LOWEST_PICTURE 0.17
#define USUAL_PICTURE 0.33 /* where the page runs over anyway */
#define TALLEST_PICTURE 0.56

/* In ems. */
#define TITLE_SIZE 3.6
#define SPACE 1.1
#define MOST_SPREAD 2.0
#define SIGN 2.0

/* Returns its height, or 0 where the kit has none. */
static double draw_header(PnpKitLook *look, PnpList *page)
{
    static const char *const names[] = {"$title", "$subtitle"};
    const PnpKit *kit = look->kit;
    const char *values[] = {look->definition->name, kit->players != NULL ? kit->players : ""};
    PnpPairs pairs = pnp_pairs(look->definition->reader.scope, G_N_ELEMENTS(names), names, values);
    PnpSize size = {look->page.width, kit->header_height > 0 ? kit->header_height : look->page.height / 5};
    PnpCanvas canvas = {
        .size = size, .bleed = PNP_KIT_HEADER_BLEED, .safe = HEADER_SAFE, .scope = &pairs.scope};

    const PnpElements *elements = pnp_elements_prepare(look->definition, kit->header, &canvas);
    if (elements == NULL)
        return 0;
    g_autoptr(PnpList) drawing = pnp_list_new();
    pnp_elements_draw(elements, &canvas, drawing);

    /* It has no bleed below it, where the page goes on. */
    PnpRect window = pnp_rect_grow(pnp_rect_of_size(size), canvas.bleed);
    window.height -= canvas.bleed;
    pnp_preflight_window(drawing, window, "the edge of the header or cover",
                         (PnpPlace){.diags = look->place.diags});

    g_autoptr(PnpList) printed = look->low_ink ? pnp_low_ink_copy(drawing, size) : pnp_list_ref(drawing);
    pnp_list_add_clipped(page, printed, PNP_IDENTITY, window);
    return size.height;
}

static void add_title(PnpKitLook *look, GArray *bands)
{
    PnpTextStyle style = pnp_kit_heading_style(look, TITLE_SIZE);
    style.align = PNP_ALIGN_CENTER;
    PnpKitBand band = {.list = pnp_list_new()};
    band.height =
        pnp_kit_write(look, band.list, look->definition->name, &style, (PnpRect){.width = look->area.width})
            .height;
    pnp_kit_bands_add(bands, band);
}

typedef struct {
    const char *sign, *text;
} Fact;

/* In one centred line, in which a long one wraps. */
static void add_facts(PnpKitLook *look, const Fact *facts, int count, GArray *bands)
{
    double em = look->book.size, lead = (SIGN + 0.5) * em, gap = 2.2 * em;
    PnpTextStyle style = pnp_kit_style(look, 1.1);
    style.markup = PNP_MARKUP_NONE;
    style.weight = PNP_BOOK_BOLD;

    PnpSize sizes[MOST_FACTS];
    double left = look->area.width + gap, height = SIGN * em;
    for (int i = count - 1; i >= 0; i--) {
        PnpRect room = {.width = MAX(left * (i > 0 ? LONGEST_FACT : 1) - lead - gap, 3 * em)};
        sizes[i] = pnp_kit_write(look, NULL, facts[i].text, &style, room);
        left -= lead + sizes[i].width + gap;
        height = MAX(height, sizes[i].height);
    }

    PnpKitBand band = {pnp_list_new(), height, .space = SPACE * em};
    double x = MAX(left / 2, 0);
    for (int i = 0; i < count; i++) {
        pnp_kit_draw_art(look, band.list, facts[i].sign, (PnpRect){x, 0, SIGN * em, height});
        pnp_kit_write(look, band.list, facts[i].text, &style,
                      (PnpRect){x + lead, (height - sizes[i].height) / 2, sizes[i].width + 0.1, 0});
        x += lead + sizes[i].width + gap;
    }
    pnp_kit_bands_add(bands, band);
}

/* Whether @node or anything in it has the placeholder for the players. */
static gboolean names_subtitle(const PnpNode *node)
{
    if (node == NULL)
        return FALSE;
    if (node->kind == PNP_SCALAR)
        return node->text != NULL && strstr(node->text, "$subtitle") != NULL;

    for (int i = 0; i < node->count; i++)
        if (names_subtitle(node->items[i]))
            return TRUE;
    return FALSE;
}

static const char *say_sheets(PnpKitLook *look, int sheets, int optional)
{
    g_autofree char *all = g_strdup_printf("%d", sheets), *needed = g_strdup_printf("%d", sheets - optional);
    if (optional == 0)
        return pnp_kit_say(look, "guide.sheets", "count", all);
    return pnp_kit_say(look, "guide.sheets-optional", "count", needed, "all", all);
}

static void add_kit_facts(PnpKitLook *look, const char *sheets, GArray *bands)
{
    const PnpKit *kit = look->kit;
    Fact facts[MOST_FACTS];
    int count = 0;
    if (pnp_has_text(kit->players) && !names_subtitle(kit->header))
        facts[count++] = (Fact){"sign-players", kit->players};
    if (pnp_has_text(kit->time))
        facts[count++] = (Fact){"sign-time", kit->time};

    facts[count++] = (Fact){"sign-pages", sheets};
    add_facts(look, facts, count, bands);
}

static PnpKitBand draw_own_picture(PnpKitLook *look, double height)
{
    PnpSketch drawing = pnp_kit_draw_own_picture(look, NULL);
    g_autoptr(PnpList) picture = drawing.list;
    g_auto(PnpAddress) address = pnp_address_find(look->place.span.source->path, look->kit->picture);

    double scale = MIN(look->area.width / drawing.size.width, height / drawing.size.height);
    if (!pnp_address_is_picture(&address))
        scale = MIN(scale, MOST_ENLARGEMENT);

    PnpKitBand band = {.list = pnp_list_new(), .height = scale * drawing.size.height};
    double x = (look->area.width - scale * drawing.size.width) / 2;
    pnp_list_place(band.list, picture, (PnpMatrix){scale, 0, 0, scale, x, 0});
    return band;
}

/* It is only as high as it needs to be. */
static PnpKitBand draw_picture(PnpKitLook *look, const PnpKitIndex *index, double height)
{
    if (look->kit->picture != NULL)
        return draw_own_picture(look, height);

    double width = look->area.width, padding = PICTURE_PADDING * MIN(height, width);
    g_autoptr(PnpList) pieces = pnp_list_new();
    pnp_kit_draw_still_life(look, index, pieces, pnp_rect_grow((PnpRect){0, 0, width, height}, -padding));

    PnpKitBand band = {.list = pnp_list_new(), .height = MIN(height, pieces->bounds.height + 4 * padding)};
    pnp_kit_draw_panel(look, band.list, (PnpRect){0, 0, width, band.height});
    pnp_list_place(band.list, pieces, pnp_matrix_translate(0, (band.height - height) / 2));
    return band;
}

/* All that follows the picture. @room is what the first page has for it at most. */
static GArray *draw_body(PnpKitLook *look, const PnpKitIndex *index, int sheets, double room)
{
    const PnpKit *kit = look->kit;
    GArray *bands = pnp_kit_bands_new();
    add_kit_facts(look, say_sheets(look, sheets, index->optional_sheet_count), bands);
    if (kit->description != NULL)
        pnp_kit_add_prose(look, bands, kit->description, 1.1,
                          room - pnp_kit_bands_measure(bands) - 2 * SPACE * look->book.size);

    pnp_kit_add_contents(look, index, bands);
    if (kit->also != NULL) {
        g_autofree char *also = g_strdup_printf("**%s:** %s", pnp_kit_say(look, "guide.also"), kit->also);
        pnp_kit_add_prose(look, bands, also, 1, INFINITY);
    }
    if (kit->credit != NULL)
        pnp_kit_add_prose(look, bands, kit->credit, 0.9, INFINITY);
    return bands;
}

void pnp_kit_draw_cover(PnpKitLook *look, const PnpKitIndex *index, int leaflet_sheets, GPtrArray *pages)
{
    PnpRect area = look->area;
    double space = SPACE * look->book.size;
    g_ptr_array_add(pages, pnp_list_new());

    g_autoptr(GArray) bands = pnp_kit_bands_new();
    double header = draw_header(look, pages->pdata[0]), top = MAX(area.y, header + 1.5 * space);
    if (header == 0) {
        add_title(look, bands);
        top = area.y;
    }

    double room = area.y + area.height - top - pnp_kit_bands_measure(bands) - 2 * space;
    g_autoptr(GArray) body =
        draw_body(look, index, index->sheet_count + leaflet_sheets, room - USUAL_PICTURE * area.height);

    double height = room - pnp_kit_bands_measure(body);
    if (height < LOWEST_PICTURE * area.height)
        height = USUAL_PICTURE * area.height;
    if (look->kit->picture != NULL || (!look->kit->lacks_picture && pnp_kit_has_pieces(index))) {
        PnpKitBand picture = draw_picture(look, index, MIN(height, TALLEST_PICTURE * area.height));
        picture.space = space;
        pnp_kit_bands_add(bands, picture);
    }

    pnp_kit_bands_add_all(bands, body);
    pnp_kit_bands_spread(look, bands, area.y + area.height - top, MOST_SPREAD * look->book.size);
    pnp_kit_bands_lay(look, bands, top, pages);
}
