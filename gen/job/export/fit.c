/* Matches parts with what a target sells. */
#include "job/export/fit.h"

#include "base/length.h"
#include "job/export/play.h"
#include "kinds/input.h"
#include "kinds/kinds.h"

#include <math.h>

/* A size in inches may have been typed to a tenth of a millimetre. */
#define SAME_SIZE (0.11 * PNP_MM)
/* Vendors round the corners of cards by 3 to 5 mm. */
#define LARGEST_USUAL_RADIUS (6.5 * PNP_MM)

#define LONE_PICTURE_HINT                                                                                    \
    "a lone picture is a board: put cards into a folder and give that, or export --for press"

static double size_distance(PnpSize a, PnpSize b)
{
    return fmax(fabs(a.width - b.width), fabs(a.height - b.height));
}

static PnpSize turn(PnpSize size)
{
    return (PnpSize){size.height, size.width};
}

static double product_distance(const PnpProduct *product, PnpSize size)
{
    return fmin(size_distance(product->size, size), size_distance(product->size, turn(size)));
}

/* A metric card on an inch canvas has more bleed than the vendor's usual one. */
static double find_bleed(gconstpointer data, PnpSize size, double usual)
{
    const PnpTarget *target = data;
    for (const PnpProduct *product = target->products; product < target->products + target->product_count;
         product++) {
        if (product->canvas.width > 0 && product_distance(product, size) <= SAME_SIZE)
            return size_distance(product->canvas, product->size) / 2;
    }
    return usual;
}

PnpDestination pnp_target_destination(const PnpTarget *target)
{
    const PnpExportOptions *options = &target->options;
    PnpDestination destination = pnp_home_printer;
    destination.board_bleed = options->board_bleed;
    destination.safe = options->safe;
    destination.page_multiple = target->writes == PNP_WRITES_PDFX ? options->page_multiple : 0;
    destination.is_virtual = pnp_target_is_virtual(target);

    /* A face without bleed is the printed card's own middle, so its pictures keep their crop. */
    if (target->writes != PNP_WRITES_CARDS || options->bleed != 0)
        destination.bleed = options->bleed;
    if (target->min_dpi > 0)
        destination.min_dpi = target->min_dpi;

    if (target->product_count > 0) {
        destination.find_bleed = find_bleed;
        destination.data = target;
    }
    return destination;
}

static const PnpProduct *find_nearest(const PnpTarget *target, const PnpPart *part, PnpCutShape shape)
{
    const PnpProduct *nearest = NULL;
    for (int i = 0; i < target->product_count; i++) {
        const PnpProduct *product = &target->products[i];
        if (pnp_kinds[product->kind] != part->kind || product->shape != shape)
            continue;
        if (nearest == NULL || product_distance(product, part->size) < product_distance(nearest, part->size))
            nearest = product;
    }
    return nearest;
}

static PnpPlace place_of(const PnpPart *part)
{
    return (PnpPlace){.diags = part->context->diags, .span = part->span};
}

/* Only a user's own list of a vendor's products is known to be whole. */
static gboolean may_sell_more(const PnpTarget *target)
{
    return target->product_count > 0 && (target->more_sizes || target->is_bundled);
}

static void report_left_out(const PnpTarget *target, const PnpPart *part, const char *qualifier)
{
    /* Pages need no cutter, and a virtual game no box, so nothing is missed. */
    gboolean needless = (target->writes == PNP_WRITES_CUT && !part->kind->is_cut_out) ||
                        (pnp_target_is_virtual(target) && part->stowed_depth > 0);
    const char *hint = needless ? NULL : "make it with 'pnpgen build', --for press or --for cards";
    if (pnp_part_find_input_type(part) == PNP_INPUT_PICTURE)
        hint = LONE_PICTURE_HINT;

    if (may_sell_more(target)) {
        pnp_warning(place_of(part), "left-out", hint,
                    "'%s' is left out: pnpgen knows of no %s%s that %s makes", part->name, part->kind->name,
                    qualifier, target->name);
        return;
    }
    pnp_report(needless ? PNP_NOTE : PNP_WARNING, place_of(part), "left-out", hint,
               "'%s' is left out: %s takes no %s%s", part->name, target->name, part->kind->name, qualifier);
}

