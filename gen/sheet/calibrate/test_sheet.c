/* Draws the printer test sheet: scales and instructions on the front, slanted lines and a dot on the back. */
#include "sheet/calibrate/plan.h"

#include "base/length.h"
#include "sheet/calibrate/readings.h"
#include "sheet/frame.h"
#include "sheet/furniture.h"

#include <math.h>

#define LINE_WIDTH (0.2 * PNP_MM)
#define SLANT_OVERRUN 4 /* readings past each end, for drift along the scale */
#define COLUMN_WIDTH (72 * PNP_MM)
#define RING_RADIUS (10 * PNP_MM)
#define SIDE_MARGIN (12 * PNP_MM)
#define ACCENT pnp_color_hex(0x1f4e79)
#define BODY_SIZE 9.5
#define REGULAR 400
#define BOLD 700

typedef struct {
    PnpPlan plan;
    PnpContext *context;
    const PnpWording *wording;
} Calibration;

/* Writes down one quarter of the page. */
typedef struct {
    const PnpFonts *fonts;
    const PnpWording *wording;
    PnpList *list;
    PnpPoint at;
} Pen;

static Pen pen_in_quarter(const Calibration *test, PnpList *list, gboolean right, gboolean lower)
{
    PnpSize paper = test->plan.options.paper;
    PnpPoint at = {SIDE_MARGIN, 14 * PNP_MM};
    if (right)
        at.x = paper.width - SIDE_MARGIN - COLUMN_WIDTH;
    if (lower)
        at.y = paper.height - 112 * PNP_MM;
    return (Pen){test->context->fonts, test->wording, list, at};
}

static void write_text(Pen *pen, const char *words, PnpTextStyle style, double space_after)
{
    style.language = pnp_wording_get_code(pen->wording);
    g_autoptr(PnpText) text =
        pnp_text_new(pen->fonts, words, &style, (PnpSize){COLUMN_WIDTH, INFINITY}, (PnpPlace){0});
    double height = pnp_text_get_metrics(text)->extent.height;
    pnp_text_draw(text, pen->list, (PnpRect){pen->at.x, pen->at.y, COLUMN_WIDTH, height});
    pen->at.y += height + space_after;
}

static void write_paragraph(Pen *pen, const char *words)
{
    write_text(pen, words, (PnpTextStyle){.size = BODY_SIZE, .color = PNP_BLACK, .line_height = 1.35},
               3 * PNP_MM);
}

static void write_phrase(Pen *pen, const char *id)
{
    g_autofree char *words = pnp_say(pen->wording, id);
    write_paragraph(pen, words);
}

static void write_heading(Pen *pen, const char *id, double size, double space_after)
{
    g_autofree char *words = pnp_say(pen->wording, id);
    write_text(pen, words, (PnpTextStyle){.size = size, .weight = BOLD, .color = ACCENT}, space_after);
}

static void write_step(Pen *pen, const char *heading_id, const char *id)
{
    write_heading(pen, heading_id, 12, 1 * PNP_MM);
    write_phrase(pen, id);
}

static void write_command_line(Pen *pen, const char *words)
{
    write_text(pen, words,
               (PnpTextStyle){.size = BODY_SIZE, .weight = BOLD, .color = PNP_BLACK, .line_height = 1.35},
               3 * PNP_MM);
}

/* A paragraph whose top has its middle at @at. */
static void write_centered(const Pen *pen, const char *words, PnpPoint at)
{
    Pen below = *pen;
    below.at = (PnpPoint){at.x - COLUMN_WIDTH / 2, at.y};
    write_text(&below, words,
               (PnpTextStyle){.size = BODY_SIZE, .color = PNP_BLACK, .align = PNP_ALIGN_CENTER}, 0);
}

static void draw_centered(const Pen *pen, const char *words, double size, int weight, PnpPoint at)
{
    PnpTextStyle style = {.size = size,
                          .weight = weight,
                          .color = weight == BOLD ? ACCENT : PNP_BLACK,
                          .align = PNP_ALIGN_CENTER,
                          .valign = PNP_VALIGN_MIDDLE};
    pnp_label_draw(pen->fonts, pen->list, words, &style, at);
}

static double tick_length_mm(int reading)
{
    if (reading % 10 == 0)
        return 6;
    return reading % 5 == 0 ? 3.2 : 2;
}

static void draw_scale(const Pen *pen, PnpScale scale, int from, int to)
{
    g_auto(PnpPath) line = {0}, ticks = {0};
    pnp_path_segment(&line, pnp_scale_point(scale, from, 0), pnp_scale_point(scale, to, 0));
    for (int reading = from; reading <= to; reading++) {
        /* Ticks stand off the line, so that they do not hide the crossing. */
        pnp_path_segment(&ticks, pnp_scale_point(scale, reading, -0.8 * PNP_MM),
                         pnp_scale_point(scale, reading, -tick_length_mm(reading) * PNP_MM));
        if (reading % 10 == 0) {
            g_autofree char *number = g_strdup_printf("%d", reading);
            draw_centered(pen, number, 8, REGULAR,
                          pnp_scale_point(scale, reading, -(8.2 + scale.across.x) * PNP_MM));
        }
    }

    pnp_list_stroke(pen->list, &line, PNP_BLACK, LINE_WIDTH);
    pnp_list_stroke(pen->list, &ticks, PNP_BLACK, LINE_WIDTH / 2);
}

