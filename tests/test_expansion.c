/* Short inputs that ask for much: entities, styles, replacements, tables that are named again and again. */
#include "base/limits.h"
#include "part/die_shape.h"
#include "support/caps.h"

#include <string.h>
#include <tiffio.h>

#define DECK "pnpgen: 1\nkind: deck\nsize: poker\n"
#define CARD DECK "cards: [one]\n"
#define FRONT "front: [{shape: rect, box: safe}]\n"
#define TABLE DECK FRONT "data: t.csv\n"
#define TRAY "pnpgen: 1\nkind: box\nstyle: tray\n"
#define RECT "<rect width='5' height='5'/>"
#define MIB (1 << 20)

static void write_svg(const char *declarations, const char *body)
{
    scratch_write("a.svg", format("<!DOCTYPE svg [%s]><svg xmlns='http://www.w3.org/2000/svg' "
                                  "viewBox='0 0 9 9'>%s" RECT "</svg>",
                                  declarations, body));
    scratch_write("a.yaml", CARD "front: [{image: a.svg, box: safe}]");
}

static void test_svg_entities(void **state G_GNUC_UNUSED)
{
    /* Expat by itself lets a file grow a hundredfold. */
    const char *entity = format("<!ENTITY e '%s'><!--%s-->", filler(MIB, 'x'), filler((gsize)11 * MIB, ' '));
    write_svg(entity, format("<desc>%s</desc>", series("&e;", 1100)));
    refused("build a.yaml", "a.svg", "64 MiB");
    write_svg(entity, format("<g class='%s'/>", series("&e;", 1100)));
    refused("build a.yaml", "a.svg", "64 MiB");
    write_svg(format("<!ATTLIST g class CDATA '%s'>", filler(MIB, 'x')), series("<g/>", 3000));
    refused("build a.yaml", "a.svg", "64 MiB");

    write_svg("<!ENTITY e 'fill: red'>", series("<g style='&e;'/>", 1000));
    accepted("check a.yaml");
}

static void test_svg_styles(void **state G_GNUC_UNUSED)
{
    const char *value = filler(MIB, 'x'), *shapes = series(RECT, 3000);
    write_svg("", format("<style>@media all {rect {font-family: %s}}</style>%s", value, shapes));
    refused("build a.yaml", "a.svg", "1 GiB");
    write_svg("", format("<g style='%s'/>", series("fill: red;", 4001)));
    refused("build a.yaml", "a.svg", "4000 values");

    /* What is left out costs nothing. */
    write_svg("", format("<style>rect {editor-data: %s}</style>%s", value, shapes));
    accepted("check a.yaml");
}

/* librsvg would try each rule on each element, and pass the cap. */
static void test_many_svg_rules(void **state G_GNUC_UNUSED)
{
    write_svg("", format("<style>%s</style>%s", series(".c@ {fill: red}", 60000),
                         series("<g class='c@'/>", 30000)));
    accepted("check a.yaml");
}

static void test_svg_selectors_that_would_overflow_the_stack(void **state G_GNUC_UNUSED)
{
    const char *nested = format("%sa%s {fill: red}", series(":not(", 20000), filler(20000, ')'));
    write_svg("", format("<style>%s</style>", nested));
    assert_contains(run_capped("check a.yaml").err, "is not understood");

    g_autofree char *encoded = g_base64_encode((const guchar *)nested, strlen(nested));
    write_svg("", format("<style>@import url(data:text/css;base64,%s);</style>", encoded));
    assert_contains(run_capped("check a.yaml").err, "is not read");
}

static const char *rich_card(const char *text)
{
    return format(CARD "front: [{text: '%s', markup: rich}]\n", text);
}

static void test_replacements(void **state G_GNUC_UNUSED)
{
    const char *card = rich_card("a"), *words = series("word ", 12000);
    definition_refused(format("%sreplace:\n%s", card, series("  k@: x\n", 10001)), "10000 entries");
    definition_refused(format("%sreplace:\n  ? %s\n  : x", card, filler(1025, 'k')), "1 KiB");
    definition_accepted(format("%sreplace:\n  ? %s\n  : x", card, filler(1024, 'k')));
    definition_refused(format("%sreplace: {k: %s}", rich_card(series("k ", 30000)), words), "1 MiB");

    scratch_write("r.md", series("k k k k k k k k k k\n\n", 5000));
    scratch_write("a.yaml", format("pnpgen: 1\nkind: rulebook\nsource: r.md\nreplace: {k: %s}", words));
    refused("build a.yaml", "r.md", "16 MiB");
}

