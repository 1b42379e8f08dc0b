/* Compares pictures from different renderers, which smooth edges and weigh thin lines each in their own way:
 * a pixel may stray from the other picture as far as that picture varies round it. So a mark where the other
 * has none is found however thin it is, and an edge that is a fifth of a millimetre out is found too.
 * Renderers also move edges onto whole pixels, so a difference counts only if it stays under a closer look.
 */
#include "support/agreement.h"

#include "support/pdfx.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DPI 300
#define CLOSER_DPI 1200
#define FAILURES "build/agreement"
/* Pictures are reduced to this, and the next three count its pixels. */
#define COMPARED_DPI 150
#define REACH 1
#define BLOT_SIDE 5
#define LEAST_BLOT 4
/* Of the contrast round a pixel: so much darker may a renderer draw a thin line. */
#define EDGE_SHARE 0.75

/* In levels of 255. */
#define SCREEN_TOLERANCE 32
/* Black ink is not black, and a tint over it mixes lighter in ink than in light. */
#define PRESS_TOLERANCE 64

typedef enum { PNG, SVG, PDF, SPOT_PLATE } Reader;

typedef struct {
    const char *name;
    const char *folder, *command; /* no command where another output's has made the folder */
    Reader reader;
    int reference; /* the output that it should look like; itself for none */
    int tolerance;
} Output;

enum { SHEET_PNG, SHEET_PDF, SHEET_SVG, FACE_PNG, FACE_PDF, FACE_SVG, X4, X1A, X4_PLATE, X1A_PLATE, OUTPUTS };

#define BUILD "build --paper 50.8x50.8mm --margin 0 --whole --format "
#define EXPORT "export --bleed 2.54 --for "

static const Output outputs[OUTPUTS] = {
    [SHEET_PNG] = {"a sheet's PNG", "sheet-png", BUILD "png", PNG, SHEET_PNG, 0},
    [SHEET_PDF] = {"a sheet's PDF", "sheet-pdf", BUILD "pdf", PDF, SHEET_PNG, SCREEN_TOLERANCE},
    [SHEET_SVG] = {"a sheet's SVG", "sheet-svg", BUILD "svg", SVG, SHEET_PNG, SCREEN_TOLERANCE},
    [FACE_PNG] = {"a face's PNG", "face-png", EXPORT "cards --format png", PNG, FACE_PNG, 0},
    [FACE_PDF] = {"a face's PDF", "face-pdf", EXPORT "cards --format pdf", PDF, FACE_PNG, SCREEN_TOLERANCE},
    [FACE_SVG] = {"a face's SVG", "face-svg", EXPORT "cards --format svg", SVG, FACE_PNG, SCREEN_TOLERANCE},
    [X4] = {"PDF/X-4", "x-4", EXPORT "press --standard x-4", PDF, FACE_PNG, PRESS_TOLERANCE},
    [X1A] = {"PDF/X-1a", "x-1a", EXPORT "press --standard x-1a", PDF, FACE_PNG, PRESS_TOLERANCE},
    [X4_PLATE] = {"the spot plate of PDF/X-4", "x-4", NULL, SPOT_PLATE, X4_PLATE, 0},
    [X1A_PLATE] = {"the spot plate of PDF/X-1a", "x-1a", NULL, SPOT_PLATE, X4_PLATE, SCREEN_TOLERANCE},
};

void agreement_write(const char *const *stems)
{
    const char *inputs = scratch_keep(g_strjoinv(".yaml ", (char **)stems), g_free);
    for (const Output *output = outputs; output < outputs + OUTPUTS; output++) {
        if (output->command == NULL)
            continue;
        run_shell("rm -rf %s", output->folder);
        run_ok("%s %s.yaml -o %s", output->command, inputs, output->folder);
    }
}