static void draw_example(const Pen *pen)
{
    const int from = 30, to = 80, crossing = 57;
    PnpScale scale = {{pen->at.x + 28 * PNP_MM, pen->at.y + 12 * PNP_MM}, {1, 0}, {0, 1}};
    PnpPoint at = pnp_scale_point(scale, crossing, 0);

    g_auto(PnpPath) slant = {0};
    PnpScale shifted = {at, scale.along, scale.across};
    pnp_path_segment(&slant, pnp_scale_slant_point(shifted, PNP_SCALE_MIDDLE + from - crossing),
                     pnp_scale_slant_point(shifted, PNP_SCALE_MIDDLE + to - crossing));
    pnp_list_stroke(pen->list, &slant, pnp_color_hex(0x808080), 1.5 * LINE_WIDTH);
    draw_scale(pen, scale, from, to);

    g_auto(PnpPath) pointer = {0};
    pnp_path_arrowhead(&pointer, (PnpPoint){at.x, at.y + PNP_MM}, (PnpPoint){0, -1}, 3 * PNP_MM, PNP_MM);
    pnp_list_fill(pen->list, &pointer, ACCENT);
    g_autofree char *words = pnp_say(pen->wording, "sheet.test.example", "reading",
                                     pnp_say_number(pen->wording, crossing, 0).text);
    write_centered(pen, words, (PnpPoint){at.x, at.y + 5 * PNP_MM});
}

static void draw_boxes(Pen *pen)
{
    const double pitch = COLUMN_WIDTH / PNP_SCALE_COUNT, height = 11 * PNP_MM;
    g_auto(PnpPath) boxes = {0};
    for (int i = 0; i < PNP_SCALE_COUNT; i++) {
        PnpRect box = {pen->at.x + i * pitch, pen->at.y, pitch - 2 * PNP_MM, height};
        pnp_path_rect(&boxes, box, PNP_MM);
        const char name[] = {(char)('A' + i), ':', '\0'};
        draw_centered(pen, name, 8, BOLD, (PnpPoint){box.x + 2.8 * PNP_MM, box.y + 2.5 * PNP_MM});
    }

    pnp_list_stroke(pen->list, &boxes, ACCENT, LINE_WIDTH);
    pen->at.y += height + 4 * PNP_MM;
}

static PnpPoint ring_center(PnpSize paper)
{
    return (PnpPoint){paper.width - SIDE_MARGIN - COLUMN_WIDTH / 2, 72 * PNP_MM};
}

static void draw_first_steps(const Calibration *test, PnpList *list)
{
    const PnpSheetOptions *options = &test->plan.options;
    Pen pen = pen_in_quarter(test, list, FALSE, FALSE);
    write_heading(&pen, "sheet.test.title", 20, 2 * PNP_MM);
    write_phrase(&pen, "sheet.test.purpose");
    pen.at.y += 3 * PNP_MM;

    write_step(&pen, "sheet.test.print-heading",
               options->sides == PNP_SIDES_LONG_EDGE ? "sheet.test.print-long" : "sheet.test.print-short");
    if (!pnp_correction_is_none(options->correction)) {
        g_autoptr(GString) correction = g_string_new(NULL);
        pnp_correction_say(options->correction, test->wording, correction);
        g_autofree char *in_force =
            pnp_say(test->wording, "sheet.test.in-force", "correction", correction->str);
        write_paragraph(&pen, in_force);
    }

    pen = pen_in_quarter(test, list, TRUE, FALSE);
    write_step(&pen, "sheet.test.flip-heading", "sheet.test.flip");

    g_auto(PnpPath) ring = {0};
    pnp_path_circle(&ring, ring_center(options->paper), RING_RADIUS);
    pnp_list_stroke(list, &ring, ACCENT, 3 * LINE_WIDTH);
}

/* The command that saves the readings, with the correction that the sheet was printed with. */
static char *write_command(const PnpSheetOptions *options, const char *name)
{
    g_autofree char *paper = pnp_paper_name(options->paper);
    GString *command = g_string_new(NULL);
    g_string_printf(command, "pnpgen calibrate --readings A,B,C,D\n--paper %s --sides %s\n", paper,
                    pnp_sides_names[options->sides]);

    if (options->correction.printer != NULL)
        g_string_append_printf(command, "--printer %s ", options->correction.printer);
    else if (!pnp_correction_is_none(options->correction))
        g_string_append_printf(command, "--back-offset=%s,%s ",
                               pnp_number_text(options->correction.offset.x / PNP_MM, 3).text,
                               pnp_number_text(options->correction.offset.y / PNP_MM, 3).text);

    g_string_append_printf(command, "--save %s", name);
    return g_string_free(command, FALSE);
}

