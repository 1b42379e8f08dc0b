/* Finds a free band on a page, and fits a caption, a ruler and duplex targets into it. */
#include "sheet/furniture.h"

#include <math.h>

#define MIN_THICKNESS (1.9 * PNP_MM)
#define MIN_LENGTH (30 * PNP_MM)
#define CLEARANCE (1.5 * PNP_MM) /* between a band and what it lies beside, where there is room */
#define SPACING (2 * PNP_MM)
#define TEXT_SIZE 6.5
#define MIN_TEXT_SIZE 4.0
#define RULER_LABEL_EMS 3.6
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
    double best_thickness = MIN_THICKNESS;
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
    int ruler_mm;
    PnpMatrix to_page;
} Strip;

static Strip strip_of(PnpRect band)
{
    Strip strip = {.length = fmax(band.width, band.height), .thickness = fmin(band.width, band.height)};
    strip.text_size = fmin(TEXT_SIZE, strip.thickness / 1.3);
    strip.baseline = strip.thickness / 2 + 0.36 * strip.text_size;
    if (strip.length >= 90 * PNP_MM)
        strip.ruler_mm = strip.length >= 170 * PNP_MM ? 50 : 20;
    strip.to_page = band.width >= band.height ? pnp_matrix_translate(band.x, band.y)
                                              : (PnpMatrix){0, -1, 1, 0, band.x, band.y + band.height};
    return strip;
}

static PnpTextStyle style_of(const PnpLettering *lettering, double size, PnpAlign align)
{
    return (PnpTextStyle){.size = size,
                          .color = lettering->color,
                          .align = align,
                          .valign = PNP_VALIGN_BOTTOM,
                          .language = pnp_wording_get_code(lettering->wording)};
}

void pnp_band_add_ruler(const PnpLettering *lettering, PnpList *list, PnpRect band)
{
    Strip strip = strip_of(band);
    if (strip.ruler_mm == 0)
        return;

    double start = strip.length - PNP_MARK_WIDTH - strip.ruler_mm * PNP_MM;
    g_auto(PnpPath) path = {0};
    pnp_path_segment(&path, (PnpPoint){start, strip.baseline},
                     (PnpPoint){start + strip.ruler_mm * PNP_MM, strip.baseline});
    for (int mm = 0; mm <= strip.ruler_mm; mm += 5) {
        double x = start + mm * PNP_MM, height = (mm % 10 == 0 ? 0.8 : 0.4) * strip.text_size;
        pnp_path_segment(&path, (PnpPoint){x, strip.baseline}, (PnpPoint){x, strip.baseline - height});
    }

    g_autoptr(PnpList) ruler = pnp_list_new();
    pnp_list_stroke(ruler, &path, lettering->color, PNP_MARK_WIDTH);
    g_autofree char *label = pnp_say(lettering->wording, "sheet.ruler", "length",
                                     pnp_say_number(lettering->wording, strip.ruler_mm, 0).text);
    PnpTextStyle style = style_of(lettering, strip.text_size, PNP_ALIGN_RIGHT);
    pnp_label_draw(lettering->fonts, ruler, label, &style,
                   (PnpPoint){start - 0.4 * strip.text_size, strip.baseline});
    pnp_list_place(list, ruler, strip.to_page);
}

/* Sets @text at the origin, cut short if need be, and gives the @zoom at which it is at most @room wide.
 * Every page has a caption, so it is shaped only once where it fits. */
static PnpList *fit_line(const PnpFonts *fonts, const char *text, double room, const PnpTextStyle *style,
                         double *zoom)
{
    double least_zoom = fmin(1, MIN_TEXT_SIZE / style->size);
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

void pnp_band_add_caption(const PnpLettering *lettering, PnpList *list, PnpRect band, const char *text)
{
    if (pnp_rect_is_none(band))
        return;

    Strip strip = strip_of(band);
    double inset = 0.1 * strip.text_size, room = strip.length - 2 * inset;
    if (strip.ruler_mm > 0)
        room -= strip.ruler_mm * PNP_MM + RULER_LABEL_EMS * strip.text_size + SPACING;

    PnpTextStyle style = style_of(lettering, strip.text_size, PNP_ALIGN_LEFT);
    double zoom = 1;
    g_autoptr(PnpList) line = fit_line(lettering->fonts, text, room, &style, &zoom);
    pnp_list_place(list, line,
                   pnp_matrix_then((PnpMatrix){zoom, 0, 0, zoom, inset, strip.baseline}, strip.to_page));
}

void pnp_band_draw_ruler(const PnpFonts *fonts, PnpList *list, PnpRect band, PnpColor color)
{
    pnp_band_add_ruler(&(PnpLettering){fonts, NULL, color}, list, band);
}

void pnp_band_draw_caption(const PnpFonts *fonts, PnpList *list, PnpRect band, const char *text,
                           PnpColor color)
{
    pnp_band_add_caption(&(PnpLettering){fonts, NULL, color}, list, band, text);
}

PnpRect pnp_band_draw_targets(PnpList *list, PnpRect band, PnpColor color)
{
    if (pnp_rect_is_none(band))
        return band;

    Strip strip = strip_of(band);
    double middle = strip.thickness / 2, arm = middle - PNP_MARK_WIDTH, taken = strip.thickness + SPACING;
    g_auto(PnpPath) path = {0};
    pnp_path_target(&path, (PnpPoint){middle, middle}, arm);
    pnp_path_target(&path, (PnpPoint){strip.length - middle, middle}, arm);
    pnp_path_transform(&path, strip.to_page);
    pnp_list_stroke(list, &path, color, PNP_MARK_WIDTH);
    return pnp_matrix_rect(strip.to_page, (PnpRect){taken, 0, strip.length - 2 * taken, strip.thickness});
}
