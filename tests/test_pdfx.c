/* The PDF for a print shop: the rules of PDF/X, and the inks that Ghostscript finds on its plates. */
#include "support/pdf_scene.h"
#include "support/pdfx.h"

#include <lcms2.h>

#define PROFILE "templates/profiles/ISOcoated_v2_300_bas.icc"
#define STYLE(points, ink) ((PnpTextStyle){.size = (points), .weight = 700, .color = (ink)})

static const char *const standards[] = {[PNP_PDF_X4] = PDFX_4, [PNP_PDF_X1A] = PDFX_1A};

static PnpSeparator *open_separator(const char *profile, double ink_limit, PnpDiags *diags)
{
    g_autoptr(PnpLoader) loader = pnp_loader_new();
    return scratch_keep(pnp_separator_new(loader, profile, ink_limit, (PnpPlace){.diags = diags}),
                        (GDestroyNotify)pnp_separator_free);
}

static PnpPdfOptions press(PnpPdfStandard standard, double ink_limit)
{
    const PnpSeparator *separator = open_separator(NULL, ink_limit, NULL);
    assert_non_null(separator);
    return (PnpPdfOptions){.title = "Tom & <Jerry>\x01 Я", .separator = separator, .standard = standard};
}

static Plates print(PnpList *list, PnpPdfStandard standard, double ink_limit)
{
    scene_write("a.pdf", list, press(standard, ink_limit));
    assert_pdfx("a.pdf", standards[standard]);
    return pdfx_separate("a.pdf", 1, 300);
}

static PnpColor cmyk(float cyan, float magenta, float yellow, float black)
{
    return (PnpColor){
        .space = PNP_CMYK, .value = {cyan / 100, magenta / 100, yellow / 100, black / 100}, .alpha = 1};
}

static PnpColor sheer(PnpColor color, float alpha)
{
    color.alpha = alpha;
    return color;
}

static PnpColor overprinting(PnpColor color)
{
    color.overprint = TRUE;
    return color;
}

#define assert_inks(inks, c, m, y, k) check_inks((inks), (Inks){c, m, y, k}, __LINE__)
static void check_inks(Inks found, Inks wanted, int line)
{
    check_near(found.cyan, wanted.cyan, 0.6, __FILE__, line);
    check_near(found.magenta, wanted.magenta, 0.6, __FILE__, line);
    check_near(found.yellow, wanted.yellow, 0.6, __FILE__, line);
    check_near(found.black, wanted.black, 0.6, __FILE__, line);
}

/* A letter whose stem covers the point 2 mm right of (@x, @y) and 7 mm below it. */
static void big_letter(PnpList *list, PnpColor color, double x, double y)
{
    scene_text(list, "I", STYLE(30, color), x, y);
}

static void add_line(PnpList *list, PnpColor color, double y)
{
    g_auto(PnpPath) path = {0};
    pnp_path_segment(&path, (PnpPoint){0, y * PNP_MM}, (PnpPoint){SCENE_MM * PNP_MM, y * PNP_MM});
    pnp_list_stroke(list, &path, color, 2);
}

static void test_both_standards_keep_the_rules(void **state G_GNUC_UNUSED)
{
    PnpPage page = scene_page(scene_sampler());
    scene_text(page.list, "Text 文", STYLE(10, PNP_BLACK), 3, 3);
    page.bookmark = "Cards";
    page.trim = (PnpRect){18, 9, 100, 120};
    page.bleed = pnp_rect_grow(page.trim, 9);
    for (PnpPdfStandard standard = 0; standard < G_N_ELEMENTS(standards); standard++) {
        PnpPdfOptions options = press(standard, 300);
        options.duplex = PNP_DUPLEX_LONG_EDGE;
        assert_null(scene_try_write("a.pdf", &page, 1, options));
        assert_pdfx("a.pdf", standards[standard]);
        const char *info = run_shell("pdfinfo -box a.pdf | tr -s ' '; pdfinfo -meta a.pdf").out;
        assert_contains(info, "TrimBox: 18.00 41.08 118.00 161.08");
        assert_contains(info, "BleedBox: 9.00 32.08 127.00 170.08");
        assert_contains(info, "Tom &amp; &lt;Jerry&gt;  Я");

        options.threads = 1;
        assert_null(scene_try_write("same.pdf", &page, 1, options));
        assert_int_equal(run_shell("cmp a.pdf same.pdf").status, 0);
        scene_write("other.pdf", scene_list(), options);
        assert_string_not_equal(run_shell("grep -a '^/ID' a.pdf").out,
                                run_shell("grep -a '^/ID' other.pdf").out);
    }
}

