/* Lays a stone game out as a chart: a heading, a row for each turn, the verdict and a legend. */
#include "kinds/diagram/chart.h"

#include <math.h>

#define MARGIN (4 * PNP_MM)
#define GUTTER (5 * PNP_MM)
#define BADGE (5.6 * PNP_MM)
#define BADGE_ROOM (8.2 * PNP_MM)
#define LINE (3.7 * PNP_MM)
#define ROW_PADDING (1.7 * PNP_MM)
#define TITLE_HEIGHT (7 * PNP_MM)
#define RULE_HEIGHT (4.5 * PNP_MM)
#define HEADINGS_HEIGHT (4.5 * PNP_MM)
#define VERDICT_HEIGHT (8 * PNP_MM)
#define LEGEND_HEIGHT (6 * PNP_MM)
#define ROW_NUMBER_ROOM (4 * PNP_MM)
#define COLUMN_GAP (10 * PNP_MM)
#define INK 0x20272e
#define QUIET_INK 0x565f68
#define HAIRLINE 0xcfcbc2

typedef enum { TITLE, REMARK, NAME, RESULT, NUMBER, VERDICT } Role;

typedef struct {
    const PnpDefinition *definition;
    const PnpMatch *match;
    PnpChartWords words;
    PnpHeapLayout heaps;
    PnpList *list;

    double heaps_x; /* from a column's left edge */
    double column_width, row_height;
    int columns, rows; /* a long game runs on in further columns */
    double width;
} Chart;

static PnpTextStyle style_of(const Chart *chart, Role role)
{
    static const PnpTextStyle styles[] = {
        [TITLE] = {.font = "serif", .size = 15, .weight = 700},
        [REMARK] = {.size = 8},
        [NAME] = {.size = 9, .weight = 700},
        [RESULT] = {.size = 10, .weight = 700},
        [NUMBER] = {.size = 8, .weight = 700},
        [VERDICT] = {.size = 10.5, .weight = 700},
    };
    PnpTextStyle style = styles[role];
    style.color = pnp_color_hex(role == REMARK ? QUIET_INK : INK);
    style.valign = PNP_VALIGN_MIDDLE;
    style.align = role == RESULT ? PNP_ALIGN_RIGHT : role >= NUMBER ? PNP_ALIGN_CENTER : PNP_ALIGN_LEFT;
    style.language = chart->definition->language;
    style.no_wrap = TRUE;
    return style;
}

/* Every text is measured before it is drawn, so this is where a missing glyph is reported. */
static double measure(const Chart *chart, Role role, const char *text)
{
    if (text == NULL)
        return 0;
    const PnpDefinition *definition = chart->definition;
    PnpTextStyle style = style_of(chart, role);
    g_autoptr(PnpText) laid =
        pnp_text_new(definition->fonts, text, &style, (PnpSize){INFINITY, INFINITY},
                     pnp_reader_place(&definition->reader, pnp_node_get(definition->root, "stones")));
    return pnp_text_get_metrics(laid)->extent.width;
}

static void write_styled(const Chart *chart, const PnpTextStyle *style, const char *text, double x, double y)
{
    pnp_label_draw(chart->definition->fonts, chart->list, text, style, (PnpPoint){x, y});
}

static void write_as(const Chart *chart, Role role, const char *text, double x, double y)
{
    PnpTextStyle style = style_of(chart, role);
    write_styled(chart, &style, text, x, y);
}

static void draw_line(const Chart *chart, PnpPoint from, guint32 color, double width)
{
    pnp_list_fill_rect(chart->list, (PnpRect){from.x, from.y - width / 2, chart->column_width, width},
                       pnp_color_hex(color));
}

static int count_lines(const PnpTurnWords *words)
{
    return 1 + (words->shift != NULL) + (words->take != NULL);
}

/* With @draw false it only measures. Returns the width. */
static double lay_legend(const Chart *chart, gboolean draw, double y)
{
    double x = 0;
    for (int state = 0; state < PNP_STONE_STATES; state++) {
        const char *text = chart->words.legend[state];
        if (text == NULL)
            continue;
        if (draw) {
            pnp_heap_layout_draw_sample(&chart->heaps, state, chart->list, (PnpPoint){x + BADGE / 2, y});
            write_as(chart, REMARK, text, x + BADGE, y);
        }
        x += BADGE + measure(chart, REMARK, text) + GUTTER / 2;
    }
    return x;
}

