/* Finds a free band on a page, and fits a caption, a ruler and duplex targets into it. */
#include "sheet/furniture.h"

#include <math.h>

#define MIN_LENGTH (30 * PNP_MM)
#define CLEARANCE (1.5 * PNP_MM) /* between a band and what it lies beside, where there is room */
#define SPACING (2 * PNP_MM)
#define TEXT_SIZE 6.5
#define MIN_TEXT_SIZE 4.0
#define RULER_LABEL_EMS 4.0
#define LONG_RULER_MM 50
#define SHORT_RULER_MM 20
#define AMPLE_THICKNESS (0.8 * PNP_BAND_THICKNESS) /* more room is no reason to prefer a side */

/* In the order in which they are preferred. */
typedef enum { BELOW, ABOVE, RIGHT, LEFT, SIDE_COUNT } Side;

PnpColor pnp_mark_color(const PnpSheetOptions *options)
{
    if (options->press)
        return pnp_color_spot("All", (PnpColor){.space = PNP_CMYK, .value = {1, 1, 1, 1}, .alpha = 1});
    return PNP_BLACK;
}

void pnp_mark_stroke(PnpList *list, const PnpPath *path, PnpColor color)
{
    pnp_list_stroke(list, path, PNP_WHITE, PNP_MARK_HALO_WIDTH);
    pnp_list_stroke(list, path, color, PNP_MARK_WIDTH);
}

void pnp_fine_stroke(PnpList *list, const PnpPath *path, PnpColor color)
{
    pnp_list_stroke(list, path, PNP_WHITE, PNP_FINE_HALO_WIDTH);
    pnp_list_stroke(list, path, color, PNP_FINE_WIDTH);
}

static gboolean is_level(Side side)
{
    return side == BELOW || side == ABOVE;
}

/* The band in the @room on one @side of @taken. */
static PnpRect band_beside(PnpRect printable, PnpRect taken, Side side, double room)
{
    double thickness = fmin(room, PNP_BAND_THICKNESS), clear = fmin(room - thickness, CLEARANCE);
    PnpRect band = printable;
    if (is_level(side)) {
        band.y = side == BELOW ? taken.y + taken.height + clear : taken.y - clear - thickness;
        band.height = thickness;
    } else {
        band.x = side == RIGHT ? taken.x + taken.width + clear : taken.x - clear - thickness;
        band.width = thickness;
    }
    return band;
}

PnpRect pnp_band_find(PnpRect printable, PnpRect taken)
{
    taken = pnp_rect_intersect(taken, printable);
    if (pnp_rect_is_none(taken))
        return PNP_NO_RECT;

    const double rooms[SIDE_COUNT] = {
        [BELOW] = printable.y + printable.height - taken.y - taken.height,
        [ABOVE] = taken.y - printable.y,
        [RIGHT] = printable.x + printable.width - taken.x - taken.width,
        [LEFT] = taken.x - printable.x,
    };

    PnpRect best = PNP_NO_RECT;
    double best_thickness = PNP_THINNEST_CAPTION;
    for (Side side = BELOW; side < SIDE_COUNT; side++) {
        double thickness = fmin(rooms[side], AMPLE_THICKNESS);
        double length = is_level(side) ? printable.width : printable.height;
        if (length >= MIN_LENGTH && thickness > best_thickness + PNP_EPSILON) {
            best = band_beside(printable, taken, side, rooms[side]);
            best_thickness = thickness;
        }
    }
    return best;
}

/* A band as it is read: x runs along it from 0. */
typedef struct {
    double length, thickness;
    double text_size, baseline;
    PnpMatrix to_page;
} Strip;

static Strip strip_of(PnpRect band)
{
    Strip strip = {.length = fmax(band.width, band.height), .thickness = fmin(band.width, band.height)};
    double without_descenders = fmin(MIN_TEXT_SIZE, strip.thickness / 0.9);
    strip.text_size = fmax(fmin(TEXT_SIZE, strip.thickness / 1.3), without_descenders);
    strip.baseline = strip.thickness / 2 + 0.36 * strip.text_size;
    strip.to_page = band.width >= band.height ? pnp_matrix_translate(band.x, band.y)
                                              : (PnpMatrix){0, -1, 1, 0, band.x, band.y + band.height};
    return strip;
}

static PnpRect part_of(Strip strip, double from, double to)
{
    return pnp_matrix_rect(strip.to_page, (PnpRect){from, 0, to - from, strip.thickness});
}

/* With its label. */
static double ruler_length(Strip strip, int millimetres)
{
    return millimetres * PNP_MM + RULER_LABEL_EMS * strip.text_size + PNP_MARK_WIDTH;
}

/* Of the longest ruler that fits, or 0. */
static int count_millimetres(Strip strip)
{
    if (ruler_length(strip, LONG_RULER_MM) <= strip.length + PNP_EPSILON)
        return LONG_RULER_MM;
    return ruler_length(strip, SHORT_RULER_MM) <= strip.length + PNP_EPSILON ? SHORT_RULER_MM : 0;
}

PnpRect pnp_strip_fit_ruler(PnpRect rect)
{
    Strip strip = strip_of(rect);
    int millimetres = count_millimetres(strip);
    if (millimetres == 0)
        return PNP_NO_RECT;
    return part_of(strip, strip.length - ruler_length(strip, millimetres), strip.length);
}