#define IN_CATALOG(entries) "s|/Type /Catalog|& " entries "|"
#define IN_PAGE(entries) "s|/Type /Page$|& " entries "|"
#define IN_STATE(entries) "s|/Type /ExtGState|& " entries "|"

/* Each is an edit of a good file, in the form that `qpdf --qdf` gives it. */
static const struct {
    PnpPdfStandard standard;
    const char *edit, *fault;
} breaches[] = {
    {PNP_PDF_X4, "1s/1.6/1.7/", "version: the header"},
    {PNP_PDF_X1A, "1s/1.4/1.5/", "version: the header"},
    {PNP_PDF_X4, "s|(PDF/X-4)|(PDF/X-3)|", "version: GTS_PDFXVersion"},
    {PNP_PDF_X1A, "/GTS_PDFXConformance/d", "version: GTS_PDFXConformance"},
    {PNP_PDF_X4, "/^  .Title/d", "info: no Title"},
    {PNP_PDF_X4, "/^  .CreationDate/d", "info: no CreationDate"},
    {PNP_PDF_X4, "/^  .ModDate/d", "info: no ModDate"},
    {PNP_PDF_X4, "s|/Trapped /False|/Trapped /Unknown|", "info: Trapped"},
    {PNP_PDF_X4, "/^  .ID /d", "trailer: no ID"},
    {PNP_PDF_X4, "s|/TrimBox|/CropBox|", "boxes: not exactly one"},
    {PNP_PDF_X4, IN_PAGE("/ArtBox [0 0 9 9]"), "boxes: not exactly one"},
    {PNP_PDF_X4, "/TrimBox/{n;s/0/-1/}", "boxes: they do not"},
    {PNP_PDF_X4, "/BleedBox/{n;s/0/-1/}", "boxes: they do not"},
    {PNP_PDF_X4, "s|/S /GTS_PDFX|/S /GTS_PDFA1|", "intent: there is not"},
    {PNP_PDF_X4, "/OutputIntents/{n;p}", "intent: there is not"},
    {PNP_PDF_X4, "/OutputConditionIdentifier/d", "intent: no identifier"},
    {PNP_PDF_X4, "/^  .Info (/d", "intent: no Info"},
    {PNP_PDF_X4, "/DestOutputProfile/d", "intent: no CMYK"},
    {PNP_PDF_X1A, "s/prtrCMYK/mntrCMYK/", "intent: no CMYK"},
    {PNP_PDF_X4, "s|^  /N 4|/N 3|", "intent: the profile's N"},
    {PNP_PDF_X4, "/FontFile2/d", "fonts:"},
    {PNP_PDF_X4, "s/0 0 0 1 k$/0 0 0 rg/", "colour: an RGB operator"},
    {PNP_PDF_X4, IN_PAGE("/Group <</CS /DeviceRGB>>"), "colour: DeviceRGB"},
    {PNP_PDF_X1A, IN_PAGE("/Group <</CS [/Lab <<>>]>>"), "colour: a calibrated"},
    {PNP_PDF_X1A, IN_PAGE("/Group <</S /Transparency>>"), "transparency: a group"},
    {PNP_PDF_X1A, IN_STATE("/SMask <</S /Alpha>>"), "transparency: a soft mask"},
    {PNP_PDF_X1A, IN_STATE("/BM /Multiply"), "transparency: a blend mode"},
    {PNP_PDF_X1A, IN_STATE("/ca 0.5"), "transparency: an alpha"},
    {PNP_PDF_X1A, IN_CATALOG("/OCProperties <<>>"), "transparency: layers"},
    {PNP_PDF_X4, "s|/DCTDecode|/LZWDecode|", "filters: LZW"},
    {PNP_PDF_X1A, "s|/DCTDecode|/JPXDecode|", "filters: JPEG 2000"},
    {PNP_PDF_X4, IN_CATALOG("/OpenAction <</S /Named /N /NextPage>>"), "banned: actions"},
    {PNP_PDF_X4, IN_CATALOG("/Names <</JavaScript <<>> >>"), "banned: JavaScript"},
    {PNP_PDF_X4, IN_CATALOG("/AcroForm <</Fields []>>"), "banned: fields"},
    {PNP_PDF_X4, IN_PAGE("/Annots [<</Subtype /Text /Rect [9 9 20 20]>>]"), "banned: annotations"},
    {PNP_PDF_X4, "s|/Subtype /Image|& /OPI <<>>|", "banned: external files"},
    {PNP_PDF_X4, "s|/Subtype /Image|/Subtype /PS|", "banned: PostScript"},
    {PNP_PDF_X4, IN_STATE("/TR /Identity"), "banned: transfer"},
    {PNP_PDF_X4, IN_STATE("/HT <</HalftoneType 6>>"), "banned: halftones"},
    {PNP_PDF_X4, IN_CATALOG("/ViewerPreferences <</PrintArea /TrimBox>>"), "preferences: an area"},
    {PNP_PDF_X4, IN_CATALOG("/ViewerPreferences <</PrintScaling /None>>"), "preferences: PrintScaling"},
    {PNP_PDF_X4, "/<pdfxid:/d", "xmp: no pdfxid"},
    {PNP_PDF_X4, "/<xmpMM:VersionID/d", "xmp: no xmpMM:VersionID"},
    {PNP_PDF_X4, "s/&lt;Jerry&gt;/<Jerry>/", "xmp: not well formed"},
};