/* Trying each key at each sign would pass the cap. */
static void test_keys_that_start_alike(void **state G_GNUC_UNUSED)
{
    const char *keys = series(format("  %s@: x\n", filler(200, '_')), 10000);
    definition_accepted(format("%sreplace:\n%s", rich_card(filler(30000, '_')), keys));
}

/* So would looking for the end of each "[[" as if it began another tool's placeholder. */
static void test_brackets_that_never_close(void **state G_GNUC_UNUSED)
{
    definition_accepted(format(CARD "defaults: {shown: no}\nfront:\n- {text: &t '%s', if: shown}\n%s",
                               filler(65000, '['), series("- {text: *t, if: shown}\n", 30)));
}

static void test_tags_that_never_close(void **state G_GNUC_UNUSED)
{
    definition_refused(rich_card(series("<b>a", 10000)), "limit of 64");
}

static void write_rows(int count)
{
    scratch_write("t.csv", format("name,other\n%s", series("row@,nowhere\n", count)));
}

static void test_sorting(void **state G_GNUC_UNUSED)
{
    write_rows(2);
    definition_refused(format(TABLE "sort: [%s]", series("name,", 17)), "16 columns");
    definition_accepted(format(TABLE "sort: [%s]", series("name,", 16)));

    /* No one of these passes the limit. */
    write_rows(100);
    definition_refused(format(TABLE "sort: [%s]", series("'{{= 1 & REPT(\" \", 60000) }}',", 16)), "64 MiB");
}

static void test_tables_together(void **state G_GNUC_UNUSED)
{
    write_rows(50000);
    definition_refused(format(DECK FRONT "data: [%s]", series("t.csv,", 11)), "500000 rows");
    definition_refused(format(CARD "front:\n%s",
                              series("- {shape: rect, each: {data: t.csv, where: {name: row1}}}\n", 3000)),
                       "1,500,000 rows");

    /* Each list holds its rows once more. */
    const char *nested = format("%st.csv%s,", filler(60, '['), filler(60, ']'));
    definition_refused(format(DECK FRONT "data: [%s]", series(nested, 10)), "256 MiB");
}

static void test_joins(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv", format("%sname\n%sa\n", series("c@,", 800), series("a,", 800)));
    const char *doubling = series("  c@: {key: name}\n", 7);
    definition_refused(format(TABLE "lookup:\n%s", doubling), "100,000 columns");

    /* Holding each of these against all keys, for a suggestion, would pass the cap. */
    scratch_write("t.csv", format("name,other\n%s", series("Name of row @,Name of no row at all\n", 50000)));
    definition_refused(TABLE "lookup: {other: {key: name}}", "no row");
}

static void test_rows_that_are_tried_in_vain(void **state G_GNUC_UNUSED)
{
    write_rows(20000);
    definition_refused(
        CARD "front: [{repeat: 900000, group: [{shape: rect, each: {data: t.csv, where: '{{= FALSE }}'}}]}]",
        "a million drawing operations");
}

static void test_what_boxes_hold(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK FRONT "cards: [1..50000]");
    definition_refused(format(TRAY "holds: [%s]", series("d.yaml,", 501)), "500 things");
    definition_refused(format(TRAY "holds: [%s]", series("d.yaml,", 500)), "500,000 pieces");

    scratch_write("d.yaml", CARD FRONT);
    scratch_write("b.yaml", format(TRAY "holds: [%s]", series("d.yaml,", 100)));
    scratch_write("a.yaml", format(TRAY "holds: [%s]", series("b.yaml,", 500)));
    refused("build a.yaml", ".yaml", "5,000 files");
}

