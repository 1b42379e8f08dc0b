/* Measures the chart of a stone game. It is as wide as its words and stones ask; or, with `label-size`, the
 * words keep their size on paper, and wrap, and the stones take the room that is left. */
#include "kinds/diagram/layout.h"

#include "base/length.h"
#include "base/words.h"

#include <math.h>

#define MARGIN (4 * PNP_MM)
#define GUTTER (5 * PNP_MM)
#define TIGHT_GUTTER (3 * PNP_MM)
#define ROW_PADDING (1.7 * PNP_MM)
#define TIGHT_ROW_PADDING (1.1 * PNP_MM)
#define LEGEND_HEIGHT (6 * PNP_MM)
#define ROW_NUMBER_ROOM (4 * PNP_MM)
#define HEADING_GAP (2 * PNP_MM)
#define A4_HEIGHT (297 * PNP_MM)
#define REMARK_SIZE 8

#define WORDS_SHARE 0.3 /* of a fixed width, past which a move's words wrap */
#define GOOD_ZOOM 0.5   /* below it, a heap takes another line of stones */
#define LEAST_ZOOM 0.3
#define MOST_LINES 100

PnpTextStyle pnp_chart_style(const PnpChart *chart, PnpChartRole role)
{
    static const PnpTextStyle styles[] = {
        [PNP_CHART_TITLE] = {.font = "serif", .size = 15, .weight = 700, .align = PNP_ALIGN_LEFT},
        [PNP_CHART_REMARK] = {.size = REMARK_SIZE, .align = PNP_ALIGN_LEFT},
        [PNP_CHART_NAME] = {.size = 9, .weight = 700, .align = PNP_ALIGN_LEFT},
        [PNP_CHART_RESULT] = {.size = 10, .weight = 700, .align = PNP_ALIGN_RIGHT},
        [PNP_CHART_NUMBER] = {.size = 8, .weight = 700, .align = PNP_ALIGN_CENTER},
        [PNP_CHART_VERDICT] = {.size = 10.5, .weight = 700, .align = PNP_ALIGN_CENTER},
    };

    PnpTextStyle style = styles[role];
    style.color = pnp_color_hex(role == PNP_CHART_REMARK ? PNP_CHART_QUIET_INK : PNP_CHART_INK);
    style.valign = PNP_VALIGN_MIDDLE;
    style.language = chart->definition->language;
    style.no_wrap = TRUE;
    return style;
}

static PnpPlace place_of(const PnpChart *chart, const char *key)
{
    return pnp_reader_place(&chart->definition->reader, pnp_node_get(chart->keys->root, key));
}

/* Every text is measured before it is drawn, so this is where a missing glyph is reported. */
static double measure(const PnpChart *chart, PnpChartRole role, const char *text)
{
    if (text == NULL)
        return 0;

    PnpTextStyle style = pnp_chart_style(chart, role);
    g_autoptr(PnpText) laid = pnp_text_new(chart->definition->fonts, text, &style,
                                           (PnpSize){INFINITY, INFINITY}, place_of(chart, "stones"));
    return pnp_text_get_metrics(laid)->extent.width;
}

/* Adds a remark to @lines, broken at spaces where it is wider than @room. Returns the width that it takes. */
static double wrap(const PnpChart *chart, const char *text, double room, GPtrArray *lines)
{
    if (text == NULL)
        return 0;

    double whole = measure(chart, PNP_CHART_REMARK, text);
    if (whole <= room) {
        g_ptr_array_add(lines, g_strdup(text));
        return whole;
    }

    /* A number at the end stays with its word. */
    g_auto(GStrv) words = g_regex_split_simple(" (?![0-9]+$)", text, 0, 0);
    double widest = 0;
    for (int i = 0; words[i] != NULL; i++) {
        g_autofree char *longer = i > 0 ? g_strjoin(" ", lines->pdata[lines->len - 1], words[i], NULL) : NULL;
        if (longer != NULL && measure(chart, PNP_CHART_REMARK, longer) <= room) {
            g_ptr_array_remove_index(lines, lines->len - 1);
            g_ptr_array_add(lines, g_steal_pointer(&longer));
        } else {
            g_ptr_array_add(lines, g_strdup(words[i]));
        }
        widest = fmax(widest, measure(chart, PNP_CHART_REMARK, lines->pdata[lines->len - 1]));
    }
    return widest;
}