static void test_each_rule_catches_its_breach(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_list();
    scene_text(list, "Text", STYLE(10, PNP_BLACK), 3, 3);
    scene_draw_picture(list, scene_picture("photo.jpg", SCENE_RAMPS, 16), scene_rect(30, 30, 9, 9));
    for (PnpPdfStandard standard = 0; standard < G_N_ELEMENTS(standards); standard++) {
        scene_write("a.pdf", list, press(standard, 300));
        /* Only the head of the profile is kept, which makes the many checks quick. */
        run_shell("qpdf --qdf a.pdf - | LC_ALL=C sed '/prtrCMYK/,/^endstream/{/prtrCMYK/p;/^endstream/!d}' | "
                  "fix-qdf > good.pdf");
        assert_pdfx("good.pdf", standards[standard]);
        for (gsize i = 0; i < G_N_ELEMENTS(breaches); i++) {
            if (breaches[i].standard != standard)
                continue;
            run_shell("LC_ALL=C sed '%s' good.pdf | fix-qdf > bad.pdf", breaches[i].edit);
            assert_contains(pdfx_faults("bad.pdf", standards[standard]), breaches[i].fault);
        }
    }
    run_shell("qpdf --allow-weak-crypto --encrypt '' '' 128 -- a.pdf bad.pdf");
    assert_contains(pdfx_faults("bad.pdf", PDFX_1A), "trailer: encrypted");
    run_shell("LC_ALL=C sed 2d a.pdf > bad.pdf");
    assert_contains(pdfx_faults("bad.pdf", PDFX_1A), "syntax:");
}

static void test_black_is_one_ink_and_overprints(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, 60, 20), cmyk(30, 12, 7, 0));
    PnpList *shared = scene_list();
    big_letter(shared, PNP_BLACK, 0, 0);
    pnp_list_place(list, pnp_list_share(shared), PNP_IDENTITY);
    big_letter(list, pnp_color_hex(0x808080), 10, 0);
    big_letter(list, overprinting(PNP_WHITE), 20, 0);
    big_letter(list, overprinting(cmyk(0, 0, 90, 0)), 30, 0);
    big_letter(list, cmyk(0, 0, 0, 100), 40, 0);
    pnp_list_fill_rect(list, scene_rect(50, 5, 3, 3), PNP_BLACK);
    add_line(list, PNP_BLACK, 17);
    scene_text(list, "Small print", STYLE(7, pnp_color_hex(0x1a1815)), 3, 25);
    pnp_list_fill_rect(list, scene_rect(0, 40, 60, 20), PNP_BLACK);
    for (int outlines = 0; outlines < 2; outlines++) {
        PnpPdfOptions options = press(PNP_PDF_X4, 300);
        options.text_as_outlines = outlines;
        scene_write("a.pdf", list, options);
        const Plates plates = pdfx_separate("a.pdf", 1, 300);
        assert_inks(plates_at(plates, 8, 7), 30, 12, 7, 0);
        assert_inks(plates_at(plates, 2, 7), 30, 12, 7, 100);
        assert_inks(plates_at(plates, 12, 7), 0, 0, 0, 63);
        assert_inks(plates_at(plates, 22, 7), 0, 0, 0, 0);
        assert_inks(plates_at(plates, 32, 7), 30, 12, 90, 0);
        assert_inks(plates_at(plates, 42, 7), 30, 12, 7, 100);
        assert_inks(plates_at(plates, 51, 7), 30, 12, 7, 100);
        assert_inks(plates_at(plates, 30, 17), 30, 12, 7, 100);
        assert_inks(plates_most(plates, (PnpRect){0, 22, 60, 15}), 0, 0, 0, 100);
        assert_true(plates_at(plates, 30, 50).cyan > 50);
    }
}

