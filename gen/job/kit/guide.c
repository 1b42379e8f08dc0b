/* Draws a kit's guide: the tools, numbered steps under their drawings, and the other ways in a line each. */
#include "job/kit/guide.h"

#include "job/kit/bands.h"
#include "job/kit/picture.h"
#include "job/kit/steps.h"
#include "job/kit/ways.h"

#define MOST_NAMES 3 /* under a step; more go by their pages alone */

/* In ems. */
#define GUTTER 1.3
#define MOST_SPREAD 1.3
#define TOOL_SPACE 0.6
#define TOOL_SIGN 2.5
#define NARROWEST_TOOL 6.2
#define WIDEST_TOOL 10

/* All in ems. */
typedef struct {
    double column; /* at least */
    double drawing, text, space;
} Format;

/* From the most generous to the tightest. */
static const Format formats[] = {
    {22, 13, 1.05, 1.8}, {22, 10, 1, 1.4},   {15, 9.5, 0.98, 1.8}, {15, 8.5, 0.92, 1.3}, {15, 7, 0.88, 1},
    {15, 6, 0.85, 0.9},  {11, 6.4, 0.85, 1}, {11, 5.4, 0.8, 0.8},  {11, 4.6, 0.78, 0.6},
};

/* In the order of PnpTool. */
static const char *const tool_names[] = {"knife", "scissors", "cutter",  "needle",     "pencil",  "scorer",
                                         "glue",  "tape",     "stapler", "thick-card", "fastener"};

/* Returns its height. */
static double draw_tool(PnpKitLook *look, PnpList *list, const char *name, PnpRect box)
{
    double em = look->book.size;
    g_autofree char *drawing = g_strconcat("tool-", name, NULL);
    g_autofree char *phrase = g_strconcat("guide.", drawing, NULL);
    pnp_kit_draw_art(look, list, drawing, (PnpRect){box.x, box.y, box.width, TOOL_SIGN * em});

    PnpTextStyle style = pnp_kit_style(look, 0.78);
    style.align = PNP_ALIGN_CENTER;
    style.line_height = 1.12;
    PnpRect below = pnp_rect_inset(box, (PnpEdges){(TOOL_SIGN + 0.15) * em, 0.2 * em, 0, 0.2 * em});
    return below.y - box.y + pnp_kit_write(look, list, pnp_kit_say(look, phrase), &style, below).height;
}

static void add_tools(PnpKitLook *look, const GPtrArray *steps, GArray *bands)
{
    unsigned needed = 0;
    for (guint i = 0; i < steps->len; i++)
        needed |= ((const PnpKitStep *)steps->pdata[i])->tools;

    const char *tools[G_N_ELEMENTS(tool_names)];
    int count = 0;
    for (gsize i = 0; i < G_N_ELEMENTS(tool_names); i++)
        if ((needed & (1U << i)) != 0)
            tools[count++] = tool_names[i];

    double em = look->book.size, width = look->area.width;
    int most = MAX((int)(width / (NARROWEST_TOOL * em)), 1), rows = (count + most - 1) / most;
    for (int row = 0, next = 0; row < rows; row++) {
        int across = (count - next + rows - row - 1) / (rows - row);
        double cell = MIN(width / across, WIDEST_TOOL * em), x = (width - across * cell) / 2;

        PnpKitBand band = {pnp_list_new(), .space = TOOL_SPACE * em};
        for (int i = 0; i < across; i++) {
            double height = draw_tool(look, band.list, tools[next++], (PnpRect){x + i * cell, 0, cell, 0});
            band.height = MAX(band.height, height);
        }
        pnp_kit_bands_add(bands, band);
    }
}

