/* Each limit, through the program itself and under a cap on memory and processor time. */
#include "support/caps.h"
#include "support/paper.h"
#include "support/pictures.h"

#include <libdeflate.h>
#include <string.h>
#include <zip.h>

#define DECK "pnpgen: 1\nkind: deck\nsize: poker\n"
#define CARD DECK "cards: [one]\n"
#define FRONT "front: [{shape: rect, box: safe}]\n"
#define BOARD "pnpgen: 1\nkind: board\n"
#define DIAGRAM "pnpgen: 1\nkind: diagram\n"
#define KIT "pnpgen: 1\nkind: kit\n"
#define CARDS "100,000 cards"
#define OPERATIONS "a million drawing operations"
#define MIB (1 << 20)

static void test_cards_in_one_deck(void **state G_GNUC_UNUSED)
{
    definition_refused(DECK FRONT "cards: [{name: a, count: 100001}]", CARDS);
    definition_refused(DECK FRONT "cards: [{name: a, count: 99999999999999999999}]", CARDS);
    definition_refused(DECK FRONT "cards: [1..999999999]", CARDS);
    definition_refused(DECK FRONT "cards: [{each: {a: 1..99999, b: 1..99999, c: 1..99999}}]", CARDS);
    definition_refused(format(DECK FRONT "cards: [%s]", series("{each: {a: 1..99999, b: []}},", 3000)),
                       "a million nodes");
    scratch_write("t.csv", "name,count\na,60000\nb,40001\n");
    refused("build t.csv", "t.csv", CARDS);
    assert_contains(definition_accepted(DECK FRONT "cards: [{each: {a: 1..1000, b: 1..100}}]"),
                    "100000 cards");
}

static void test_cards_and_pages_in_a_run(void **state G_GNUC_UNUSED)
{
    scratch_write("d.yaml", DECK FRONT "cards: [1..50000]");
    refused(format("build %s", series("d.yaml ", 500)), "d.yaml", CARDS);
    scratch_write("k.yaml", format(KIT "parts: [%s]", series("d.yaml,", 500)));
    refused("build k.yaml", "d.yaml", CARDS);
    scratch_write("k.yaml", KIT "parts: [{file: d.yaml, count: 100000}]");
    refused("build k.yaml", "d.yaml", CARDS);
    assert_contains(accepted("check d.yaml d.yaml"), "100000 cards");

    definition_refused(format(KIT "parts: [%s]", series("d.yaml,", 501)), "500 parts");
    definition_refused(BOARD "size: [5000, 5000]\ncount: 100000", "limit");
    scratch_write("b.yaml", BOARD "size: [5000, 5000]\ncount: 100");
    scratch_write("k.yaml", format(KIT "parts: [%s]", series("b.yaml,", 500)));
    refused("build k.yaml", "b.yaml", "250,000 pages");
    assert_contains(run_capped("build k.yaml -o folder").err, "250,000 pages");
}

static void test_file_sizes(void **state G_GNUC_UNUSED)
{
    run_shell("dd of=big.yaml bs=1 seek=%d count=0; ln big.yaml big.csv; ln big.yaml big.md", 64 * MIB + 1);
    refused("build big.yaml", "big.yaml", "64 MiB");
    refused("build big.csv", "big.csv", "64 MiB");
    refused("build big.md", "big.md", "64 MiB");
    Run endless = run_shell(CAPS " yes a,b | \"$PNPGEN\" rows -");
    assert_int_equal(endless.status, 1);
    assert_contains(endless.err, "64 MiB");

    const char *deck = CARD FRONT "#";
    definition_accepted(format("%s%s", deck, filler((gsize)64 * MIB - strlen(deck), '.')));
}

static void test_cell_sizes(void **state G_GNUC_UNUSED)
{
    scratch_write("t.csv", format("name,text\na,%s\n", filler(65537, 'x')));
    refused("build t.csv", "t.csv", "64 KiB");
    definition_refused(format(CARD FRONT "name: %s", filler(65537, 'x')), "64 KiB");
    scratch_write("t.csv", format("name,text\na,%s\n", filler(65536, 'x')));
    accepted("check t.csv");
    definition_refused(format(DECK "data: t.csv\nfront: [{text: '%s'}]", series("{{text}}", 5000)), "limit");
    scratch_write("t.csv", format("%s\n%s\n", series("c@,", 1001), series("x,", 1001)));
    refused("build t.csv", "t.csv", "1000 columns");
    scratch_write("t.csv", format("name\n%s", series("a\n", 500002)));
    refused("build t.csv", "t.csv", "500000 rows");
}