static void test_black_knocks_out_of_a_dark_ground(void **state G_GNUC_UNUSED)
{
    PnpList *letter = scene_list();
    big_letter(letter, PNP_BLACK, 0, 0);
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, 60, 20), cmyk(100, 90, 30, 0));
    pnp_list_fill_rect(list, scene_rect(17, 1, 12, 18), cmyk(0, 0, 20, 0));
    /* Its bottom right is pale, and its top left dark blue. */
    scene_draw_picture(list, scene_picture("ramps.png", SCENE_RAMPS, 200), scene_rect(0, 21, 60, 39));
    const PnpPoint places[] = {{0, 2}, {20, 2}, {0, 21}, {52, 48}};
    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        pnp_list_place(list, pnp_list_share(letter),
                       pnp_matrix_translate(places[i].x * PNP_MM, places[i].y * PNP_MM));
    const Plates plates = print(list, PNP_PDF_X4, 240);
    assert_inks(plates_at(plates, 2, 9), 0, 0, 0, 100);
    assert_inks(plates_at(plates, 22, 9), 0, 0, 20, 100);
    assert_inks(plates_at(plates, 2, 28), 0, 0, 0, 100);
    assert_true(plates_at(plates, 54, 55).yellow > 30 && plates_at(plates, 54, 55).black > 99);
    assert_true(plates_total_ink(plates) <= 240);
}

static void test_nothing_passes_the_ink_limit(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, 20, 20), PNP_BLACK);
    pnp_list_fill_rect(list, scene_rect(20, 0, 20, 20), cmyk(100, 100, 100, 100));
    pnp_list_fill_rect(list, scene_rect(40, 0, 20, 20), cmyk(60, 40, 40, 100));
    scene_gradient(list, scene_rect(0, 20, 60, 10), pnp_color_hex(0x000040), pnp_color_hex(0x400000));
    scene_draw_picture(list, scene_picture("edges.jpg", SCENE_SHADOWS, 300), scene_rect(0, 30, 30, 30));
    scene_draw_picture(list, scene_picture("edges.png", SCENE_SHADOWS, 300), scene_rect(30, 30, 30, 30));
    pnp_list_fill_rect(list, scene_rect(10, 15, 40, 25), sheer(pnp_color_hex(0x000020), 0.7F));
    add_line(list, PNP_BLACK, 25);
    add_line(list, PNP_BLACK, 50);
    for (PnpPdfStandard standard = 0; standard < G_N_ELEMENTS(standards); standard++) {
        const Plates plates = print(list, standard, 240);
        assert_near(plates_total_ink(plates), 239, 1.01);
        assert_inks(plates_at(plates, 50, 5), 60, 40, 40, 100);
        assert_true(plates_at(plates, 5, 5).black > 90);
        assert_contains(run_shell("pdfimages -list a.pdf").out, "cmyk    4   8  jpeg");
    }
}

static void test_spot_colours_have_their_own_plate(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, 60, 40), cmyk(20, 0, 50, 0));
    add_line(list, overprinting(pnp_color_spot("CutContour", cmyk(0, 100, 0, 0))), 10);
    pnp_list_fill_rect(list, scene_rect(5, 25, 10, 10), pnp_color_spot("Gold foil", cmyk(20, 25, 60, 25)));
    add_line(list, pnp_color_spot("All", cmyk(100, 100, 100, 100)), 50);
    scene_draw_picture(list, scene_picture("disc.png", SCENE_DISC, 100), scene_rect(30, 0, 20, 20));
    const Plates plates = print(list, PNP_PDF_X1A, 300);
    assert_inks(plates_at(plates, 10, 10), 20, 0, 50, 0);
    assert_inks(plates_at(plates, 10, 30), 0, 0, 0, 0);
    assert_inks(plates_at(plates, 10, 50), 100, 100, 100, 100);
    const Picture die = pdfx_spot_plate("a.pdf", 1, "CutContour", 300);
    assert_int_equal(picture_color(die, 40, 10), 0);
    assert_near(picture_ink(die, (PnpRect){0, 0, 60, 45}).height, 2 / PNP_MM, 0.2);
    const Picture gold = pdfx_spot_plate("a.pdf", 1, "Gold foil", 300);
    assert_near(picture_ink(gold, (PnpRect){0, 0, 60, 45}).width, 10, 0.2);
}