static void draw_last_steps(const Calibration *test, PnpList *list)
{
    Pen pen = pen_in_quarter(test, list, FALSE, TRUE);
    write_step(&pen, "sheet.test.read-heading", "sheet.test.read");
    draw_example(&pen);

    pen = pen_in_quarter(test, list, TRUE, TRUE);
    write_step(&pen, "sheet.test.save-heading", "sheet.test.save");
    draw_boxes(&pen);

    g_autofree char *name = pnp_say(test->wording, "sheet.test.name");
    g_autofree char *command = write_command(&test->plan.options, name);
    g_autofree char *flag = g_strconcat("--printer ", name, NULL);
    write_command_line(&pen, command);
    write_phrase(&pen, "sheet.test.use");
    write_command_line(&pen, flag);
}

static void draw_front(const Calibration *test, PnpList *list)
{
    Pen pen = {.fonts = test->context->fonts, .list = list};
    for (int i = 0; i < PNP_SCALE_COUNT; i++) {
        PnpScale scale = pnp_scale_get(test->plan.options.paper, i);
        const char name[] = {(char)('A' + i), '\0'};
        draw_scale(&pen, scale, 0, PNP_SCALE_END);
        draw_centered(&pen, name, 18, BOLD, pnp_scale_point(scale, PNP_SCALE_MIDDLE, 9 * PNP_MM));
    }

    draw_first_steps(test, list);
    draw_last_steps(test, list);
}

/* Returns the bounds of its lines. */
static PnpRect draw_back(const Calibration *test, PnpList *list)
{
    PnpSize paper = test->plan.options.paper;
    PnpSheetFrame frame = pnp_sheet_frame_plain(&test->plan.options, FALSE, TRUE);
    PnpMatrix mirror = pnp_sheet_frame_mirror(&frame);

    g_auto(PnpPath) lines = {0};
    for (int i = 0; i < PNP_SCALE_COUNT; i++) {
        PnpScale scale = pnp_scale_get(paper, i);
        pnp_path_segment(&lines, pnp_scale_slant_point(scale, -SLANT_OVERRUN),
                         pnp_scale_slant_point(scale, PNP_SCALE_END + SLANT_OVERRUN));
    }
    pnp_path_transform(&lines, mirror);
    pnp_list_stroke(list, &lines, PNP_BLACK, 1.5 * LINE_WIDTH);

    g_auto(PnpPath) dot = {0};
    pnp_path_circle(&dot, pnp_matrix_point(mirror, ring_center(paper)), RING_RADIUS / 4);
    pnp_list_fill(list, &dot, PNP_BLACK);

    Pen pen = {.fonts = test->context->fonts, .wording = test->wording, .list = list};
    g_autofree char *words = pnp_say(test->wording, "sheet.test.back");
    PnpPoint behind_nothing = {ring_center(paper).x, ring_center(paper).y + 3 * RING_RADIUS};
    write_centered(&pen, words, pnp_matrix_point(mirror, behind_nothing));
    return pnp_path_bounds(&lines);
}

static PnpPage draw_page(const PnpPlan *plan, int index)
{
    const Calibration *test = (const Calibration *)plan;
    PnpPage page = {.size = plan->options.paper, .list = pnp_list_new()};
    PnpSide side = PNP_FRONT;
    pnp_plan_find_page(plan, index, &side);

    if (side == PNP_FRONT) {
        draw_front(test, page.list);
    } else {
        PnpRect lines = draw_back(test, page.list);
        PnpRect reach = pnp_rect_inset(pnp_rect_of_size(page.size), plan->options.margin);
        pnp_correction_apply(plan->options.correction, lines, reach, test->context->diags, &page);
    }
    return page;
}

/* Nothing is cut from this sheet. */
static PnpSize trace_sheet(const PnpPlan *plan, int sheet G_GNUC_UNUSED, PnpPath *cuts G_GNUC_UNUSED,
                           PnpPath *folds G_GNUC_UNUSED)
{
    return plan->options.paper;
}

static void free_calibration(PnpPlan *plan)
{
    g_free(plan);
}

PnpPlan *pnp_plan_calibration(PnpContext *context, const PnpWording *wording, const PnpSheetOptions *options)
{
    if (!pnp_calibration_check(options, context->diags))
        return NULL;

    Calibration *test = g_new0(Calibration, 1);
    test->context = context;
    test->wording = wording;
    test->plan = (PnpPlan){
        .options = *options, .draw_page = draw_page, .trace_sheet = trace_sheet, .free = free_calibration};
    pnp_plan_set_sheets(&test->plan, 1, TRUE);

    GString *advice = pnp_plan_start_advice(&test->plan);
    g_string_append(advice, " Then follow the steps on the sheet.");
    test->plan.advice = g_string_free(advice, FALSE);
    return &test->plan;
}