static void draw_number(const PnpKitLook *look, PnpList *list, int number, PnpPoint center)
{
    PnpColor accent = look->book.accent;
    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, center, 0.85 * look->book.size);
    pnp_list_fill(list, &disc, accent);

    g_autofree char *text = g_strdup_printf("%d", number);
    PnpTextStyle style = {.size = 1.05 * look->book.size,
                          .weight = PNP_BOOK_BOLD,
                          .color =
                              accent.alpha < 0.5 || pnp_color_lightness(accent) > 0.6 ? PNP_BLACK : PNP_WHITE,
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};
    pnp_label_draw(look->definition->fonts, list, text, &style, center);
}

/* "Pages 9–12 · Cards, Coins". Returns: (transfer full): it may be empty. */
static char *say_where(PnpKitLook *look, const PnpKitStep *step)
{
    GString *where = g_string_new(NULL);
    if (step->pages->len == 0)
        return g_string_free(where, FALSE);

    g_autofree char *numbers = pnp_kit_pages_name(step->pages);
    pnp_say_append(where, look->definition->wording,
                   step->pages->len == 1 ? "guide.on-page" : "guide.on-pages", "pages", numbers);
    for (guint i = 0; i < step->names->len && step->names->len <= MOST_NAMES; i++)
        g_string_append_printf(where, "%s%s", i == 0 ? "\u00a0· " : ", ",
                               (const char *)step->names->pdata[i]);
    return g_string_free(where, FALSE);
}

static void draw_drawing(PnpKitLook *look, PnpList *list, const PnpKitStep *step, int number, PnpRect panel)
{
    double em = look->book.size;
    pnp_kit_draw_panel(look, list, panel);
    if (step->tiled != NULL)
        pnp_kit_draw_tile_map(look, step->tiled, list,
                              pnp_rect_inset(panel, (PnpEdges){0.4 * em, 2.2 * em, 0.4 * em, 2.2 * em}));
    else
        pnp_kit_draw_art(look, list, step->drawing, pnp_rect_inset(panel, (PnpEdges){2, 4, 2, 0.9 * em}));
    draw_number(look, list, number, (PnpPoint){panel.x + 1.1 * em, 1.1 * em});
}

/* Returns where they end. With a NULL @list it only measures. */
static double write_words(PnpKitLook *look, PnpList *list, const PnpKitStep *step, double ems, PnpRect box)
{
    PnpTextStyle style = pnp_kit_style(look, ems);
    box.y += pnp_kit_write(look, list, step->text, &style, box).height;

    g_autofree char *where = say_where(look, step);
    if (*where == '\0')
        return box.y;
    style.markup = PNP_MARKUP_NONE;
    style.weight = PNP_BOOK_BOLD;
    style.color = look->book.accent;
    box.y += 0.15 * look->book.size;
    return box.y + pnp_kit_write(look, list, where, &style, box).height;
}

/* Without @drawn, the bands stay empty, and serve to measure. */
static void add_steps(PnpKitLook *look, const GPtrArray *steps, const Format *format, gboolean drawn,
                      GArray *bands)
{
    double em = look->book.size, gutter = GUTTER * em;
    guint columns = (guint)MAX((look->area.width + gutter) / (format->column * em + gutter), 1);
    double pitch = (look->area.width + gutter) / columns;

    for (guint first = 0; first < steps->len; first += columns) {
        /* In a last row that is half empty, the words stand beside their drawing. */
        guint count = MIN(columns, steps->len - first);
        gboolean beside = 2 * count <= columns;

        PnpKitBand band = {pnp_list_new(), format->drawing * em, .space = format->space * em};
        for (guint i = 0; i < count; i++) {
            const PnpKitStep *step = steps->pdata[first + i];
            PnpRect panel = {(beside ? 2 * i : i) * pitch, 0, pitch - gutter, format->drawing * em};
            PnpRect words = {panel.x, panel.height + 0.4 * em, panel.width, 0};
            if (beside)
                words = (PnpRect){panel.x + pitch, 0, panel.width, 0};

            if (drawn)
                draw_drawing(look, band.list, step, (int)(first + i) + 1, panel);
            double end = write_words(look, drawn ? band.list : NULL, step, format->text, words);
            band.height = MAX(band.height, end);
        }
        pnp_kit_bands_add(bands, band);
    }
}