static void test_outlines_and_shadows(void **state G_GNUC_UNUSED)
{
    definition_refused(
        format(CARD FRONT "outline: [%s[60, 80], [0, 80]]", series("[@e-2, 1], [@e-2, 2],", 2500)),
        "5,000 points");
    definition_refused(CARD "front: [{shape: ellipse, box: [5, 5, 1, 1], repeat: 5000, die: cut}]",
                       "20,000 points");
    definition_refused(CARD "front: [{text: a, shadow: {blur: 51}}]", "50 mm");

    /* A shadow is cast of the shadows within, too. */
    definition_accepted(
        format(CARD "front: [%s{text: a}%s]", series("{shadow: hard, group: [", 28), series("]}", 28)));
}

static void test_cuts_past_the_limit_are_not_gathered(void **state G_GNUC_UNUSED)
{
    g_auto(PnpPath) slit = {0};
    pnp_path_segment(&slit, (PnpPoint){0, 0}, (PnpPoint){9, 9});
    g_autoptr(PnpList) lines = pnp_list_new();
    for (int i = 0; i < PNP_MAX_DIE_POINTS; i++) {
        pnp_list_stroke(lines, &slit, PNP_BLACK, 1);
        lines->last->role = PNP_AS_CUT;
    }

    g_autoptr(GArray) shapes = pnp_die_shapes_gather(lines);
    assert_int_equal(shapes->len, PNP_MAX_DIE_POINTS / 2 + 1);
}

/* It has one tile, of four bytes. */
static void write_tiff(int width, int height, int tile)
{
    TIFF *tiff = TIFFOpen(scratch_write("a.tif", ""), "w");
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, height);
    TIFFSetField(tiff, TIFFTAG_TILEWIDTH, tile);
    TIFFSetField(tiff, TIFFTAG_TILELENGTH, tile);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, 8);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    TIFFSetField(tiff, TIFFTAG_COMPRESSION, COMPRESSION_LZW);
    TIFFWriteRawTile(tiff, 0, (guint8[]){1, 2, 3, 4}, 4);
    TIFFClose(tiff);
}

static void test_headers_of_huge_pictures(void **state G_GNUC_UNUSED)
{
    static const char webp[] = "RIFF\x16\0\0\0WEBPVP8L\x0a\0\0\0\x2f\xff\xff\xff\x0f\0\0\0\0\0";
    scratch_write_bytes("a.webp", webp, sizeof webp - 1);
    refused("build a.webp --size 100x100mm", "a.webp", "200 megapixels");

    write_tiff(1000001, 1, 1024);
    refused("build a.tif --size 100x100mm", "a.tif", "more than a million");
    write_tiff(16, 16, 40000);
    refused("build a.tif --size 100x100mm", "a.tif", "1024 MiB");
}

static void test_icons_that_name_each_other(void **state G_GNUC_UNUSED)
{
    definition_refused(
        format(CARD "front: [{image: ':i0:'}]\nicons:\n%s  i17: ':flame:'", series("  i@: ':i^:'\n", 17)),
        "cycle");
}

static void test_the_list_of_a_virtual_table(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv", format("name\n%s", series(format("@%s\n", filler(60000, 'x')), 400)));
    scratch_write("a.yaml", TABLE);
    Run run = run_capped("export a.yaml --for virtualtabletop --dpi 20 -o out");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "limit of 20 MiB");
    assert_false(scratch_exists("out"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_svg_entities),
        scratch_test(test_svg_styles),
        scratch_test(test_many_svg_rules),
        scratch_test(test_svg_selectors_that_would_overflow_the_stack),
        scratch_test(test_replacements),
        scratch_test(test_keys_that_start_alike),
        scratch_test(test_brackets_that_never_close),
        scratch_test(test_tags_that_never_close),
        scratch_test(test_sorting),
        scratch_test(test_tables_together),
        scratch_test(test_joins),
        scratch_test(test_rows_that_are_tried_in_vain),
        scratch_test(test_what_boxes_hold),
        scratch_test(test_outlines_and_shadows),
        scratch_test(test_cuts_past_the_limit_are_not_gathered),
        scratch_test(test_headers_of_huge_pictures),
        scratch_test(test_icons_that_name_each_other),
        scratch_test(test_the_list_of_a_virtual_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