/* @parts are names and contents in turn, up to a NULL. */
static void write_zip(const char *name, const char *const *parts)
{
    zip_t *archive = zip_open(scratch_path(name), ZIP_CREATE | ZIP_TRUNCATE, NULL);
    for (; parts[0] != NULL; parts += 2)
        zip_set_file_compression(
            archive,
            zip_file_add(archive, parts[0], zip_source_buffer(archive, parts[1], strlen(parts[1]), 0), 0),
            ZIP_CM_DEFLATE, 1);
    assert_int_equal(zip_close(archive), 0);
}

static void write_ods(const char *rows)
{
    const char *content = format("<office:spreadsheet><table:table><table:table-row><table:table-cell>"
                                 "<text:p>name</text:p></table:table-cell></table:table-row>%s"
                                 "</table:table></office:spreadsheet>",
                                 rows);
    write_zip("t.ods", (const char *[]){"content.xml", content, NULL});
}

static const char *ods_row(int rows, int columns, const char *text)
{
    return format("<table:table-row table:number-rows-repeated='%d'>"
                  "<table:table-cell table:number-columns-repeated='%d'><text:p>%s</text:p>"
                  "</table:table-cell></table:table-row>",
                  rows, columns, text);
}

static void write_xlsx(const char *rows)
{
    write_zip(
        "t.xlsx",
        (const char *[]){
            "xl/workbook.xml", "<workbook><sheets><sheet name='Cards' r:id='a'/></sheets></workbook>",
            "xl/_rels/workbook.xml.rels",
            "<Relationships><Relationship Id='a' Type='urn:x/worksheet' Target='one.xml'/></Relationships>",
            "xl/one.xml", format("<worksheet><sheetData>%s</sheetData></worksheet>", rows), NULL});
}

static void test_workbooks(void **state G_GNUC_UNUSED)
{
    const char *spaces = filler((gsize)65 * MIB, ' ');
    write_xlsx(spaces);
    refused("build t.xlsx", "t.xlsx", "64 MiB");
    write_xlsx(series("<a>", 100000));
    refused("build t.xlsx", "t.xlsx", "limit of 64");
    write_ods(spaces);
    refused("build t.ods", "t.ods", "64 MiB");
    write_ods(ods_row(1000000, 1, "a"));
    refused("build t.ods", "t.ods", "limit");
    write_ods(ods_row(100000, 900, "a"));
    refused("build t.ods", "t.ods", "limit");
    write_ods(ods_row(1, 1, "a<text:s text:c='2000000000'/>b"));
    refused("build t.ods", "t.ods", "64 KiB");
    /* Spreadsheets end with a million blank rows. */
    write_ods(format("%s%s", ods_row(3, 1, "a"), ods_row(1048570, 16384, "")));
    assert_contains(accepted("check t.ods"), "3 cards");
}

static void test_nesting_and_aliases(void **state G_GNUC_UNUSED)
{
    definition_refused(format(CARD "front: %s", filler(MIB, '[')), "limit of 64");
    definition_accepted(
        format(CARD "front: [%s{shape: rect, box: safe}%s]", series("{group: [", 29), series("]}", 29)));
    definition_refused(format(CARD "a0: &a0 [x]\n%s", series("a^: &a^ [*a@, *a@, *a@]\n", 40)),
                       "a million nodes");
    definition_refused(format(CARD "a0: &a0 {x: 1}\n%s", series("a^: &a^ {<<: [*a@, *a@, *a@]}\n", 40)),
                       "a million nodes");
    definition_refused(CARD "front: &a [{group: *a}]", "alias");
    scratch_write("r.md", format("%s deep", filler(100000, '>')));
    refused("build r.md", "r.md", "limit of 64");
}

