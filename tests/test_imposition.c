/* Card plans for made-up parts, judged by what their pages' display lists would put on paper. */
#include "kinds/rulebook/rulebook.h"
#include "sheet/cards/cuts.h"
#include "sheet/cards/facts.h"
#include "sheet/furniture.h"
#include "sheet/leaves/plan.h"
#include "support/plans.h"

#include <math.h>

#define MM PNP_MM
#define POKER 63.5, 88.9
#define MAX_PARTS 3
#define TOLERANCE (0.05 * MM)
#define ROUNDS 400

static void check_margin(const Seen *seen, const PnpSheetOptions *options)
{
    PnpRect printable = pnp_rect_inset(pnp_rect_of_size(seen->size), options->margin);
    assert_true(pnp_rect_contains(pnp_rect_grow(printable, 0.001), seen->ink));
}

/* Points just inside one piece's outline must lie outside the other's. */
static gboolean pieces_overlap(const Face *a, const Face *b)
{
    if (!pnp_rect_overlaps(pnp_rect_grow(a->cut, -0.001), b->cut))
        return FALSE;
    g_auto(PnpPath) inner = {0}, points = {0};
    pnp_path_offset(&a->part->die.outline, -TOLERANCE, &inner);
    pnp_path_flatten(&inner, 0.01, &points);
    pnp_path_transform(&points, pnp_matrix_then(a->matrix, pnp_matrix_invert(b->matrix)));
    gboolean overlap = a->part->die.kind == PNP_OUTLINE_RECT;
    for (int i = 0; i < points.point_count; i++)
        overlap |= pnp_path_contains(&b->part->die.outline, points.points[i]);
    return overlap;
}

static void check_pieces_keep_apart(const Seen *fronts)
{
    for (guint i = 0; i < fronts->faces[PNP_FRONT]->len; i++) {
        const Face *face = face_at(fronts, PNP_FRONT, i);
        assert_near(face->matrix.xx * face->matrix.yy - face->matrix.xy * face->matrix.yx, 1, 1e-9);
        assert_true(pnp_rect_contains(pnp_rect_grow(face->ink, TOLERANCE), face->cut));
        for (guint j = 0; j < fronts->faces[PNP_FRONT]->len; j++) {
            const Face *other = face_at(fronts, PNP_FRONT, j);
            assert_false(i != j && pieces_overlap(face, other));
            if (i != j && face->part->die.kind == PNP_OUTLINE_RECT)
                assert_false(pnp_rect_overlaps(pnp_rect_grow(face->ink, -0.001), other->cut));
        }
        for (guint j = 0; j < fronts->ticks->len; j++)
            assert_false(pnp_rect_overlaps(g_array_index(fronts->ticks, PnpRect, j), face->cut));
        for (guint j = 0; j < fronts->patches->len; j++)
            assert_false(pnp_rect_overlaps(g_array_index(fronts->patches, PnpRect, j), face->cut));
        for (guint j = 0; j < fronts->words->len; j++)
            assert_false(pnp_rect_overlaps(g_array_index(fronts->words, PnpRect, j), face->cut));
    }
}

/* Seen through the paper, the back's top right corner lies behind the front's top left one, and so on. */
static gboolean lies_behind(const Face *front, const Face *back, PnpSize page, gboolean left_right)
{
    gboolean behind = front->part == back->part && front->piece == back->piece;
    for (int corner = 0; corner < 4; corner++) {
        PnpPoint on_card = {corner % 2 * front->part->size.width, (corner >= 2) * front->part->size.height};
        PnpPoint a = pnp_matrix_point(front->matrix, on_card);
        PnpPoint b =
            pnp_matrix_point(back->matrix, (PnpPoint){front->part->size.width - on_card.x, on_card.y});
        b = left_right ? (PnpPoint){page.width - b.x, b.y} : (PnpPoint){b.x, page.height - b.y};
        behind &= hypot(a.x - b.x, a.y - b.y) < TOLERANCE;
    }
    return behind;
}

static gboolean backs_meet_fronts(const Seen *fronts, const Seen *backs, gboolean left_right)
{
    guint next = 0;
    for (guint i = 0; i < fronts->faces[PNP_FRONT]->len; i++) {
        const Face *front = face_at(fronts, PNP_FRONT, i);
        if (front->part->pieces[front->piece].has_back &&
            !lies_behind(front, face_at(backs, PNP_BACK, next++), fronts->size, left_right))
            return FALSE;
    }
    return next == backs->faces[PNP_BACK]->len;
}