static gboolean is_fitted(const PnpChart *chart)
{
    return chart->keys->label_size > 0;
}

/* Widens the columns of fair exchange to their headings. */
static void make_room_for_headings(PnpChart *chart)
{
    for (int color = 0; color < PNP_STONE_COLORS && chart->words.colors[color] != NULL; color++) {
        double width = measure(chart, PNP_CHART_REMARK, chart->words.colors[color]) + HEADING_GAP;
        pnp_heap_layout_widen(&chart->heaps, width / chart->zoom);
    }
}

/* Stones in more lines can be larger. */
static void fit_heaps(PnpChart *chart, double room)
{
    PnpHeapLayout *heaps = &chart->heaps;
    int lines = 1;
    pnp_heap_layout_set_lines(heaps, lines);
    while (room < GOOD_ZOOM * heaps->size.width && lines < MIN(heaps->most_lines, MOST_LINES))
        pnp_heap_layout_set_lines(heaps, ++lines);
    chart->zoom = CLAMP(room / heaps->size.width, LEAST_ZOOM, 1);
}

/* @room is the chart's width, or infinite, and words wrap at @share of it. */
static void measure_rows(PnpChart *chart, double room, double share)
{
    g_ptr_array_set_size(chart->remarks, 0);
    const PnpChartWords *words = &chart->words;
    const PnpTurnWords *end = words->turns + chart->match->turns->len;
    double words_width = 0, result_width = measure(chart, PNP_CHART_REMARK, words->result_heading);
    guint lines = 1;
    for (const PnpTurnWords *turn = words->turns; turn < end; turn++) {
        GPtrArray *remarks = g_ptr_array_new_with_free_func(g_free);
        g_ptr_array_add(chart->remarks, remarks);
        words_width = fmax(words_width, measure(chart, PNP_CHART_NAME, turn->who));
        words_width = fmax(words_width, wrap(chart, turn->shift, share * room, remarks));
        words_width = fmax(words_width, wrap(chart, turn->take, share * room, remarks));
        result_width = fmax(result_width, measure(chart, PNP_CHART_RESULT, turn->result));
        lines = MAX(lines, 1 + remarks->len);
    }

    double gutter = is_fitted(chart) ? TIGHT_GUTTER : GUTTER;
    chart->heaps_x =
        PNP_CHART_BADGE_ROOM + words_width + gutter + (chart->heaps.shelves > 1 ? ROW_NUMBER_ROOM : 0);
    if (isfinite(room))
        fit_heaps(chart, room - chart->heaps_x - gutter - result_width);
    make_room_for_headings(chart);

    double padding = is_fitted(chart) ? TIGHT_ROW_PADDING : ROW_PADDING;
    chart->column_width = chart->heaps_x + chart->zoom * chart->heaps.size.width + gutter + result_width;
    chart->row_height = fmax(lines * PNP_CHART_LINE, chart->zoom * chart->heaps.size.height) + 2 * padding;
}

/* One column up to the height of A4, and past that about the proportions of a page. A rulebook runs one
 * column over its pages instead, and a fixed width has room for no more. */
static void choose_columns(PnpChart *chart, double room)
{
    int turns = (int)chart->match->turns->len;
    double length = turns * chart->row_height;
    double best_height = fmax(A4_HEIGHT, sqrt(length * chart->column_width * G_SQRT2));
    int wanted = CLAMP((int)round(length / best_height), 1, turns);
    if (chart->definition->load.as_figure || isfinite(room))
        wanted = 1;

    chart->rows = (turns + wanted - 1) / wanted;
    chart->columns = (turns + chart->rows - 1) / chart->rows;
}

/* Places the legend's entries from the origin down, in lines of at most @room. Returns their size. */
static PnpSize lay_legend(PnpChart *chart, double room)
{
    PnpSize size = {0};
    double x = 0;
    for (int state = 0; state < PNP_STONE_STATES; state++) {
        if (chart->words.legend[state] == NULL)
            continue;

        double width =
            PNP_CHART_BADGE + measure(chart, PNP_CHART_REMARK, chart->words.legend[state]) + GUTTER / 2;
        if (size.height == 0 || x + width > room) {
            x = 0;
            size.height += LEGEND_HEIGHT;
        }
        chart->legend[state] = (PnpPoint){x, size.height - LEGEND_HEIGHT / 2};
        x += width;
        size.width = fmax(size.width, x);
    }
    return size;
}