static const char *find_file(const char *folder, const char *stem)
{
    g_autoptr(GDir) files = g_dir_open(scratch_path(folder), 0, NULL);
    for (const char *name = g_dir_read_name(files); name != NULL; name = g_dir_read_name(files))
        if (g_str_has_prefix(name, stem) && !g_ascii_isalnum(name[strlen(stem)]))
            return format("%s/%s", folder, name);

    fail_msg("%s has no file for %s", folder, stem);
    return NULL;
}

static Picture read_output(const Output *output, const char *stem, int dpi)
{
    if (output->reader == PNG && dpi != DPI) {
        run_ok("%s %s.yaml --dpi %d -o closer-%s", output->command, stem, dpi, output->folder);
        return png_read(find_file(format("closer-%s", output->folder), stem));
    }

    const char *file = find_file(output->folder, stem);
    switch (output->reader) {
    case PNG:
        return png_read(file);
    case SVG:
        return svg_render(file, dpi);
    case PDF:
        return pdf_render(file, 1, dpi);
    case SPOT_PLATE:
        break;
    }
    return pdfx_spot_plate_or_blank(file, 1, "Foil", dpi);
}

static const guint8 *pixel_at(Picture picture, int x, int y)
{
    return picture.rgb + 3 * ((gsize)y * picture.width + x);
}

static guint8 mean_of_block(Picture picture, int left, int top, int side, int channel)
{
    int sum = 0;
    for (int y = top; y < top + side; y++)
        for (int x = left; x < left + side; x++)
            sum += pixel_at(picture, x, y)[channel];
    return (guint8)(sum / (side * side));
}

static Picture reduce(Picture picture)
{
    const int factor = (int)round(picture.dpi / COMPARED_DPI);
    Picture reduced = {picture.width / factor, picture.height / factor, COMPARED_DPI, NULL};
    guint8 *next = scratch_keep(g_malloc(3 * (gsize)reduced.width * reduced.height), g_free);
    reduced.rgb = next;

    for (int y = 0; y < reduced.height; y++)
        for (int x = 0; x < reduced.width; x++)
            for (int channel = 0; channel < 3; channel++)
                *next++ = mean_of_block(picture, x * factor, y * factor, factor, channel);
    return reduced;
}

static gboolean strays(int level, Picture other, int x, int y, int channel, int tolerance)
{
    int least = 255, most = 0;
    for (int row = y - REACH; row <= y + REACH; row++) {
        for (int column = x - REACH; column <= x + REACH; column++) {
            least = MIN(least, pixel_at(other, column, row)[channel]);
            most = MAX(most, pixel_at(other, column, row)[channel]);
        }
    }

    const double allowed = tolerance + EDGE_SHARE * (most - least);
    return level < least - allowed || level > most + allowed;
}

static gboolean differs_at(Picture a, Picture b, int x, int y, int tolerance)
{
    for (int channel = 0; channel < 3; channel++) {
        const int in_a = pixel_at(a, x, y)[channel], in_b = pixel_at(b, x, y)[channel];
        if (abs(in_a - in_b) > tolerance &&
            (strays(in_a, b, x, y, channel, tolerance) || strays(in_b, a, x, y, channel, tolerance)))
            return TRUE;
    }
    return FALSE;
}

/* Whether enough of the pixels near this one differ too. */
static gboolean starts_blot(Picture a, Picture b, int x, int y, int tolerance)
{
    const int right = MIN(a.width, b.width) - REACH, bottom = MIN(a.height, b.height) - REACH;
    int count = 0;
    for (int row = y; row < MIN(y + BLOT_SIDE, bottom); row++)
        for (int column = MAX(x - BLOT_SIDE / 2, REACH); column < MIN(x + BLOT_SIDE / 2 + 1, right); column++)
            count += differs_at(a, b, column, row, tolerance);
    return count >= LEAST_BLOT;
}