static void test_cycles(void **state G_GNUC_UNUSED)
{
    definition_refused(CARD FRONT "extends: [a.yaml, a.yaml]", "cycle");
    definition_refused(CARD "layouts: {a: [{use: b}, {use: b}], b: [{use: a}, {use: a}]}\nfront: [{use: a}]",
                       "cycle");
    definition_refused(CARD "styles: {a: {style: [a, a, a]}}\nfront: [{text: x, style: a}]", "cycle");
    definition_refused(CARD "colors: {a: b, b: a}\nfront: [{text: x, color: a}]", "cycle");
    definition_refused(KIT "parts: [a.yaml, a.yaml]", "kit");
    definition_refused("pnpgen: 1\nkind: box\ndeck: a.yaml", "cycle");
    definition_refused(DIAGRAM "board: a.yaml", "cycle");
    definition_refused(
        format(DIAGRAM "size: [50, 50]\nplace: [%s]", series("{card: a, deck: a.yaml, at: [5, 5]},", 9)),
        "cycle");
    scratch_write("r.md", "# Rules\n\n![](r.md) ![](r.md)\n");
    refused("build r.md", "r.md", "rulebook");
}

/* None of these is a cycle, but each level doubles the work. */
static void test_fan_out(void **state G_GNUC_UNUSED)
{
    definition_refused(format(CARD "front: [{use: l0}]\nlayouts:\n%s  l50: [{text: x}]",
                              series("  l@: [{use: l^}, {use: l^}]\n", 50)),
                       "a million nodes");
    definition_refused(format(CARD "front: [{text: x, style: s0}]\nstyles:\n%s  s50: {size: 9}",
                              series("  s@: {style: [s^, s^]}\n", 50)),
                       "a million nodes");
    for (int i = 0; i < 50; i++) {
        scratch_write(format("e%d.yaml", i),
                      format("pnpgen: 1\nextends: [e%d.yaml, e%d.yaml]", i + 1, i + 1));
        scratch_write(format("d%d.yaml", i),
                      format(DIAGRAM "size: [50, 50]\nplace: [{card: a, deck: d%d.yaml, at: [5, 5]}, "
                                     "{card: a, deck: ./d%d.yaml, at: [5, 5]}]",
                             i + 1, i + 1));
    }
    scratch_write("e50.yaml", "pnpgen: 1");
    scratch_write("a.yaml", CARD FRONT "extends: e0.yaml");
    refused("build a.yaml", ".yaml", "1000 in all");
    scratch_write("d50.yaml", CARD FRONT);
    refused("build d0.yaml", ".yaml", "");
}

static void put_big_endian(guint8 *at, guint32 number, int bytes)
{
    for (int i = 0; i < bytes; i++)
        at[i] = (guint8)(number >> 8 * (bytes - 1 - i));
}

static void test_pictures_that_are_read(void **state G_GNUC_UNUSED)
{
    enum {
        PNG_NAME = 12,
        PNG_WIDTH = 16,
        PNG_HEIGHT = 20,
        PNG_CHECKSUM = 29,
        JPEG_HEIGHT = 5,
        JPEG_WIDTH = 7
    };
    gsize size = 0;
    guint8 *png = (guint8 *)scratch_read(write_halves_png("p.png", 2, 8, FALSE), &size);
    put_big_endian(png + PNG_WIDTH, 900000, 4);
    put_big_endian(png + PNG_HEIGHT, 900000, 4);
    put_big_endian(png + PNG_CHECKSUM, libdeflate_crc32(0, png + PNG_NAME, PNG_CHECKSUM - PNG_NAME), 4);
    scratch_write_bytes("p.png", png, size);
    refused("build p.png --size 100x100mm", "p.png", "200 megapixels");

    guint8 *jpeg = (guint8 *)scratch_read(write_quarters_jpeg("p.jpg", 16, 16, NULL), &size), *frame = jpeg;
    while (frame[0] != 0xff || frame[1] != 0xc0)
        frame++;
    put_big_endian(frame + JPEG_HEIGHT, 65000, 2);
    put_big_endian(frame + JPEG_WIDTH, 65000, 2);
    scratch_write_bytes("p.jpg", jpeg, size);
    scratch_write("a.yaml", CARD "front: [{image: p.jpg}]");
    refused("check a.yaml", "p.jpg", "200 megapixels");
}

static void test_pictures_that_are_written(void **state G_GNUC_UNUSED)
{
    static const char *const commands[] = {"build a.yaml --whole -o out/a.png",
                                           "check a.yaml --whole -o out/a.png",
                                           "check a.yaml --format png --dpi 2000",
                                           "export a.yaml --for cards -o out", "check a.yaml --for cards"};
    scratch_write("a.yaml", BOARD "size: [1200, 1200]");
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        Run run = run_capped(commands[i]);
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "a.yaml:3:");
        assert_contains(run.err, "200 megapixels");
    }
    assert_false(scratch_exists("out"));
    accepted("check a.yaml --whole --dpi 299 -o a.png");
}