PnpRect pnp_band_split_ruler(PnpRect *band)
{
    Strip strip = strip_of(*band);
    if (strip.length < 90 * PNP_MM)
        return PNP_NO_RECT;

    double start =
        strip.length - ruler_length(strip, strip.length >= 170 * PNP_MM ? LONG_RULER_MM : SHORT_RULER_MM);
    *band = part_of(strip, 0, start - SPACING);
    return part_of(strip, start, strip.length);
}

static PnpTextStyle style_of(const PnpLettering *lettering, double size, PnpAlign align)
{
    return (PnpTextStyle){.size = size,
                          .color = lettering->color,
                          .align = align,
                          .valign = PNP_VALIGN_BOTTOM,
                          .language = pnp_wording_get_code(lettering->wording)};
}

/* Sets @text at the origin, cut short if need be, and gives the @zoom at which it is at most @room wide.
 * Every page has a caption, so it is shaped only once where it fits. */
static PnpList *fit_line(const PnpFonts *fonts, const char *text, double room, const PnpTextStyle *style,
                         double *zoom)
{
    double least_zoom = fmin(0.9, MIN_TEXT_SIZE / style->size);
    glong length = g_utf8_strlen(text, -1);
    glong kept = length;
    for (;;) {
        g_autofree char *start = g_utf8_substring(text, 0, kept);
        g_autofree char *shown = g_strconcat(start, kept < length ? "…" : "", NULL);
        PnpList *line = pnp_list_new();
        double width = pnp_label_draw(fonts, line, shown, style, (PnpPoint){0, 0});
        *zoom = width > room ? room / width : 1;
        if (*zoom >= least_zoom || kept == 0)
            return line;

        pnp_list_unref(line);
        kept = MIN(kept - 1, (glong)((double)kept * *zoom / least_zoom));
    }
}

/* Sets one line with its start or its end at @x. */
static void draw_line(const PnpLettering *lettering, PnpList *list, Strip strip, const char *text,
                      PnpAlign align, double x)
{
    PnpTextStyle style = style_of(lettering, strip.text_size, align);
    double room = align == PNP_ALIGN_LEFT ? strip.length - 2 * x : x, zoom = 1;
    g_autoptr(PnpList) line = fit_line(lettering->fonts, text, room, &style, &zoom);
    pnp_list_place(list, line,
                   pnp_matrix_then((PnpMatrix){zoom, 0, 0, zoom, x, strip.baseline}, strip.to_page));
}

void pnp_ruler_draw(const PnpLettering *lettering, PnpList *list, PnpRect rect)
{
    Strip strip = strip_of(rect);
    int millimetres = count_millimetres(strip);
    if (millimetres == 0)
        return;

    double start = strip.length - PNP_MARK_WIDTH - millimetres * PNP_MM;
    double tallest = fmin(0.8 * strip.text_size, strip.baseline - PNP_MARK_WIDTH / 2);
    g_auto(PnpPath) path = {0};
    pnp_path_segment(&path, (PnpPoint){start, strip.baseline},
                     (PnpPoint){start + millimetres * PNP_MM, strip.baseline});
    for (int mm = 0; mm <= millimetres; mm += 5) {
        double x = start + mm * PNP_MM, height = mm % 10 == 0 ? tallest : tallest / 2;
        pnp_path_segment(&path, (PnpPoint){x, strip.baseline}, (PnpPoint){x, strip.baseline - height});
    }
    pnp_path_transform(&path, strip.to_page);
    pnp_list_stroke(list, &path, lettering->color, PNP_MARK_WIDTH);

    const PnpWording *wording = lettering->wording;
    g_autofree char *label =
        pnp_say(wording, "sheet.ruler", "length", pnp_say_number(wording, millimetres, 0).text);
    draw_line(lettering, list, strip, label, PNP_ALIGN_RIGHT, start - 0.4 * strip.text_size);
}

void pnp_caption_draw(const PnpLettering *lettering, PnpList *list, PnpRect rect, const char *text)
{
    if (pnp_rect_is_none(rect))
        return;

    Strip strip = strip_of(rect);
    draw_line(lettering, list, strip, text, PNP_ALIGN_LEFT, 0.1 * strip.text_size);
}

void pnp_band_add_ruler(const PnpLettering *lettering, PnpList *list, PnpRect band)
{
    pnp_ruler_draw(lettering, list, pnp_band_split_ruler(&band));
}

void pnp_band_add_caption(const PnpLettering *lettering, PnpList *list, PnpRect band, const char *text)
{
    pnp_band_split_ruler(&band);
    pnp_caption_draw(lettering, list, band, text);
}

void pnp_target_append(PnpPath *path, PnpRect square)
{
    PnpPoint center = pnp_rect_center(square);
    if (square.width > PNP_SMALLEST_RINGED_TARGET - PNP_EPSILON) {
        pnp_path_target(path, center, square.width / 2 - PNP_MARK_WIDTH);
        return;
    }

    double arm = (square.width - PNP_MARK_WIDTH) / 2;
    pnp_path_segment(path, (PnpPoint){center.x - arm, center.y}, (PnpPoint){center.x + arm, center.y});
    pnp_path_segment(path, (PnpPoint){center.x, center.y - arm}, (PnpPoint){center.x, center.y + arm});
}