static void lay_out(Chart *chart)
{
    const PnpChartWords *words = &chart->words;
    int turns = (int)chart->match->turns->len, lines = 1;
    double words_width = 0, result_width = measure(chart, REMARK, words->result_heading);
    for (const PnpTurnWords *turn = words->turns; turn < words->turns + turns; turn++) {
        words_width = fmax(words_width, measure(chart, NAME, turn->who));
        words_width = fmax(words_width, measure(chart, REMARK, turn->shift));
        words_width = fmax(words_width, measure(chart, REMARK, turn->take));
        result_width = fmax(result_width, measure(chart, RESULT, turn->result));
        lines = MAX(lines, count_lines(turn));
    }
    chart->heaps_x = BADGE_ROOM + words_width + GUTTER + (chart->heaps.shelves > 1 ? ROW_NUMBER_ROOM : 0);
    chart->column_width = chart->heaps_x + chart->heaps.size.width + GUTTER + result_width;
    chart->row_height = fmax(lines * LINE, chart->heaps.size.height) + 2 * ROW_PADDING;

    /* One column up to the height of A4, and past that about the proportions of a page. A rulebook runs one
     * column over its pages instead. */
    double length = turns * chart->row_height;
    double best_height = fmax(297 * PNP_MM, sqrt(length * chart->column_width * G_SQRT2));
    chart->columns =
        chart->definition->load.as_figure ? 1 : CLAMP((int)round(length / best_height), 1, turns);
    chart->rows = (turns + chart->columns - 1) / chart->columns;
    chart->columns = (turns + chart->rows - 1) / chart->rows;

    double gaps = (chart->columns - 1) * COLUMN_GAP;
    chart->width = fmax(chart->columns * chart->column_width + gaps, lay_legend(chart, FALSE, 0));
    chart->width = fmax(chart->width, measure(chart, TITLE, words->title));
    chart->width = fmax(chart->width, measure(chart, REMARK, words->rule));
    chart->width = fmax(chart->width, measure(chart, VERDICT, words->verdict) + 2 * GUTTER);
    double spare = (chart->width - gaps) / chart->columns - chart->column_width;
    chart->heaps_x += spare / 2;
    chart->column_width += spare;
}

static void draw_headings(const Chart *chart, PnpPoint corner)
{
    PnpTextStyle style = style_of(chart, REMARK);
    double y = corner.y + HEADINGS_HEIGHT / 2;
    for (int color = 0; color < PNP_STONE_COLORS && chart->words.colors[color] != NULL; color++)
        write_styled(chart, &style, chart->words.colors[color],
                     corner.x + chart->heaps_x + color * chart->heaps.color_width + PNP_MM, y);
    style.align = PNP_ALIGN_RIGHT;
    write_styled(chart, &style, chart->words.result_heading, corner.x + chart->column_width, y);
    draw_line(chart, (PnpPoint){corner.x, corner.y + HEADINGS_HEIGHT}, INK, 0.3 * PNP_MM);
}

/* The first player's badges are solid and the second's hollow. */
static void draw_badge(const Chart *chart, int number, int player, PnpPoint center)
{
    PnpColor color = pnp_chart_player_color(chart->match->game, player);
    g_auto(PnpPath) disc = {0};
    pnp_path_circle(&disc, center, BADGE / 2 - 0.2 * PNP_MM);
    pnp_list_add_path(chart->list, &disc, &(PnpFill){.color = player == 0 ? color : PNP_WHITE},
                      &(PnpStroke){.color = color, .width = 0.4 * PNP_MM});
    g_autofree char *text = g_strdup_printf("%d", number);
    PnpTextStyle style = style_of(chart, NUMBER);
    style.color = player == 0 ? PNP_WHITE : color;
    style.size *= number < 100 ? 1 : 0.7;
    write_styled(chart, &style, text, center.x, center.y);
}