static void check_trace(const PnpPlan *plan, int sheet, const Seen *fronts)
{
    g_auto(PnpPath) cuts = {0}, folds = {0}, drawn = {0};
    assert_near(plan->trace_sheet(plan, sheet, &cuts, &folds).width, fronts->size.width, 1e-9);
    for (guint i = 0; i < fronts->faces[PNP_FRONT]->len; i++)
        pnp_path_append(&drawn, &face_at(fronts, PNP_FRONT, i)->part->die.outline,
                        face_at(fronts, PNP_FRONT, i)->matrix);
    assert_int_equal(cuts.point_count, drawn.point_count);
    for (int i = 0; i < MIN(cuts.point_count, drawn.point_count); i++)
        assert_near(hypot(cuts.points[i].x - drawn.points[i].x, cuts.points[i].y - drawn.points[i].y), 0,
                    1e-6);
}

static void check_backs(const PnpPlan *plan, const Seen *fronts, const Seen *backs)
{
    PnpSides sides = plan->options.sides;
    gboolean upright = fronts->size.width < fronts->size.height;
    if (sides == PNP_SIDES_FOLD)
        assert_true(backs_meet_fronts(fronts, backs, TRUE) || backs_meet_fronts(fronts, backs, FALSE));
    else
        assert_true(backs_meet_fronts(fronts, backs,
                                      sides == PNP_SIDES_GLUE || upright == (sides == PNP_SIDES_LONG_EDGE)));
    for (guint i = 0; sides == PNP_SIDES_FOLD && i < backs->faces[PNP_BACK]->len; i++) {
        for (guint j = 0; j < fronts->faces[PNP_FRONT]->len; j++)
            assert_false(
                pnp_rect_overlaps(face_at(backs, PNP_BACK, i)->ink, face_at(fronts, PNP_FRONT, j)->ink));
    }
    assert_true(upright || !plan->options.bound);
}

static void check_plan(const PnpPlan *plan, PnpPart **parts, int count)
{
    int per_sheet = plan->page_count / plan->sheet_count;
    GHashTable *printed = scratch_keep(g_hash_table_new(NULL, NULL), (GDestroyNotify)g_hash_table_unref);
    for (int sheet = 0; sheet < plan->sheet_count; sheet++) {
        Seen fronts = see_page(plan, parts, sheet * per_sheet);
        Seen backs = per_sheet == 2 ? see_page(plan, parts, 2 * sheet + 1) : fronts;
        assert_true(fronts.faces[PNP_FRONT]->len > 0);
        check_margin(&fronts, &plan->options);
        check_margin(&backs, &plan->options);
        check_pieces_keep_apart(&fronts);
        check_backs(plan, &fronts, &backs);
        check_trace(plan, sheet, &fronts);
        for (guint i = 0; i < fronts.faces[PNP_FRONT]->len; i++) {
            PnpPiece *piece =
                &face_at(&fronts, PNP_FRONT, i)->part->pieces[face_at(&fronts, PNP_FRONT, i)->piece];
            int before = GPOINTER_TO_INT(g_hash_table_lookup(printed, piece));
            assert_false(piece->new_sheet && before == 0 && i > 0);
            g_hash_table_insert(printed, piece, GINT_TO_POINTER(before + 1));
        }
    }
    for (int i = 0; i < count; i++) {
        for (PnpPiece *piece = parts[i]->pieces; piece < parts[i]->pieces + parts[i]->piece_count; piece++)
            assert_int_equal(GPOINTER_TO_INT(g_hash_table_lookup(printed, piece)), piece->copies);
    }
}

static gboolean one_in(GRand *rand, int count)
{
    return g_rand_int_range(rand, 0, count) == 0;
}