static void add_ways(PnpKitLook *look, const GArray *ways, const Format *format, GArray *bands)
{
    double em = look->book.size, width = look->area.width;
    PnpTextStyle style = pnp_kit_style(look, MIN(format->text, 0.92)), code = style;
    code.font = "mono";
    code.size *= 0.92;
    code.line_height /= 0.92;
    code.markup = PNP_MARKUP_NONE;
    code.color = look->book.accent;

    double flags = 0;
    for (guint i = 0; i < ways->len; i++) {
        const char *text = g_array_index(ways, PnpKitWay, i).flags;
        flags = MAX(flags, pnp_kit_write(look, NULL, text, &code, (PnpRect){.width = width / 2}).width + 1);
    }

    pnp_kit_bands_add_heading(look, bands, pnp_kit_say(look, "guide.ways-title"), 1.2);
    for (guint i = 0; i < ways->len; i++) {
        const PnpKitWay *way = &g_array_index(ways, PnpKitWay, i);
        PnpKitBand band = {pnp_list_new(), .space = i == 0 ? 0.3 * em : 0, .keep = i + 1 < ways->len};
        pnp_kit_draw_rule(band.list, 0, width, pnp_book_tint(&look->book, 0.3), 0.4);

        double pad = 0.16 * style.size;
        PnpSize said =
            pnp_kit_write(look, band.list, way->text, &style, (PnpRect){0, pad, width - flags - em, 0});
        PnpSize typed =
            pnp_kit_write(look, band.list, way->flags, &code, (PnpRect){width - flags, pad, flags, 0});
        band.height = MAX(said.height, typed.height) + 2 * pad;
        pnp_kit_bands_add(bands, band);
    }
}

typedef struct {
    GArray *head; /* the bands of the title and the tools */
    GPtrArray *steps;
    GArray *ways;
} Guide;

static GArray *stack(PnpKitLook *look, const Guide *guide, const Format *format, gboolean drawn)
{
    GArray *bands = pnp_kit_bands_new();
    pnp_kit_bands_add_all(bands, guide->head);
    add_steps(look, guide->steps, format, drawn, bands);
    add_ways(look, guide->ways, format, bands);
    return bands;
}

static guint count_pages(PnpKitLook *look, const Guide *guide, const Format *format)
{
    g_autoptr(GArray) bands = stack(look, guide, format, FALSE);
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)pnp_list_unref);
    g_ptr_array_add(pages, pnp_list_new());
    pnp_kit_bands_lay(look, bands, look->area.y, pages);
    return pages->len;
}

/* The first of those that take the fewest pages. */
static const Format *choose_format(PnpKitLook *look, const Guide *guide)
{
    const Format *best = formats;
    guint fewest = G_MAXUINT;
    for (gsize i = 0; i < G_N_ELEMENTS(formats) && fewest > 1; i++) {
        guint pages = count_pages(look, guide, &formats[i]);
        if (pages < fewest) {
            best = &formats[i];
            fewest = pages;
        }
    }
    return best;
}

void pnp_kit_draw_guide(PnpKitLook *look, const PnpKitIndex *index, const PnpSheetOptions *binding,
                        GPtrArray *pages)
{
    g_autoptr(GPtrArray) steps = pnp_kit_list_steps(look, index, binding);
    g_autoptr(GArray) ways = pnp_kit_list_other_ways(look, index, binding);
    g_autoptr(GArray) head = pnp_kit_bands_new();
    pnp_kit_bands_add_heading(look, head, pnp_kit_say(look, "guide.title"), 2.2);
    add_tools(look, steps, head);

    Guide guide = {head, steps, ways};
    g_autoptr(GArray) bands = stack(look, &guide, choose_format(look, &guide), TRUE);
    pnp_kit_bands_spread(look, bands, look->area.height, MOST_SPREAD * look->book.size);
    g_ptr_array_add(pages, pnp_list_new());
    pnp_kit_bands_lay(look, bands, look->area.y, pages);
}