static gboolean is_wide(PnpSize size)
{
    return size.width > size.height;
}

static char *advise_size(const PnpPart *part, PnpSize sold)
{
    PnpInputType type = pnp_part_find_input_type(part);
    if (type == PNP_INPUT_PICTURE)
        return g_strdup(LONE_PICTURE_HINT);
    if (type == PNP_INPUT_PICTURE_FOLDER || type == PNP_INPUT_TABLE)
        return g_strdup_printf("give --size %sx%smm, or export --for press", pnp_mm(sold.width).text,
                               pnp_mm(sold.height).text);
    if (!pnp_part_has_cards(part))
        return g_strdup("change its size, or export it --for press");
    return g_strdup_printf("write 'size: [%s, %s]', or export --for press", pnp_mm(sold.width).text,
                           pnp_mm(sold.height).text);
}

static void report_size(const PnpTarget *target, const PnpEntry *entry, const PnpProduct *nearest)
{
    const PnpPart *part = entry->part;
    PnpSize size = is_wide(part->size) == is_wide(nearest->size) ? nearest->size : turn(nearest->size);
    g_autofree char *hint = advise_size(part, size);

    /* Neither a kit's board nor round tokens should keep the cards from the vendor. */
    gboolean is_round = nearest->shape == PNP_SHAPE_ELLIPSE && may_sell_more(target);
    gboolean optional = is_round || (entry->kit != NULL && !pnp_part_has_cards(part));
    const char *outcome = optional ? "is left out" : "cannot be made";
    const char *sold = pnp_part_find_input_type(part) == PNP_INPUT_PICTURE ? "a board of" : "the size";
    pnp_report(optional ? PNP_WARNING : PNP_ERROR, place_of(part), is_round ? "left-out" : "unsold-size",
               hint, "'%s' %s: %s %s %s %s x %s mm; the nearest is %s, %s x %s mm", part->name, outcome,
               target->name, may_sell_more(target) ? "is not known to sell" : "does not sell", sold,
               pnp_mm(part->size.width).text, pnp_mm(part->size.height).text, nearest->name,
               pnp_mm(size.width).text, pnp_mm(size.height).text);
}

/* A size that the target does not list, but may sell. */
static const PnpProduct *assume_product(const PnpTarget *target, PnpPart *part, const PnpProduct *nearest)
{
    PnpProduct *product = pnp_arena_copy(&part->arena, nearest, sizeof *nearest);
    product->size = is_wide(part->size) ? turn(part->size) : part->size;
    product->canvas = (PnpSize){0, 0};
    product->name = pnp_arena_printf(&part->arena, "%s x %s mm", pnp_mm(product->size.width).text,
                                     pnp_mm(product->size.height).text);

    pnp_warning(place_of(part), "unsold-size", "look for it in the vendor's own list before you upload",
                "%s may not sell the size %s of '%s'; the nearest that is known is %s, %s x %s mm",
                target->name, product->name, part->name, nearest->name, pnp_mm(nearest->size.width).text,
                pnp_mm(nearest->size.height).text);
    return product;
}

static void report_shape(const PnpTarget *target, const PnpPart *part)
{
    const PnpProduct *hexagon = find_nearest(target, part, PNP_SHAPE_HEXAGON);
    if (hexagon == NULL || pnp_part_cut_shape(part) != PNP_SHAPE_HEXAGON) {
        report_left_out(target, part,
                        pnp_part_has_die(part, pnp_die_has_drawn_lines) ? " with holes, slits or folds"
                                                                        : " of its shape");
        return;
    }

    gboolean flat = part->die.kind == PNP_OUTLINE_FLAT_HEX;
    PnpSize size = is_wide(hexagon->size) == flat ? hexagon->size : turn(hexagon->size);
    g_autofree char *hint =
        g_strdup_printf("write 'outline: %s', or 'size: [%s, %s]'", flat ? "hexagon" : "flat-hexagon",
                        pnp_mm(size.width).text, pnp_mm(size.height).text);
    pnp_warning(
        place_of(part), "left-out", hint,
        "'%s' is left out: its hexagon is %s at the top, and the one that %s cuts from such a size is %s",
        part->name, flat ? "flat" : "pointy", target->name, flat ? "pointy" : "flat");
}

