/* Separations, through Ghostscript's tiffsep device. It is declared in pdfx.h. */
#include "support/pdfx.h"

#include <math.h>
#include <string.h>

static void run_tiffsep(const char *pdf, int page, double dpi)
{
    const Run run =
        run_shell("rm -f .plate*; gs -q -sDEVICE=tiffsep -sCompression=none -dMaxStripSize=0 -r%d "
                  "-dFirstPage=%d -dLastPage=%d -o .plate.tif %s",
                  (int)dpi, page, page, (char *)scratch_keep(g_shell_quote(pdf), g_free));
    assert_string_equal(format("%s%s", run.out, run.err), "");
    assert_int_equal(run.status, 0);
}

static guint32 tiff_number(const guint8 *tiff, gsize at, int bytes)
{
    guint32 number = 0;
    for (int i = 0; i < bytes; i++)
        number = number << 8 | tiff[at + (tiff[0] == 'M' ? i : bytes - 1 - i)];
    return number;
}

static guint32 tiff_field(const guint8 *tiff, guint32 tag)
{
    enum { ENTRY = 12, SHORT = 3 };
    const gsize first = tiff_number(tiff, 4, 4) + 2;
    for (gsize at = first; at < first + (gsize)ENTRY * tiff_number(tiff, first - 2, 2); at += ENTRY) {
        if (tiff_number(tiff, at, 2) != tag)
            continue;
        assert_int_equal(tiff_number(tiff, at + 4, 4), 1);
        return tiff_number(tiff, at + 8, tiff_number(tiff, at + 2, 2) == SHORT ? 2 : 4);
    }
    fail_msg("the plate has no field %u", tag);
    return 0;
}

/* One byte a pixel, with 0 for solid ink. */
static const guint8 *read_plate(const char *ink, int *width, int *height)
{
    enum { WIDTH = 256, HEIGHT = 257, STRIP = 273 };
    const guint8 *tiff = (const guint8 *)scratch_read(format(".plate(%s).tif", ink), NULL);
    *width = (int)tiff_field(tiff, WIDTH);
    *height = (int)tiff_field(tiff, HEIGHT);
    return tiff + tiff_field(tiff, STRIP);
}

Plates pdfx_separate(const char *pdf, int page, double dpi)
{
    static const char *const inks[] = {"Cyan", "Magenta", "Yellow", "Black"};
    run_tiffsep(pdf, page, dpi);
    Plates plates = {.dpi = (int)dpi};
    guint8 *cmyk = NULL;
    for (int ink = 0; ink < 4; ink++) {
        const guint8 *plate = read_plate(inks[ink], &plates.width, &plates.height);
        const gsize count = (gsize)plates.width * plates.height;
        if (cmyk == NULL)
            plates.cmyk = cmyk = scratch_keep(g_malloc(count * 4), g_free);
        for (gsize i = 0; i < count; i++)
            cmyk[i * 4 + ink] = 255 - plate[i];
    }
    return plates;
}

Inks plates_most(Plates plates, PnpRect area)
{
    const double scale = plates.dpi / 25.4;
    const int right = (int)fmin((area.x + area.width) * scale, plates.width - 1);
    const int bottom = (int)fmin((area.y + area.height) * scale, plates.height - 1);
    guint8 most[4] = {0};
    assert_true(area.x >= 0 && area.y >= 0 && area.x * scale < plates.width &&
                area.y * scale < plates.height);
    for (int y = (int)(area.y * scale); y <= bottom; y++) {
        const guint8 *row = plates.cmyk + (gsize)y * plates.width * 4;
        for (int i = (int)(area.x * scale) * 4; i < (right + 1) * 4; i++)
            most[i % 4] = MAX(most[i % 4], row[i]);
    }
    return (Inks){most[0] / 2.55, most[1] / 2.55, most[2] / 2.55, most[3] / 2.55};
}

Inks plates_at(Plates plates, double x, double y)
{
    return plates_most(plates, (PnpRect){x, y, 0, 0});
}

double plates_total_ink(Plates plates)
{
    int most = 0;
    const guint8 *end = plates.cmyk + (gsize)plates.width * plates.height * 4;
    for (const guint8 *pixel = plates.cmyk; pixel < end; pixel += 4)
        most = MAX(most, pixel[0] + pixel[1] + pixel[2] + pixel[3]);
    return most * 100.0 / 255;
}

static Picture plate_as_picture(const char *ink, double dpi, gboolean blank)
{
    Picture picture = {.dpi = (int)dpi};
    const guint8 *plate = read_plate(ink, &picture.width, &picture.height);
    const gsize count = (gsize)picture.width * picture.height;
    guint8 *rgb = scratch_keep(g_malloc(count * 3), g_free);
    for (gsize i = 0; i < count; i++)
        memset(rgb + i * 3, blank ? 255 : plate[i], 3);
    picture.rgb = rgb;
    return picture;
}

Picture pdfx_spot_plate(const char *pdf, int page, const char *spot, double dpi)
{
    run_tiffsep(pdf, page, dpi);
    return plate_as_picture(spot, dpi, FALSE);
}

Picture pdfx_spot_plate_or_blank(const char *pdf, int page, const char *spot, double dpi)
{
    run_tiffsep(pdf, page, dpi);
    const gboolean missing = !scratch_exists(format(".plate(%s).tif", spot));
    return plate_as_picture(missing ? "Black" : spot, dpi, missing);
}