static PnpPart *random_part(GRand *rand)
{
    PnpOutlineKind kind =
        one_in(rand, 3) ? g_rand_int_range(rand, PNP_OUTLINE_ELLIPSE, PNP_OUTLINE_OTHER) : PNP_OUTLINE_RECT;
    double width = g_rand_double_range(rand, 18, 75), height = g_rand_double_range(rand, 18, 110);
    PnpPart *part = make_part(width, height, kind, g_rand_int_range(rand, 1, 16));
    part->bleed = one_in(rand, 4) ? 0 : g_rand_double_range(rand, 0, 5 * MM);
    gboolean has_backs = !one_in(rand, 6);
    for (int i = 0; i < part->piece_count; i++) {
        part->pieces[i].copies = g_rand_int_range(rand, i == 0, 6);
        part->pieces[i].has_back = has_backs && !one_in(rand, 5);
        part->pieces[i].new_sheet = one_in(rand, 25);
    }
    return part;
}

static PnpSheetOptions random_options(GRand *rand)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    options.paper =
        (PnpSize){g_rand_double_range(rand, 200, 260) * MM, g_rand_double_range(rand, 270, 360) * MM};
    options.orientation = g_rand_int_range(rand, 0, 3);
    options.sides = g_rand_int_range(rand, 0, 4);
    options.marks = one_in(rand, 2) ? PNP_MARKS_TICKS : g_rand_int_range(rand, 0, 5);
    options.bound = one_in(rand, 4);
    options.registration = one_in(rand, 10) ? PNP_REGISTRATION_SILHOUETTE : PNP_REGISTRATION_NONE;
    double *edges[] = {&options.margin.top, &options.margin.right, &options.margin.bottom,
                       &options.margin.left};
    for (int i = 0; i < 4; i++)
        *edges[i] = g_rand_double_range(rand, 0, 15 * MM);
    if (one_in(rand, 2))
        options.gap = (PnpPoint){g_rand_double_range(rand, 0, 8 * MM), g_rand_double_range(rand, 0, 8 * MM)};
    options.has_origin = one_in(rand, 8);
    options.origin =
        (PnpPoint){g_rand_double_range(rand, 15, 30) * MM, g_rand_double_range(rand, 15, 30) * MM};
    options.layout_yields = TRUE;
    return options;
}