static void check_corners(const PnpTarget *target, const PnpPart *part, const PnpProduct *product)
{
    if (product->shape == PNP_SHAPE_RECT && pnp_die_is_straight(&part->die) &&
        part->die.radius > LARGEST_USUAL_RADIUS)
        pnp_flaw(place_of(part), "other-shape", "for this outline, export it --for press --die-lines all",
                 "'%s' has corners of %s mm, but %s cuts its own", part->name, pnp_mm(part->die.radius).text,
                 target->name);
}

/* A bare table always has backs. */
static const char *advise_back(const PnpPart *part)
{
    gboolean is_folder = pnp_part_find_input_type(part) == PNP_INPUT_PICTURE_FOLDER;
    return is_folder ? "add a back.png to the folder" : "give the deck a 'back:'";
}

static gboolean fit_product(const PnpTarget *target, PnpFit *fit)
{
    const PnpPart *part = fit->entry->part;
    const PnpProduct *product = find_nearest(target, part, pnp_part_sold_shape(part));
    if (product == NULL) {
        report_shape(target, part);
        return FALSE;
    }

    if (product_distance(product, part->size) > SAME_SIZE) {
        if (!target->more_sizes) {
            report_size(target, fit->entry, product);
            return FALSE;
        }
        product = assume_product(target, fit->entry->part, product);
    }

    check_corners(target, part, product);
    fit->product = product;
    fit->turned = size_distance(product->size, part->size) > SAME_SIZE;

    if (product->one_sided && fit->has_backs)
        pnp_warning(place_of(part), "left-out", "export it --for press",
                    "the back of '%s' is left out: %s prints one side of this size", part->name,
                    target->name);
    else if (!product->one_sided && !fit->has_backs && pnp_part_has_cards(part))
        pnp_note(place_of(part), "no-back", advise_back(part), "'%s' has no backs, and %s prints both sides",
                 part->name, target->name);

    if (product->one_sided)
        fit->has_backs = FALSE;
    return TRUE;
}

static gboolean takes(const PnpTarget *target, const PnpKind *kind)
{
    for (int i = 0; pnp_kinds[i] != NULL; i++)
        if (pnp_kinds[i] == kind)
            return (target->kinds & 1U << i) != 0;
    return FALSE;
}

gboolean pnp_target_fit(const PnpTarget *target, const PnpEntry *entry, PnpFit *fit)
{
    const PnpPart *part = entry->part;
    *fit = (PnpFit){.entry = entry, .has_backs = pnp_part_has_backs(part)};

    if (part->kind->is_illustration && entry->kit != NULL) {
        if (!entry->shown)
            pnp_note(place_of(part), "left-out", "show it in the rulebook, or export its file by itself",
                     "the %s '%s' is left out, as no rulebook of the kit shows it", part->kind->name,
                     part->name);
        return FALSE;
    }

    if (pnp_part_count_copies(part) == 0)
        return FALSE;
    if (!takes(target, part->kind)) {
        report_left_out(target, part, "");
        return FALSE;
    }

    gboolean is_cards_to_it =
        target->writes == PNP_WRITES_TTS && target->takes == NULL && !pnp_part_has_cards(part);
    if (pnp_target_is_virtual(target) && pnp_entry_find_play(entry) == PNP_PLAYS_NOT && !is_cards_to_it) {
        report_left_out(target, part, pnp_part_has_cards(part) ? " that is folded up" : "");
        return FALSE;
    }
    return target->product_count == 0 || fit_product(target, fit);
}