/* The plates as they would look, by the profile alone. */
static Picture proof(Plates plates)
{
    cmsHPROFILE inks = cmsOpenProfileFromFile(project_path(PROFILE), "r");
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    cmsHTRANSFORM transform = cmsCreateTransform(
        inks, TYPE_CMYK_8, screen, TYPE_RGB_8, INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION);
    const int count = plates.width * plates.height;
    guint8 *rgb = scratch_keep(g_malloc_n(count, 3), g_free);
    cmsDoTransform(transform, plates.cmyk, rgb, count);
    cmsDeleteTransform(transform);
    cmsCloseProfile(inks);
    cmsCloseProfile(screen);
    return (Picture){plates.width, plates.height, plates.dpi, rgb};
}

static void test_a_press_page_looks_like_the_home_page(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_sampler();
    scene_text(list, "Over all", STYLE(20, sheer(pnp_color_hex(0x305070), 0.6F)), 3, 30);
    for (PnpPdfStandard standard = 0; standard < G_N_ELEMENTS(standards); standard++) {
        const Picture page = proof(print(list, standard, 300));

        assert_near(picture_difference(page, scene_paint(list, page.width)), 0, 4.5);
    }
}

static void test_flattening_spares_what_it_can(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_list();
    pnp_list_fill_rect(list, scene_rect(0, 0, 60, 60), cmyk(100, 0, 0, 0));
    scene_text(list, "before", STYLE(8, PNP_BLACK), 40, 3);
    pnp_list_fill_rect(list, scene_rect(2, 2, 30, 15), sheer(cmyk(0, 0, 0, 0), 0.75F));
    PnpList *faded = scene_list();
    scene_text(faded, "faded", STYLE(8, PNP_BLACK), 5, 5);
    pnp_list_add_group(list, &(PnpGroup){.list = faded, .matrix = PNP_IDENTITY, .opacity = 0.5});
    scene_draw_picture(list, scene_picture("disc.png", SCENE_DISC, 100), scene_rect(10, 25, 25.4, 25.4));
    scene_text(list, "after", STYLE(8, PNP_BLACK), 18, 35);
    const Plates plates = print(list, PNP_PDF_X1A, 300);
    assert_string_equal(pdf_text("a.pdf", 1), "before\nfaded\nafter\n\f");
    assert_inks(plates_at(plates, 25, 14), 25, 0, 0, 0);
    /* Just outside the disc, the picture holds the ground's own inks. */
    for (int step = 0; step < 24; step++)
        assert_inks(plates_at(plates, 13 + step / 10.0, 28 + step / 10.0), 100, 0, 0, 0);

    const PnpPage copies[] = {scene_page(list), scene_page(list)};
    assert_null(scene_try_write("a.pdf", copies, 2, press(PNP_PDF_X1A, 300)));
    assert_int_equal(count_occurrences(run_shell("grep -a /Subtype/Image a.pdf").out, "\n"), 1);
    assert_contains(run_shell("pdfimages -list a.pdf").out, "image     322   322  cmyk");
}

static void test_a_crowded_page_becomes_one_picture(void **state G_GNUC_UNUSED)
{
    PnpList *list = scene_list();
    for (int i = 0; i < 2500; i++) {
        const div_t cell = div(i, 50);
        pnp_list_fill_rect(list, scene_rect(cell.rem, cell.quot, 2, 2), sheer(pnp_color_hex(0xb05040), 0.1F));
    }
    scene_text(list, "on top", STYLE(8, PNP_BLACK), 5, 5);
    const Picture page = proof(print(list, PNP_PDF_X1A, 300));
    assert_near(picture_difference(page, scene_paint(list, page.width)), 0, 2);
    assert_int_equal(count_occurrences(run_shell("pdfimages -list a.pdf").out, "cmyk"), 1);
    assert_contains(pdf_text("a.pdf", 1), "on top");
}

