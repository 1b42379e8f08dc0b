/* Takes the colour round a picture's rim as its ground, and the one furthest from that as its figure. */
#include "art/tones.h"

#include <math.h>

#define OPAQUE 250
/* Distances between colours, of which black to white is 442. */
#define SAME_COLOR 40
#define LEAST_CONTRAST 80
#define BLACK_TO_WHITE 380
/* Shares of the rim, and of all pixels. */
#define LEAST_GROUND 0.7
#define LEAST_IN_TONE 0.97
#define ROUNDED_SQUARE 0.9

static guint32 color_at(const PnpPixels *pixels, gsize index)
{
    const guint8 *color = pixels->color + index * pixels->channels;
    return pixels->channels == 1 ? color[0] * 0x010101U : (guint32)color[0] << 16 | color[1] << 8 | color[2];
}

static int channel_of(guint32 rgb, int channel)
{
    return (int)(rgb >> (16 - 8 * channel) & 0xff);
}

static gboolean is_opaque(const PnpPixels *pixels, gsize index)
{
    return pixels->alpha == NULL || pixels->alpha[index] >= OPAQUE;
}

/* From the colour that lies at @share between the two tones. */
static double find_distance(const PnpTones *tones, guint32 rgb, double share)
{
    double sum = 0;
    for (int c = 0; c < 3; c++) {
        double step = channel_of(rgb, c) - (tones->ground[c] + share * (tones->figure[c] - tones->ground[c]));
        sum += step * step;
    }
    return sqrt(sum);
}

double pnp_tones_share(const PnpTones *tones, guint32 rgb)
{
    int along = 0, whole = 0;
    for (int c = 0; c < 3; c++) {
        int step = tones->figure[c] - tones->ground[c];
        along += (channel_of(rgb, c) - tones->ground[c]) * step;
        whole += step * step;
    }
    return whole > 0 ? CLAMP((double)along / whole, 0, 1) : 0;
}

/* Adds the first opaque pixel of a row or a column. */
static void add_to_rim(const PnpPixels *pixels, gssize start, gssize step, int count, GArray *rim)
{
    for (int i = 0; i < count; i++) {
        if (is_opaque(pixels, start + i * step)) {
            guint32 color = color_at(pixels, start + i * step);
            g_array_append_val(rim, color);
            return;
        }
    }
}

static int compare_colors(gconstpointer left, gconstpointer right)
{
    return pnp_compare_numbers(*(const guint32 *)left, *(const guint32 *)right);
}

/* Returns whether most of the rim has that colour. */
static gboolean find_ground(const PnpPixels *pixels, PnpTones *tones)
{
    g_autoptr(GArray) rim = g_array_new(FALSE, FALSE, sizeof(guint32));
    gssize width = pixels->width, height = pixels->height;
    for (gssize y = 0; y < height; y++) {
        add_to_rim(pixels, y * width, 1, pixels->width, rim);
        add_to_rim(pixels, y * width + width - 1, -1, pixels->width, rim);
    }
    for (gssize x = 0; x < width; x++) {
        add_to_rim(pixels, x, width, pixels->height, rim);
        add_to_rim(pixels, (height - 1) * width + x, -width, pixels->height, rim);
    }

    g_array_sort(rim, compare_colors);
    for (int c = 0; c < 3; c++)
        tones->ground[c] = channel_of(g_array_index(rim, guint32, rim->len / 2), c);

    int alike = 0;
    for (guint i = 0; i < rim->len; i++)
        alike += find_distance(tones, g_array_index(rim, guint32, i), 0) < SAME_COLOR ? 1 : 0;
    return alike >= LEAST_GROUND * rim->len;
}

/* Returns how far it is from the ground. */
static double find_figure(const PnpPixels *pixels, PnpTones *tones)
{
    double most = 0;
    guint32 furthest = 0;
    for (gsize i = 0; i < (gsize)pixels->width * pixels->height; i++) {
        double distance = is_opaque(pixels, i) ? find_distance(tones, color_at(pixels, i), 0) : 0;
        if (distance > most) {
            most = distance;
            furthest = color_at(pixels, i);
        }
    }

    for (int c = 0; c < 3; c++)
        tones->figure[c] = channel_of(furthest, c);
    return most;
}

/* Shares of all pixels. */
typedef struct {
    double opaque, in_tone;
    double unlike_disc; /* opaque outside the largest ellipse, or clear inside it */
} Census;

static Census take_census(const PnpPixels *pixels, const PnpTones *tones)
{
    Census census = {0};
    double each = 1 / ((double)pixels->width * pixels->height);
    gsize index = 0;
    for (int y = 0; y < pixels->height; y++) {
        for (int x = 0; x < pixels->width; x++, index++) {
            gboolean opaque = is_opaque(pixels, index);
            gboolean in_disc = hypot((x + 0.5) / pixels->width - 0.5, (y + 0.5) / pixels->height - 0.5) < 0.5;
            guint32 color = color_at(pixels, index);
            census.opaque += opaque ? each : 0;
            census.unlike_disc += opaque != in_disc ? each : 0;
            if (!opaque || find_distance(tones, color, pnp_tones_share(tones, color)) < SAME_COLOR)
                census.in_tone += each;
        }
    }
    return census;
}

static gboolean is_mostly_opaque(const PnpPixels *pixels)
{
    gsize count = (gsize)pixels->width * pixels->height, opaque = 0;
    for (gsize i = 0; i < count; i++)
        opaque += is_opaque(pixels, i) ? 1 : 0;
    return 2 * opaque > count;
}

PnpTones pnp_tones_find(const PnpPixels *pixels)
{
    PnpTones tones = {.kind = PNP_TONES_SILHOUETTE};
    if (!is_mostly_opaque(pixels))
        return tones;

    gboolean has_ground = find_ground(pixels, &tones);
    double contrast = find_figure(pixels, &tones);
    Census census = take_census(pixels, &tones);

    /* A coloured disc may be a coin, whose silhouette is wanted; a black and white one is a badge. */
    gboolean is_badge = census.unlike_disc < 1 - ROUNDED_SQUARE && contrast > BLACK_TO_WHITE;
    gboolean is_plate = census.opaque >= ROUNDED_SQUARE;
    if ((is_plate || is_badge) && has_ground && contrast >= LEAST_CONTRAST && census.in_tone >= LEAST_IN_TONE)
        tones.kind = PNP_TONES_FIGURE;
    else if (is_plate && contrast >= SAME_COLOR)
        tones.kind = PNP_TONES_SOLID;
    return tones;
}

void pnp_tones_clear_ground(const PnpTones *tones, PnpPixels *pixels)
{
    /* The noise of a JPEG or a scan must leave the ground clear and the figure solid. */
    static const double margin = 0.08;

    gsize count = (gsize)pixels->width * pixels->height;
    guint8 *alpha = g_malloc(count);
    for (gsize i = 0; i < count; i++) {
        double share = (pnp_tones_share(tones, color_at(pixels, i)) - margin) / (1 - 2 * margin);
        alpha[i] = (guint8)lround(CLAMP(share, 0, 1) * (pixels->alpha != NULL ? pixels->alpha[i] : 255));
    }

    g_free(pixels->alpha);
    pixels->alpha = alpha;
}