static void test_any_parts_on_any_paper_print_true(void **state G_GNUC_UNUSED)
{
    for (guint32 seed = 0; seed < ROUNDS; seed++) {
        GRand *rand = scratch_keep(g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
        PnpSheetOptions options = random_options(rand);
        int count = one_in(rand, 3) ? g_rand_int_range(rand, 2, MAX_PARTS + 1) : 1;
        PnpPart *parts[MAX_PARTS];
        for (int i = 0; i < count; i++)
            parts[i] = random_part(rand);
        PnpPlan *plan = plan_parts(parts, count, &options);
        assert_non_null(plan);
        check_plan(plan, parts, count);
    }
}

static gboolean is_crossed(const Seen *seen, gboolean level, double at, double from, double to)
{
    PnpRect stretch = {at, fmin(from, to), 0, fabs(to - from)};
    for (guint i = 0; i < seen->faces[PNP_FRONT]->len; i++) {
        PnpRect piece = pnp_rect_grow(face_at(seen, PNP_FRONT, i)->cut, -TOLERANCE);
        if (pnp_rect_overlaps(pnp_rect_along(piece, level), stretch))
            return TRUE;
    }
    return FALSE;
}

/* Whether a mark of 2 mm reaches the edge's @end, or lies beyond it with no piece in the way. */
static gboolean has_mark(const Seen *seen, gboolean level, double at, double end, int way)
{
    for (guint i = 0; i < seen->ticks->len + seen->fine->len; i++) {
        PnpRect mark = i < seen->ticks->len ? g_array_index(seen->ticks, PnpRect, i)
                                            : g_array_index(seen->fine, PnpRect, i - seen->ticks->len);
        mark = pnp_rect_along(mark, level);
        double far = way > 0 ? mark.y + mark.height : mark.y;
        if (fabs(mark.x + mark.width / 2 - at) < 0.08 * MM && mark.height >= 2 * MM &&
            way * (far - end) > -TOLERANCE && !is_crossed(seen, level, at, end, far))
            return TRUE;
    }
    return FALSE;
}

static gboolean every_cut_has_two_marks(const Seen *seen)
{
    gboolean all = TRUE;
    for (guint i = 0; i < seen->faces[PNP_FRONT]->len; i++) {
        const Face *face = face_at(seen, PNP_FRONT, i);
        for (int edge = 0; edge < 4 && face->part->die.kind == PNP_OUTLINE_RECT; edge++) {
            gboolean level = edge < 2;
            PnpRect cut = pnp_rect_along(face->cut, level);
            double at = cut.x + edge % 2 * cut.width;
            all &= has_mark(seen, level, at, cut.y, -1) && has_mark(seen, level, at, cut.y + cut.height, 1);
        }
    }
    return all;
}

static void test_every_cut_has_a_mark_at_both_ends(void **state G_GNUC_UNUSED)
{
    for (guint32 seed = 0; seed < ROUNDS; seed++) {
        GRand *rand = scratch_keep(g_rand_new_with_seed(seed), (GDestroyNotify)g_rand_free);
        PnpSheetOptions options = random_options(rand);
        options.marks = PNP_MARKS_TICKS;
        int count = g_rand_int_range(rand, 1, MAX_PARTS + 1);
        PnpPart *parts[MAX_PARTS];
        for (int i = 0; i < count; i++)
            parts[i] = random_part(rand);

        PnpPlan *plan = plan_parts(parts, count, &options);
        for (int page = 0; page < plan->page_count; page += plan->page_count / plan->sheet_count) {
            Seen seen = see_page(plan, parts, page);
            if (!every_cut_has_two_marks(&seen))
                fail_msg("seed %u: page %d has a cut without a mark at one end", seed, page + 1);
        }
    }
}

static void test_sheets_needed(void **state G_GNUC_UNUSED)
{
    const PnpSize a4 = {210 * MM, 297 * MM}, letter = {612, 792};
    const struct {
        double width, height;
        PnpOutlineKind kind;
        PnpSize paper;
        PnpSides sides;
        int capacity;
    } cases[] = {
        {POKER, PNP_OUTLINE_RECT, a4, PNP_SIDES_LONG_EDGE, 9},
        {POKER, PNP_OUTLINE_RECT, letter, PNP_SIDES_SHORT_EDGE, 9},
        {POKER, PNP_OUTLINE_RECT, a4, PNP_SIDES_FOLD, 4},
        {POKER, PNP_OUTLINE_RECT, letter, PNP_SIDES_FOLD, 4},
        {70, 120, PNP_OUTLINE_RECT, a4, PNP_SIDES_LONG_EDGE, 6},     /* four lying, two standing */
        {25, 25, PNP_OUTLINE_RECT, a4, PNP_SIDES_LONG_EDGE, 88},     /* 8 x 11, to the very margin */
        {25, 25, PNP_OUTLINE_ELLIPSE, a4, PNP_SIDES_LONG_EDGE, 98},  /* 13 rows of 8 and 7 */
        {34.64, 40, PNP_OUTLINE_POINTY_HEX, a4, PNP_SIDES_GLUE, 45}, /* 9 rows of 5 */
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        PnpSheetOptions options = pnp_sheet_options_default();
        options.paper = cases[i].paper;
        options.sides = cases[i].sides;

        for (int extra = 0; extra < 2; extra++) {
            PnpPart *part =
                make_part(cases[i].width, cases[i].height, cases[i].kind, cases[i].capacity + extra);
            assert_int_equal(plan_parts(&part, 1, &options)->sheet_count, 1 + extra);
        }
    }
}

static void test_pieces_turn_only_to_save_a_sheet(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    for (int count = 4; count <= 6; count += 2) {
        PnpPart *part = make_part(70, 120, PNP_OUTLINE_RECT, count);
        Seen seen = see_page(plan_parts(&part, 1, &options), &part, 0);
        int turned = 0;
        for (guint i = 0; i < (guint)count; i++)
            turned += face_at(&seen, PNP_FRONT, i)->matrix.xx != 1;
        assert_int_equal(turned > 0, count == 6);
        assert_true(seen.size.width < seen.size.height);
        assert_int_equal(seen.captions, 1);
    }
}

static void test_the_block_is_centred_and_read_row_by_row(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpPart *part = make_part(POKER, PNP_OUTLINE_RECT, 4);
    Seen seen = see_page(plan_parts(&part, 1, &options), &part, 0);
    for (int i = 0; i < 4; i++) {
        const Face *face = face_at(&seen, PNP_FRONT, (guint)i);
        assert_int_equal(face->piece, i);
        assert_near(face->cut.x / MM, 9.75 + i % 3 * 63.5, 1e-6);
        assert_near(face->cut.y / MM, 15.15 + (i == 3) * 88.9, 1e-6);
    }
    /* The last card bleeds into the empty slots beside and below it, but not onto the card above. */
    const Face *last = face_at(&seen, PNP_FRONT, 3);
    assert_near(last->ink.width / MM, 63.5 + 6, 1e-6);
    assert_near(last->ink.height / MM, 88.9 + 3, 1e-6);
    assert_true(every_cut_has_two_marks(&seen));
    assert_int_equal(seen.fine->len, 0);
    assert_int_equal(seen.captions, 1);
}

static void test_the_caption_gives_way_before_a_card(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    options.paper = (PnpSize){612, 792};
    const double side_margins[] = {5, 8, 12.7};
    for (int i = 0; i < 3; i++) {
        options.margin.left = options.margin.right = side_margins[i] * MM;
        PnpPart *part = make_part(POKER, PNP_OUTLINE_RECT, 9);
        PnpPlan *plan = plan_parts(&part, 1, &options);
        assert_int_equal(plan->sheet_count, 1);
        assert_int_equal(see_page(plan, &part, 0).captions, i < 2);
        check_plan(plan, &part, 1);
    }
}

static void test_a_plan_tells_how_it_is_cut(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpPart *poker = make_part(POKER, PNP_OUTLINE_RECT, 9),
            *bridge = make_part(57.15, 88.9, PNP_OUTLINE_RECT, 10);
    PnpCardFacts facts;
    assert_true(pnp_plan_get_card_facts(plan_parts(&poker, 1, &options), &facts));
    assert_true(facts.has_straight_cuts && facts.has_ruler && facts.has_targets);
    assert_false(facts.has_shaped_cuts || facts.has_marks_on_cuts || facts.has_first_cut);

    options.paper = (PnpSize){612, 792};
    assert_true(pnp_plan_get_card_facts(plan_parts(&bridge, 1, &options), &facts));
    assert_true(facts.has_marks_on_cuts && facts.has_first_cut && facts.has_ruler && facts.has_targets);
}

static void test_parts_share_their_last_sheets(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpPart *parts[] = {make_part(POKER, PNP_OUTLINE_RECT, 12), make_part(41, 63, PNP_OUTLINE_RECT, 6),
                        make_part(25, 25, PNP_OUTLINE_ELLIPSE, 10)};
    PnpPlan *plan = plan_parts(parts, 3, &options);
    assert_int_equal(plan->sheet_count, 2);
    check_plan(plan, parts, 3);
}

static void test_silhouette_corners_stay_clear(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    options.registration = PNP_REGISTRATION_SILHOUETTE_4;
    PnpPart *part = make_part(30, 30, PNP_OUTLINE_RECT, 100);
    Seen seen = see_page(plan_parts(&part, 1, &options), &part, 0);
    for (int corner = 0; corner < 4; corner++) {
        PnpRect clear = {corner % 2 == 0 ? 10 * MM : seen.size.width - 30 * MM,
                         corner < 2 ? 10 * MM : seen.size.height - 30 * MM, 20 * MM, 20 * MM};
        assert_true(pnp_rect_contains(seen.ink, clear));
        for (guint i = 0; i < seen.faces[PNP_FRONT]->len; i++)
            assert_false(pnp_rect_overlaps(clear, face_at(&seen, PNP_FRONT, i)->ink));
    }
}

static void count_plate_marks(const PnpOp *op, const PnpOpState *state G_GNUC_UNUSED, gpointer counts)
{
    if (op->kind == PNP_OP_PATH && op->shape.stroke.width == PNP_MARK_WIDTH)
        ((int *)counts)[g_strcmp0(op->shape.stroke.color.spot, "All") == 0]++;
}

static void test_a_shops_marks_print_on_every_plate(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    options.press = TRUE;
    PnpPart *part = make_part(POKER, PNP_OUTLINE_RECT, 1);
    part->pieces[0].has_back = FALSE;
    PnpPlan *plan = plan_parts(&part, 1, &options);
    g_auto(PnpPage) page = plan->draw_page(plan, 0);
    int counts[2] = {0, 0};
    pnp_list_walk(page.list, count_plate_marks, counts);
    assert_int_equal(counts[FALSE], 0);
    assert_int_equal(counts[TRUE], 3); /* ticks, targets and ruler */
}

static int shared_lists_on(const PnpPlan *plan, int index, guint64 *id)
{
    g_auto(PnpPage) page = plan->draw_page(plan, index);
    int count = 0;
    for (const PnpOp *op = page.list->first; op != NULL; op = op->next) {
        if (op->kind == PNP_OP_GROUP && op->group.list->shared_id != 0) {
            *id = op->group.list->shared_id;
            count++;
        }
    }
    return count;
}

static void test_the_largest_run_shares_its_marks(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpPart *part = make_part(POKER, PNP_OUTLINE_RECT, 100000);
    PnpPlan *plan = plan_parts(&part, 1, &options);
    assert_int_equal(plan->page_count, 2 * 11112);
    Seen last = see_page(plan, &part, plan->page_count - 1);
    assert_int_equal(face_at(&last, PNP_BACK, 0)->piece, 99999);
    guint64 first = 0, later = 1;
    assert_int_equal(shared_lists_on(plan, 0, &first), 1);
    assert_int_equal(shared_lists_on(plan, 20000, &later), 1);
    assert_int_equal(first, later);
}

/* Each side lists its left leaf first; 0 is a blank. */
static void test_a_booklet_runs_in_saddle_stitch_order(void **state G_GNUC_UNUSED)
{
    const int expected[][2] = {{0, 1}, {2, 7}, {6, 3}, {4, 5}};
    PnpSheetOptions options = pnp_sheet_options_default();
    options.booklet = TRUE;
    options.sides = PNP_SIDES_SHORT_EDGE;
    PnpPart *part = make_part(148.5, 210, PNP_OUTLINE_RECT, 7);
    part->kind = &pnp_rulebook_kind;
    g_autoptr(PnpPlan) plan = pnp_plan_leaves(part, &options);
    assert_int_equal(plan->page_count, 4);
    for (int page = 0; page < 4; page++) {
        Seen seen = see_page(plan, &part, page);
        int found[2] = {0, 0};
        for (guint i = 0; i < seen.faces[PNP_FRONT]->len; i++) {
            const Face *face = face_at(&seen, PNP_FRONT, i);
            assert_near(face->matrix.xx, 1, 1e-9);
            found[face->cut.x > 100 * MM] = face->piece + 1;
        }
        assert_memory_equal(found, expected[page], sizeof found);
        check_margin(&seen, &options);
    }
}

static void test_one_file_keeps_fronts_on_odd_pages(void **state G_GNUC_UNUSED)
{
    PnpSheetOptions options = pnp_sheet_options_default();
    PnpPart *book = make_part(210, 297, PNP_OUTLINE_RECT, 3), *deck = make_part(POKER, PNP_OUTLINE_RECT, 1);
    book->kind = &pnp_rulebook_kind;
    book->pieces[2].bookmark = "Winning";
    deck->pieces[0].has_back = FALSE;
    for (options.bound = 0; options.bound < 2; options.bound++) {
        g_autoptr(PnpPlan) leaves = pnp_plan_leaves(book, &options);
        assert_int_equal(leaves->page_count, 3 + options.bound);
        g_auto(PnpPage) third = leaves->draw_page(leaves, 2);
        assert_string_equal(third.bookmark, "Winning");
        assert_int_equal(plan_parts(&deck, 1, &options)->page_count, 1 + options.bound);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(test_any_parts_on_any_paper_print_true),
        scratch_test(test_every_cut_has_a_mark_at_both_ends),
        scratch_test(test_sheets_needed),
        scratch_test(test_pieces_turn_only_to_save_a_sheet),
        scratch_test(test_the_block_is_centred_and_read_row_by_row),
        scratch_test(test_the_caption_gives_way_before_a_card),
        scratch_test(test_a_plan_tells_how_it_is_cut),
        scratch_test(test_parts_share_their_last_sheets),
        scratch_test(test_silhouette_corners_stay_clear),
        scratch_test(test_a_shops_marks_print_on_every_plate),
        scratch_test(test_the_largest_run_shares_its_marks),
        scratch_test(test_a_booklet_runs_in_saddle_stitch_order),
        scratch_test(test_one_file_keeps_fronts_on_odd_pages),
    };
    return cmocka_run_group_tests(tests, open_context, close_context);
}