static void draw_turn(const Chart *chart, int number, PnpPoint corner)
{
    const PnpTurn *turn = &g_array_index(chart->match->turns, PnpTurn, number);
    const PnpTurnWords *words = &chart->words.turns[number];
    double middle = corner.y + chart->row_height / 2, y = middle - (count_lines(words) - 1) * LINE / 2;
    PnpTextStyle name = style_of(chart, NAME);
    if (number > 0) {
        draw_badge(chart, number, turn->player, (PnpPoint){corner.x + BADGE / 2, middle});
        name.color = pnp_chart_player_color(chart->match->game, turn->player);
    }
    write_styled(chart, &name, words->who, corner.x + BADGE_ROOM, y);
    if (words->shift != NULL)
        write_as(chart, REMARK, words->shift, corner.x + BADGE_ROOM, y += LINE);
    if (words->take != NULL)
        write_as(chart, REMARK, words->take, corner.x + BADGE_ROOM, y + LINE);

    const PnpHeapLayout *heaps = &chart->heaps;
    PnpPoint at = {corner.x + chart->heaps_x, middle - heaps->size.height / 2};
    PnpTextStyle row_style = style_of(chart, REMARK);
    row_style.align = PNP_ALIGN_RIGHT;
    for (int row = 0; heaps->shelves > 1 && row < heaps->shelves; row++) {
        g_autofree char *text = g_strdup_printf("%d", row + 1);
        write_styled(chart, &row_style, text, at.x - 1.5 * PNP_MM, at.y + (row + 0.5) * heaps->shelf_height);
    }
    pnp_heap_layout_draw(heaps, turn, chart->list, at);
    write_as(chart, RESULT, words->result, corner.x + chart->column_width, middle);
    draw_line(chart, (PnpPoint){corner.x, corner.y + chart->row_height}, HAIRLINE, 0.15 * PNP_MM);
}

static void draw_verdict(const Chart *chart, double y)
{
    PnpOutcome outcome = pnp_match_outcome(chart->match);
    g_auto(PnpPath) band = {0};
    pnp_path_rect(&band, (PnpRect){0, y, chart->width, VERDICT_HEIGHT}, 1.2 * PNP_MM);
    pnp_list_fill(chart->list, &band,
                  outcome == PNP_DRAWN
                      ? pnp_color_hex(QUIET_INK)
                      : pnp_chart_player_color(chart->match->game, outcome == PNP_SECOND_WINS));
    PnpTextStyle style = style_of(chart, VERDICT);
    style.color = PNP_WHITE;
    write_styled(chart, &style, chart->words.verdict, chart->width / 2, y + VERDICT_HEIGHT / 2);
}

static void draw_turns(const Chart *chart, double top)
{
    for (int number = 0; number < (int)chart->match->turns->len; number++) {
        int column = number / chart->rows, row = number % chart->rows;
        double x = column * (chart->column_width + COLUMN_GAP);
        if (row == 0)
            draw_headings(chart, (PnpPoint){x, top});
        draw_turn(chart, number, (PnpPoint){x, top + HEADINGS_HEIGHT + row * chart->row_height});
    }
}

gboolean pnp_diagram_draw_match(const PnpDefinition *definition, const PnpDiagramKeys *keys,
                                const PnpMatch *match, PnpDrawing *drawing)
{
    Chart chart = {.definition = definition, .match = match, .list = drawing->list};
    if (!pnp_chart_find_words(definition, keys, match, &chart.words))
        return FALSE;
    pnp_heap_layout_init(&chart.heaps, match);
    lay_out(&chart);

    gboolean titled = chart.words.title[0] != '\0';
    double top = titled ? TITLE_HEIGHT + RULE_HEIGHT : 0;
    double verdict_y = top + HEADINGS_HEIGHT + chart.rows * chart.row_height + ROW_PADDING;
    double legend_y = verdict_y + (chart.words.verdict != NULL ? VERDICT_HEIGHT + ROW_PADDING / 2 : 0);
    double height = legend_y + (lay_legend(&chart, FALSE, 0) > 0 ? LEGEND_HEIGHT : 0);
    drawing->page = pnp_rect_grow((PnpRect){0, 0, chart.width, height}, MARGIN);
    gboolean fits = pnp_diagram_check_size(&definition->reader, keys->start,
                                           (PnpSize){drawing->page.width, drawing->page.height}, keys->scale);
    if (fits && titled) {
        write_as(&chart, TITLE, chart.words.title, 0, TITLE_HEIGHT * 0.4);
        write_as(&chart, REMARK, chart.words.rule, 0, TITLE_HEIGHT + RULE_HEIGHT / 2);
    }
    if (fits) {
        draw_turns(&chart, top);
        if (chart.words.verdict != NULL)
            draw_verdict(&chart, verdict_y);
        lay_legend(&chart, TRUE, legend_y + LEGEND_HEIGHT / 2);
    }
    pnp_heap_layout_clear(&chart.heaps);
    return fits;
}