/* The columns spread to the widest line above or below them. */
static void choose_width(PnpChart *chart, double room, double legend_width)
{
    const PnpChartWords *words = &chart->words;
    double gaps = (chart->columns - 1) * PNP_CHART_COLUMN_GAP;
    chart->width = fmax(chart->columns * chart->column_width + gaps, legend_width);
    chart->width = fmax(chart->width, measure(chart, PNP_CHART_TITLE, words->title));
    if (pnp_has_text(words->title) || !is_fitted(chart))
        chart->width = fmax(chart->width, wrap(chart, words->rule, room, chart->rule));
    chart->width = fmax(chart->width, measure(chart, PNP_CHART_VERDICT, words->verdict) + 2 * GUTTER);
    if (isfinite(room))
        chart->width = fmax(chart->width, room);

    double spare = (chart->width - gaps) / chart->columns - chart->column_width;
    chart->heaps_x += spare / 2;
    chart->column_width += spare;
}

static void stack_parts(PnpChart *chart, double legend_height)
{
    if (pnp_has_text(chart->words.title))
        chart->turns_y = PNP_CHART_TITLE_HEIGHT + chart->rule->len * PNP_CHART_RULE_HEIGHT;
    chart->verdict_y =
        chart->turns_y + PNP_CHART_HEADINGS_HEIGHT + chart->rows * chart->row_height + ROW_PADDING;

    double legend_y = chart->verdict_y;
    if (chart->words.verdict != NULL)
        legend_y += PNP_CHART_VERDICT_HEIGHT + ROW_PADDING / 2;

    for (int state = 0; state < PNP_STONE_STATES; state++)
        chart->legend[state].y += legend_y;
    chart->height = legend_y + legend_height;
}

/* Words that cannot be wrapped into the width shrink with the rest. */
static void choose_scale(PnpChart *chart)
{
    const PnpDiagramKeys *keys = chart->keys;
    if (keys->width == 0) {
        chart->scale = is_fitted(chart) ? keys->label_size / REMARK_SIZE : keys->scale;
        return;
    }

    chart->scale = keys->width / chart->page.width;
    double size = REMARK_SIZE * chart->scale;
    if (size < keys->label_size - 0.05)
        pnp_warning(place_of(chart, "label-size"), "text-overflow",
                    "give a larger 'width', or a smaller 'label-size'",
                    "the words and stones do not fit the width, so labels print at %s pt",
                    pnp_number_text(size, 1).text);
}

void pnp_chart_lay_out(PnpChart *chart)
{
    const PnpDiagramKeys *keys = chart->keys;
    PnpEdges margin = {MARGIN, MARGIN, MARGIN, MARGIN};
    if (pnp_node_get(keys->root, "margin") != NULL)
        margin = keys->margin;

    double room = INFINITY;
    chart->zoom = 1;
    if (is_fitted(chart) && keys->width > 0)
        room = keys->width * REMARK_SIZE / keys->label_size - margin.left - margin.right;
    else if (is_fitted(chart))
        chart->zoom = keys->scale * REMARK_SIZE / keys->label_size;

    chart->rule = g_ptr_array_new_with_free_func(g_free);
    chart->remarks = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    pnp_heap_layout_init(&chart->heaps, chart->match);
    measure_rows(chart, room, WORDS_SHARE);
    if (chart->column_width > room + PNP_EPSILON)
        measure_rows(chart, room, WORDS_SHARE / 2);
    choose_columns(chart, room);

    PnpSize legend = lay_legend(chart, room);
    choose_width(chart, room, legend.width);
    stack_parts(chart, legend.height);

    chart->page = pnp_rect_inset((PnpRect){0, 0, chart->width, chart->height},
                                 (PnpEdges){-margin.top, -margin.right, -margin.bottom, -margin.left});
    choose_scale(chart);
}

void pnp_chart_clear(PnpChart *chart)
{
    g_ptr_array_unref(chart->rule);
    g_ptr_array_unref(chart->remarks);
    pnp_heap_layout_clear(&chart->heaps);
}