static void test_lengths_and_cells(void **state G_GNUC_UNUSED)
{
    definition_refused(BOARD "size: [5001, 10]", "5 m");
    definition_refused(BOARD "grid: {columns: 6, rows: 6, cell: 900}", "5 m");
    definition_refused(BOARD "grid: {columns: 5, rows: 5, cell: 900}\nborder: 400", "5 m");
    definition_refused("pnpgen: 1\nkind: box\nsize: poker\ncards: 100000", "5 m");
    definition_refused(DIAGRAM "size: [900, 900]\nscale: 6\nplace: [{stone: red, at: [9, 9]}]", "5 m");
    scratch_write("a.yaml", BOARD "size: [5000, 5000]");
    accepted("build a.yaml --whole -o a.pdf");

    definition_refused(BOARD "grid: {columns: 501, rows: 500, cell: 5}", "250,000 cells");
    definition_refused(BOARD "grid: {columns: 250000, rows: 250000, cell: 1}", "250,000 cells");
    definition_refused(BOARD "grid: {type: hex, outline: hexagon, side: 250000, cell: 5}", "250,000 cells");
    definition_accepted(BOARD "grid: {columns: 500, rows: 500, cell: 9}\nchecker: [white, gray]\n"
                              "each-cell: [{shape: ellipse}]");
}

static void test_operations(void **state G_GNUC_UNUSED)
{
    definition_refused(CARD "front: [{repeat: 1000001, shape: rect}]", OPERATIONS);
    definition_refused(
        DECK "cards: [1..100000]\n"
             "front: [{repeat: 1000, group: [{repeat: 1000, group: [{repeat: 1000, shape: rect}]}]}]",
        OPERATIONS);
    definition_refused(CARD "front: [{each: 1..1000001, shape: rect}]", OPERATIONS);
    definition_refused(
        BOARD "size: [5000, 5000]\ndraw: [{repeat: 99999, shape: rect, hatch: {spacing: 0.2}}]", OPERATIONS);
    definition_refused(BOARD "size: [5000, 5000]\ndraw: [{repeat: 999, shape: rect, dash: [0.05, 0.05]}]",
                       OPERATIONS);
    definition_refused(BOARD
                       "grid: {columns: 500, rows: 500, cell: 5}\neach-cell: [{repeat: 1000, shape: rect}]",
                       OPERATIONS);
    /* It draws nothing, but would take hours to find that out. */
    definition_refused(BOARD "grid: {columns: 100, rows: 100, cell: 5}\n"
                             "each-cell: [{repeat: 900000, shape: rect, if: {$name: nowhere}}]",
                       OPERATIONS);
    definition_accepted(BOARD
                        "grid: {columns: 100, rows: 100, cell: 5}\neach-cell: [{repeat: 99, shape: rect}]");
}

static void svg_refused(const char *body, const char *limit)
{
    scratch_write("a.svg",
                  format("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>%s</svg>", body));
    scratch_write("a.yaml", CARD "front: [{image: a.svg, box: safe}]");
    refused("build a.yaml", "a.svg", limit);
}

static void test_svg_art(void **state G_GNUC_UNUSED)
{
    const char *doubling = "<g id='u^'><use href='#u@'/><use href='#u@'/></g>";
    svg_refused(format("<rect id='u0' width='9' height='9'/>%s", series(doubling, 40)), OPERATIONS);
    svg_refused(format("<path id='u0' d='M0 0%s'/>%s", series(" L1 1 2 @", 9000), series(doubling, 12)),
                OPERATIONS);
    svg_refused(series("<mask id='m^'><rect mask='url(#m@)'/><rect style='mask: url(#m@)'/></mask>", 40),
                OPERATIONS);
    svg_refused(format("%s%s", series("<g>", 100000), series("</g>", 100000)), "limit of 256");
    svg_refused(series("<use id='u@' href='#u^'/>", 100000), "limit of 256");
    svg_refused("<g id='a'><use href='#a'/></g>", "cycle");
    svg_refused("<path d='M0 0 9e8 5' stroke='red' stroke-dasharray='1 2'/>", OPERATIONS);
    svg_refused("<g style='stroke: red; stroke-dasharray: 1e-9'><circle r='4'/></g>", OPERATIONS);
    svg_refused("<style>line {stroke: red; stroke-dasharray: .001}</style><line x2='9e6'/>", OPERATIONS);
    /* A map's coordinates are large, but its lines are short. */
    scratch_write("map.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='5e6 5e6 9 9' stroke='red' "
                             "stroke-dasharray='.1'><line x1='5e6' y1='5e6' x2='5000009' y2='5000009'/>"
                             "<polyline points='5000000 5000009 5000009 5000000'/></svg>");
    run_ok("check map.svg --size 90x90mm");
}