static PnpColor random_color(GRand *random)
{
    const PnpColor color =
        g_rand_int_range(random, 0, 4) == 0 ? PNP_BLACK : pnp_color_hex(g_rand_int(random) >> 8);
    return g_rand_int_range(random, 0, 4) == 0 ? sheer(color, 0.5F) : color;
}

static PnpList *random_list(GRand *random, const PnpImage *const *pictures, int depth)
{
    PnpList *list = scene_list();
    for (int i = 0; i < 7; i++) {
        double numbers[4];
        for (int n = 0; n < 4; n++)
            numbers[n] = g_rand_double_range(random, 2, 40);
        const PnpRect box = scene_rect(numbers[0], numbers[1], numbers[2], numbers[3]);
        const PnpColor first = random_color(random);
        const PnpColor second = random_color(random);
        g_auto(PnpPath) path = {0};
        pnp_path_rect(&path, box, i % 2 * 8);
        const int kind = g_rand_int_range(random, 0, depth < 2 ? 7 : 5);
        if (kind < 2)
            pnp_list_add_path(list, &path, &(PnpFill){.color = first},
                              &(PnpStroke){.color = second, .width = kind});
        else if (kind == 2)
            scene_text(list, "Ink", STYLE(numbers[2], first), numbers[0], numbers[1]);
        else if (kind == 3)
            scene_gradient(list, box, first, second);
        else if (kind == 4)
            scene_draw_picture(list, pictures[i % 3], box);
        else
            pnp_list_add_group(list,
                               &(PnpGroup){.list = pnp_list_share(random_list(random, pictures, depth + 1)),
                                           .matrix = pnp_matrix_rotate(i * 15, pnp_rect_center(box)),
                                           .clip = kind == 5 ? &path : NULL,
                                           .opacity = first.alpha});
    }
    return list;
}

static void test_random_pages_keep_the_rules_and_the_limit(void **state G_GNUC_UNUSED)
{
    enum { PAGES = 4 };
    const PnpImage *pictures[] = {scene_picture("a.png", SCENE_DISC, 90),
                                  scene_picture("b.jpg", SCENE_SHADOWS, 150),
                                  scene_picture("c.png", SCENE_RAMPS, 90)};
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    PnpPage pages[PAGES];
    for (int i = 0; i < PAGES; i++)
        pages[i] = scene_page(random_list(random, pictures, 0));
    for (PnpPdfStandard standard = 0; standard < G_N_ELEMENTS(standards); standard++) {
        assert_null(scene_try_write("a.pdf", pages, PAGES, press(standard, 240)));
        assert_pdfx("a.pdf", standards[standard]);
        for (int page = 1; page <= PAGES; page++)
            assert_true(plates_total_ink(pdfx_separate("a.pdf", page, 200)) <= 240);
    }
}

static void test_jpegs_in_inks_pass_unless_they_are_too_wet(void **state G_GNUC_UNUSED)
{
    enum { SIDE = 16 };
    guint8 inks[SIDE * SIDE][4];
    for (int i = 0; i < SIDE * SIDE; i++)
        memcpy(inks[i], (guint8[]){255, 204, 153, 102}, 4);
    PnpList *list = scene_list();
    scene_draw_picture(list, scene_jpeg("inks.jpg", &(PnpPixels){SIDE, SIDE, 4, inks[0], NULL}),
                       scene_rect(0, 0, 20, 20));
    memset(inks, 51, sizeof inks);
    scene_draw_picture(list, scene_jpeg("grey.jpg", &(PnpPixels){SIDE, SIDE, 1, inks[0], NULL}),
                       scene_rect(30, 0, 20, 20));
    const Plates plates = print(list, PNP_PDF_X1A, 300);
    assert_inks(plates_at(plates, 10, 10), 100, 80, 60, 40);
    assert_inks(plates_at(plates, 40, 10), 0, 0, 0, 80);
    assert_int_equal(
        run_shell("pdfimages -all a.pdf x && cmp x-000.jpg inks.jpg && cmp x-001.jpg grey.jpg").status, 0);
    assert_near(plates_total_ink(print(list, PNP_PDF_X1A, 240)), 234, 6);
}