static gboolean find_blot(Picture a, Picture b, int tolerance, PnpPoint *millimetres)
{
    assert_true(abs(a.width - b.width) <= 1 && abs(a.height - b.height) <= 1);

    for (int y = REACH; y < MIN(a.height, b.height) - REACH; y++) {
        for (int x = REACH; x < MIN(a.width, b.width) - REACH; x++) {
            if (differs_at(a, b, x, y, tolerance) && starts_blot(a, b, x, y, tolerance)) {
                *millimetres = (PnpPoint){(x + 0.5) * 25.4 / a.dpi, (y + 0.5) * 25.4 / a.dpi};
                return TRUE;
            }
        }
    }
    return FALSE;
}

static void save_picture(const char *path, Picture picture)
{
    g_autoptr(GString) file = g_string_new(NULL);
    g_string_printf(file, "P6 %d %d 255\n", picture.width, picture.height);
    g_string_append_len(file, (const char *)picture.rgb, 3 * (gssize)picture.width * picture.height);
    scratch_write_bytes(path, file->str, file->len);
}

/* With the definition and the pictures that it places, so that it can be built there. */
static const char *save_evidence(const char *stem, Picture expected, Picture found)
{
    const char *folder = project_path(format(FAILURES "/%s", stem));
    save_picture(format("%s/expected.ppm", folder), expected);
    save_picture(format("%s/found.ppm", folder), found);

    const char *quoted = scratch_keep(g_shell_quote(folder), g_free);
    run_shell("cp %s.yaml %s; cp -R art %s", stem, quoted, quoted);
    return format(FAILURES "/%s", stem);
}

/* The pictures of one definition at one resolution, each made when it is first needed. */
typedef struct {
    const char *stem;
    int dpi;
    Picture whole[OUTPUTS], reduced[OUTPUTS];
} Look;

static Picture look_at(Look *look, int output)
{
    if (look->whole[output].rgb == NULL) {
        look->whole[output] = read_output(&outputs[output], look->stem, look->dpi);
        look->reduced[output] = reduce(look->whole[output]);
    }
    return look->reduced[output];
}

static gboolean differs(Look *look, int output, PnpPoint *at)
{
    const Picture expected = look_at(look, outputs[output].reference);
    return find_blot(expected, look_at(look, output), outputs[output].tolerance, at);
}

static const char *compare_outputs(const char *stem)
{
    const gboolean has_spot =
        count_occurrences(scratch_read(format("%s.yaml", stem), NULL), AGREEMENT_SPOT) > 1;
    Look first = {.stem = stem, .dpi = DPI}, closer = {.stem = stem, .dpi = CLOSER_DPI};

    for (int i = 0; i < OUTPUTS; i++) {
        const int reference = outputs[i].reference;
        PnpPoint at;
        if (reference == i || (outputs[i].reader == SPOT_PLATE && !has_spot) || !differs(&first, i, &at) ||
            !differs(&closer, i, &at))
            continue;

        return format("%s is #%06x where %s is #%06x, at (%.1f, %.1f) mm on the page; see %s",
                      outputs[i].name, picture_color(closer.reduced[i], at.x, at.y), outputs[reference].name,
                      picture_color(closer.reduced[reference], at.x, at.y), at.x, at.y,
                      save_evidence(stem, closer.whole[reference], closer.whole[i]));
    }
    return NULL;
}

const char *agreement_find_difference(const char *stem)
{
    const guint kept = scratch_count_kept();
    char *difference = g_strdup(compare_outputs(stem));
    scratch_release_after(kept);
    return scratch_keep(difference, g_free);
}

Picture assert_back_ends_agree(const char *elements)
{
    scratch_write("face.yaml", format("pnpgen: 1\nkind: deck\nsize: [" AGREEMENT_SIDE ", " AGREEMENT_SIDE
                                      "]\n" AGREEMENT_COLORS "cards: [A]\nfront: [%s]\n",
                                      elements));
    agreement_write((const char *[]){"face", NULL});
    const char *difference = agreement_find_difference("face");
    if (difference != NULL)
        fail_msg("%s:\n%s", elements, difference);

    run_ok("export face.yaml --for cards -o cut");
    return png_read("cut/face--A-front.png");
}
