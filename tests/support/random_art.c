/* Writes bitmaps of each colour space, and random SVG art. Their colours are ones that a press can print. */
#include "support/random_art.h"

#include "art/bitmap/image.h"
#include "support/pictures.h"
#include "support/random_text.h"

#include <math.h>
#include <png.h>

#define WIDTH 240
#define HEIGHT 180
#define DRAWINGS 8

static const TextRule svg_rules[] = {
    {"n", "<10..90>"},
    {"side", "<15..60>"},
    {"color", "#b5443c | #3f8a55 | #3c5f9e | #e0b84a | #7a4f8c | #fff | #000 | #888 | currentColor"},
    {"paint", "<color> | <color> | url(#linear) | url(#radial)"},
    {"stops",
     "<stop offset='0' stop-color='<color>'/><stop offset='<0.2..1>' stop-color='<color>'/> | "
     "<stop offset='0' stop-color='<color>'/><stop offset='1' stop-color='<color>' stop-opacity='0'/> | "
     "<stop offset='0' stop-color='<color>'/><stop offset='0' stop-color='<color>'/>"
     "<stop offset='1' stop-color='<color>'/><stop offset='1' stop-color='<color>'/>"},
    {"figure", "rect x='<n>' y='<n>' width='<side>' height='<side>' | "
               "rect x='<n>' y='<n>' width='<side>' height='<side>' rx='<1..9>' | "
               "ellipse cx='<n>' cy='<n>' rx='<side>' ry='<side>' | "
               "path d='M<n> <n>L<n> <n> <n> <n> <n> <n>Z' | "
               "path d='M10 10H90V90H10ZM<n> <n>h20v20h-20z' fill-rule='evenodd' | "
               "path d='M10 <n>Q50 <n> 90 <n>M<n> <n>h0' | "
               /* Where librsvg makes a bitmap, rounding decides over a dot at a line's very end. */
               "path d='M10 <n>H93'"},
    {"dashes", "none | none | <3..12> <3..9> | 0 <8..14> | <3..9> 4 0 4"},
    {"stroke", "stroke='none' | stroke='<color>' stroke-width='<2..8>' stroke-dasharray='<dashes>' "
               "stroke-linecap='<cap>' stroke-linejoin='<join>'"},
    {"cap", "butt | round | square"},
    {"join", "miter | round | bevel"},
    {"effect", "class='plain' | class='plain' | opacity='<0.3..0.9>' | fill-opacity='<0.3..0.9>' | "
               "clip-path='url(#clip)' | transform='rotate(<-40..40> 50 50)' | transform='skewX(<-20..20>)'"},
    {"shape", "<<figure> fill='<paint>' <stroke> <effect>/> | <<figure> fill='none' <stroke> <effect>/>"},
    {"dot", "<path d='M<n> <n>h0' stroke='<color>' stroke-width='<5..12>' stroke-linecap='<cap>'/>"},
    {"bitmap", "<image href='clear.png' x='<0..30>' y='<0..30>' width='80' height='60' <effect>/> | "
               "<image href='photo.jpg' x='<0..30>' y='<0..30>' width='80' height='60' <effect>/>"},
    {"part", "<shape><shape> | <shape><shape> | <g <effect>><shape><shape></g> | <bitmap>"},
    {"last", "<shape> | <shape> | <shape> | <g mask='url(#mask)'><shape></g> | "
             "<g filter='url(#blur)'><shape></g>"},
    {"drawing",
     "<svg xmlns='http://www.w3.org/2000/svg' width='30mm' height='30mm' viewBox='0 0 100 100'>\n"
     "<linearGradient id='linear' x1='<0..0.3>' x2='<0.6..1>' y2='<0..1>'><stops></linearGradient>\n"
     "<radialGradient id='radial' r='<0.3..0.6>' fx='<0.4..0.6>'><stops></radialGradient>\n"
     "<clipPath id='clip'><circle cx='50' cy='50' r='<25..45>'/></clipPath>\n"
     "<mask id='mask'><rect width='100' height='100' fill='url(#radial)'/></mask>\n"
     "<filter id='blur'><feGaussianBlur stdDeviation='2'/></filter>\n"
     "<part>\n<part>\n<last>\n<dot>\n</svg>\n"},
    {0},
};

/* Quarters of flat colour, whose lightness rises to the right. */
static guint8 sample_at(int x, int y, int channel, int channels)
{
    static const guint8 quarters[4][4] = {
        {170, 70, 60, 20}, {70, 130, 90, 10}, {60, 90, 150, 30}, {190, 160, 70, 0}};
    const int quarter = 2 * (y >= HEIGHT / 2) + (x >= WIDTH / 3);
    return (guint8)(quarters[quarter][channel] + (channels == 4 ? 0 : 30 * x / WIDTH));
}

/* Solid in the middle, fading outwards, and clear in the corners. */
static guint8 alpha_at(int x, int y)
{
    const double distance = hypot(2.0 * x / WIDTH - 1, 2.0 * y / HEIGHT - 1);
    return (guint8)CLAMP(500 * (1.1 - distance), 0, 255);
}

static guint8 *make_samples(int channels, gboolean has_alpha)
{
    guint8 *samples = scratch_keep(g_malloc((gsize)WIDTH * HEIGHT * (channels + 1)), g_free), *next = samples;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            for (int channel = 0; channel < channels; channel++)
                *next++ = sample_at(x, y, channel, channels);
            if (has_alpha)
                *next++ = alpha_at(x, y);
        }
    }
    return samples;
}

static void write_png(const char *name, png_uint_32 layout)
{
    png_image image = {.version = PNG_IMAGE_VERSION, .width = WIDTH, .height = HEIGHT, .format = layout};
    const guint8 *samples =
        make_samples((layout & PNG_FORMAT_FLAG_COLOR) != 0 ? 3 : 1, (layout & PNG_FORMAT_FLAG_ALPHA) != 0);
    assert_true(png_image_write_to_file(&image, scratch_write(name, ""), 0, samples, 0, NULL));
}

/* @extra is a marker segment, and may be NULL. */
static void write_jpeg(const char *name, int channels, GBytes *extra)
{
    const PnpPixels pixels = {WIDTH, HEIGHT, channels, make_samples(channels, FALSE), NULL};
    g_autoptr(GBytes) plain = pnp_pixels_to_jpeg(&pixels, 95, NULL);
    g_autoptr(GString) file =
        g_string_new_len(g_bytes_get_data(plain, NULL), (gssize)g_bytes_get_size(plain));
    if (extra != NULL)
        g_string_insert_len(file, 2, g_bytes_get_data(extra, NULL), (gssize)g_bytes_get_size(extra));
    scratch_write_bytes(name, file->str, file->len);
}

void random_art_write(GRand *random)
{
    write_jpeg("art/photo.jpg", 3, NULL);
    write_jpeg("art/turned.jpg", 3, jpeg_orientation(g_rand_int_range(random, 2, 9)));
    write_jpeg("art/grey.jpg", 1, NULL);
    write_jpeg("art/inks.jpg", 4, NULL);
    write_png("art/opaque.png", PNG_FORMAT_RGB);
    write_png("art/clear.png", PNG_FORMAT_RGBA);
    write_png("art/clear-grey.png", PNG_FORMAT_GA);

    for (int i = 0; i < DRAWINGS; i++)
        scratch_write(format("art/%d.svg", i), random_text(random, svg_rules, "<drawing>"));
}