static void test_the_intent_names_the_profile_in_use(void **state G_GNUC_UNUSED)
{
    cmsHPROFILE profile = cmsOpenProfileFromFile(project_path(PROFILE), "r");
    cmsMLU *name = cmsMLUalloc(NULL, 1);
    cmsMLUsetASCII(name, "en", "US", "Our (own) press");
    assert_true(cmsWriteTag(profile, cmsSigProfileDescriptionTag, name));
    assert_true(cmsSaveProfileToFile(profile, scratch_path("own.icc")));
    cmsMLUfree(name);
    cmsCloseProfile(profile);
    scene_write("a.pdf", scene_list(),
                (PnpPdfOptions){.separator = open_separator(scratch_path("own.icc"), 300, NULL)});
    assert_pdfx("a.pdf", PDFX_4);
    const char *objects = run_shell("qpdf --json=2 --json-key=qpdf a.pdf").out;
    assert_contains(objects, "\"/OutputConditionIdentifier\": \"u:Our (own) press\"");
    assert_lacks(objects, "FOGRA");
    assert_int_equal(run_shell("cmp .stream-$(grep -ao 'Profile [0-9]*' a.pdf | cut -c9-) own.icc").status,
                     0);
}

static void test_unfit_profiles_are_refused(void **state G_GNUC_UNUSED)
{
    cmsHPROFILE screen = cmsCreate_sRGBProfile();
    assert_true(cmsSaveProfileToFile(screen, scratch_path("screen.icc")));
    cmsCloseProfile(screen);
    scratch_write("words.icc", "not a profile");
    run_shell("head -c 5000 \"$PROJECT\"/" PROFILE " > short.icc");
    const char *cases[][2] = {{"screen.icc", "screen.icc' is not a CMYK output profile"},
                              {"words.icc", "words.icc' is not an ICC profile"},
                              {"short.icc", "short.icc' is a damaged profile"},
                              {"absent.icc", "absent.icc"}};
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(PnpDiags) diags = pnp_diags_new();
        assert_null(open_separator(scratch_path(cases[i][0]), 300, diags));
        g_autoptr(GPtrArray) messages = pnp_diags_list(diags);
        assert_int_equal(messages->len, 1);
        assert_contains(((PnpDiag *)messages->pdata[0])->message, cases[i][1]);
    }
    assert_null(open_separator(NULL, 50, NULL));
}

static void test_a_frame_hides_a_dark_painting_only_where_it_is_opaque(void **state G_GNUC_UNUSED)
{
    const PnpImage *frame = scene_picture("frame.png", SCENE_DISC, 400);
    PnpPixels dark = {1, 1, 3, (guint8[]){20, 10, 70}, NULL};
    PnpList *list = scene_list();
    scene_draw_picture(list, scene_jpeg("dark.jpg", &dark), scene_rect(0, 0, 60, 60));
    scene_draw_picture(list, frame, scene_rect(15, 15, 45, 45));
    big_letter(list, PNP_BLACK, 34, 30);
    big_letter(list, PNP_BLACK, 2, 2);

    const Plates plates = print(list, PNP_PDF_X4, 300);
    assert_true(plates_at(plates, 36, 37).yellow > 50 && plates_at(plates, 36, 37).black > 99);
    assert_inks(plates_at(plates, 4, 9), 0, 0, 0, 100);
    assert_true(plates_total_ink(plates) <= 300);
}

int main(void)
{
    g_setenv("SOURCE_DATE_EPOCH", "1700000000", TRUE);
    const struct CMUnitTest tests[] = {
        scratch_test(test_both_standards_keep_the_rules),
        scratch_test(test_each_rule_catches_its_breach),
        scratch_test(test_black_is_one_ink_and_overprints),
        scratch_test(test_black_knocks_out_of_a_dark_ground),
        scratch_test(test_nothing_passes_the_ink_limit),
        scratch_test(test_spot_colours_have_their_own_plate),
        scratch_test(test_a_press_page_looks_like_the_home_page),
        scratch_test(test_flattening_spares_what_it_can),
        scratch_test(test_a_crowded_page_becomes_one_picture),
        scratch_test(test_random_pages_keep_the_rules_and_the_limit),
        scratch_test(test_jpegs_in_inks_pass_unless_they_are_too_wet),
        scratch_test(test_the_intent_names_the_profile_in_use),
        scratch_test(test_unfit_profiles_are_refused),
        scratch_test(test_a_frame_hides_a_dark_painting_only_where_it_is_opaque),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