static void test_stone_games(void **state G_GNUC_UNUSED)
{
    definition_refused(DIAGRAM "stones: nim\nstart: [10001]\nmoves: best", "10000 stones");
    definition_refused(DIAGRAM "stones: bachet\nstart: [9999]\ntake: 1\nmoves: best", OPERATIONS);
    definition_refused(DIAGRAM "stones: sigma\nstart: [300, 200, 100]\nmoves: best", "limit of the search");
}

static const char *const not_finite[] = {"nan", "inf", "-inf", "1e999", ".inf"};

static void test_keys_and_cells_that_are_not_finite(void **state G_GNUC_UNUSED)
{
    static const char *const elements[] = {
        "shape: rect, box: [N, 0, 1, 1]", "shape: rect, rotate: N",    "shape: rect, opacity: N",
        "shape: rect, stroke-width: N",   "shape: rect, dash: [N, 1]", "shape: rect, fill: cmyk(N 0 0 0)",
        "shape: path, path: M0 0 L N 1",  "shape: star, inner: N",     "shape: rect, hatch: {angle: N}",
        "shape: rect, width: N%",         "shape: rect, repeat: N",    "text: a, size: N",
        "text: a, line-height: N",        "text: a, letter-spacing: N"};
    for (gsize n = 0; n < G_N_ELEMENTS(not_finite); n++) {
        for (int from_cell = 0; from_cell < 2; from_cell++) {
            g_autoptr(GString) deck = g_string_new(format(DECK "cards: [{n: %s}]\nfront:\n", not_finite[n]));
            for (gsize i = 0; i < G_N_ELEMENTS(elements); i++)
                g_string_append_printf(deck, "- {%s}\n", elements[i]);
            g_string_replace(deck, "cmyk(N 0 0 0)", "'cmyk(\1 0 0 0)'", 0);
            g_string_replace(deck, "M0 0 L N 1", "'M0 0 L \1 1'", 0);
            g_string_replace(deck, "N%", "'\1%'", 0);
            g_string_replace(deck, "N", "'\1'", 0);
            g_string_replace(deck, "\1", from_cell ? "{{n}}" : not_finite[n], 0);
            scratch_write("a.yaml", deck->str);
            Run run = run_capped("check a.yaml");
            assert_int_equal(run.status, 1);
            for (gsize i = 0; i < G_N_ELEMENTS(elements); i++)
                assert_contains(run.err, format("a.yaml:%d:", 6 + (int)i));
        }
    }
}

static void test_flags_that_are_not_finite(void **state G_GNUC_UNUSED)
{
    static const char *const flags[] = {
        "--dpi=",    "--max-dpi=",       "--margin=",   "--gap=",     "--origin=1,",
        "--size=9x", "--back-offset=1,", "--paper=99x", "--overlap=", "--for press --ink-limit="};
    scratch_write("a.yaml", CARD FRONT);
    for (gsize i = 0; i < G_N_ELEMENTS(flags); i++) {
        for (gsize n = 0; n < G_N_ELEMENTS(not_finite); n++) {
            Run run = run_capped(format("check a.yaml %s%s", flags[i], not_finite[n]));
            assert_int_equal(run.status, 2);
            assert_contains(run.err, not_finite[n]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_cards_in_one_deck),
        scratch_test(test_cards_and_pages_in_a_run),
        scratch_test(test_file_sizes),
        scratch_test(test_cell_sizes),
        scratch_test(test_workbooks),
        scratch_test(test_nesting_and_aliases),
        scratch_test(test_cycles),
        scratch_test(test_fan_out),
        scratch_test(test_pictures_that_are_read),
        scratch_test(test_pictures_that_are_written),
        scratch_test(test_lengths_and_cells),
        scratch_test(test_operations),
        scratch_test(test_svg_art),
        scratch_test(test_stone_games),
        scratch_test(test_keys_and_cells_that_are_not_finite),
        scratch_test(test_flags_that_are_not_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
