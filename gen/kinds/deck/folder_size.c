/* Finds the cards' size and each picture's bleed, from the size that a picture states or from its
 * proportions.
 */
#include "kinds/deck/folder.h"

#include "base/length.h"
#include "base/sizes.h"

#include <math.h>

/* Proportions that differ by less are the same, and cropping to them loses nothing that shows. */
#define SAME_SHAPE 0.008
#define NOTICED_CROP 0.016
#define NEAR_SHAPE 0.03
/* Scans, and sizes in round numbers of pixels, are off by this much. */
#define SAME_SIZE (1 * PNP_MM)
#define SAME_RIM (0.3 * PNP_MM)

/* The eighth of an inch of vendors' templates, in points. */
#define VENDOR_BLEED 9
#define WIDEST_RIM (6.5 * PNP_MM)

/* Programs write the screen's 72, 96 or 144 dpi into pictures of any size. */
#define LEAST_BELIEVED_DPI 150
#define SMALLEST_PIECE (10 * PNP_MM)
/* What fits on both A4 and Letter. */
#define LARGEST_PIECE ((PnpSize){190 * PNP_MM, 255 * PNP_MM})
/* The shorter side of what is usual for a card. */
#define NARROWEST_CARD (25 * PNP_MM)
#define WIDEST_CARD (110 * PNP_MM)
#define MOST_RESAMPLING 4
#define MOST_GUESSES 8

typedef struct {
    PnpSize size;         /* at its own resolution, or else 300 dpi */
    gboolean is_stated;   /* for print, rather than by a program's habit */
    gboolean is_believed; /* and a piece can have that size */
    gboolean is_named;    /* and a named card has it */
    gboolean yields;      /* to a front of a named size, unless it has one too */
    gboolean names_inks;
} Picture;

static double mismatch(PnpSize picture, PnpSize card, double bleed)
{
    return fabs(log(picture.width / picture.height / ((card.width + 2 * bleed) / (card.height + 2 * bleed))));
}

static double distance(PnpSize picture, PnpSize card, double bleed)
{
    return MAX(fabs(picture.width - card.width - 2 * bleed), fabs(picture.height - card.height - 2 * bleed));
}

static PnpSize turn_like(PnpSize size, PnpSize model)
{
    gboolean crosswise = (size.width - size.height) * (model.width - model.height) < 0;
    return crosswise ? (PnpSize){size.height, size.width} : size;
}

/* Whether the picture is the card with a bleed that shops ask for. */
static gboolean has_usual_bleed(PnpSize picture, PnpSize card)
{
    return distance(picture, card, 3 * PNP_MM) < SAME_SIZE ||
           distance(picture, card, VENDOR_BLEED) < SAME_SIZE;
}

static gboolean has_size(PnpSize picture, PnpSize card)
{
    return distance(picture, card, 0) < SAME_SIZE || has_usual_bleed(picture, card);
}

/* Many a card is another one with 2 mm round it, so that counts only where the proportions point to it. */
static gboolean has_any_bleed(PnpSize picture, PnpSize card)
{
    return has_usual_bleed(picture, card) || distance(picture, card, 2 * PNP_MM) < SAME_SIZE;
}

static double find_even_rim(PnpSize picture, PnpSize card)
{
    double rim = (picture.width - card.width) / 2;
    return rim > 1.5 * PNP_MM && rim < 4 * PNP_MM && fabs(picture.height - card.height - 2 * rim) < 0.5 ? rim
                                                                                                        : 0;
}

/* The even rim that the picture has at its own resolution; else none, or that of vendors' templates. */
static double guess_bleed(PnpSize picture, PnpSize card)
{
    double rim = find_even_rim(picture, card);
    if (rim > 0 || card.width == card.height)
        return rim;

    if (mismatch(picture, card, VENDOR_BLEED) < MIN(mismatch(picture, card, 0), SAME_SHAPE))
        return VENDOR_BLEED;
    return 0;
}

static PnpSize turn_named_like(const PnpNamedSize *named, PnpSize model)
{
    return turn_like((PnpSize){named->width_mm * PNP_MM, named->height_mm * PNP_MM}, model);
}

/* Returns: (nullable): the first size of the picture's proportions, and with @exact of its width too. */
static const PnpNamedSize *find_named_size(PnpSize picture, gboolean exact)
{
    for (const PnpNamedSize *named = pnp_card_sizes; named->name != NULL; named++) {
        PnpSize card = turn_named_like(named, picture);
        double bleed = guess_bleed(picture, card);
        if (mismatch(picture, card, bleed) < SAME_SHAPE &&
            (!exact || fabs(picture.width - card.width - 2 * bleed) < 1))
            return named;
    }
    return NULL;
}

/* A named size that the picture has at its own resolution; else the first of its proportions; else poker. */
static PnpSize guess_named_size(PnpSize picture)
{
    const PnpNamedSize *named = find_named_size(picture, TRUE);
    if (named == NULL)
        named = find_named_size(picture, FALSE);
    if (named == NULL)
        named = &pnp_card_sizes[0];
    return turn_named_like(named, picture);
}

/* A card that was enlarged or reduced a whole number of times often keeps the resolution that it stated. */
static gboolean is_resampled_card(PnpSize picture, double dpi)
{
    double shorter = MIN(picture.width, picture.height);
    if (dpi == 0 || (shorter >= NARROWEST_CARD && shorter <= WIDEST_CARD))
        return FALSE;

    PnpSize card = guess_named_size(picture);
    double bleed = guess_bleed(picture, card);
    for (int times = 2; times <= MOST_RESAMPLING; times++) {
        double zoom = shorter < NARROWEST_CARD ? times : 1.0 / times;
        if (distance((PnpSize){picture.width * zoom, picture.height * zoom}, card, bleed) < SAME_SIZE &&
            dpi / zoom >= LEAST_BELIEVED_DPI)
            return TRUE;
    }
    return FALSE;
}

static gboolean has_named_size(PnpSize picture)
{
    for (const PnpNamedSize *named = pnp_card_sizes; named->name != NULL; named++)
        if (has_size(picture, turn_named_like(named, picture)))
            return TRUE;
    return FALSE;
}

static Picture examine(const PnpArt *art)
{
    PnpSize size = pnp_art_get_size(art), upright = turn_like(size, LARGEST_PIECE);
    double dpi = pnp_art_get_stated_dpi(art);
    gboolean is_stated = round(dpi) >= LEAST_BELIEVED_DPI || pnp_art_has_print_units(art);
    gboolean is_piece = upright.width >= SMALLEST_PIECE && upright.width <= LARGEST_PIECE.width &&
                        upright.height <= LARGEST_PIECE.height;
    gboolean is_believed = is_stated && is_piece && !is_resampled_card(size, dpi);
    return (Picture){size, is_stated, is_believed, is_believed && has_named_size(size),
                     .names_inks = pnp_art_names_inks(art)};
}

static double round_to_tenth(double length)
{
    return round(length / PNP_MM * 10) / 10 * PNP_MM;
}

static PnpFolderCard guess_card(Picture picture)
{
    PnpSize named = guess_named_size(picture.size);
    double bleed = guess_bleed(picture.size, named);
    gboolean matches = has_size(picture.size, named) || distance(picture.size, named, bleed) < SAME_SIZE ||
                       (bleed > 0 && has_any_bleed(picture.size, named));
    if (!picture.is_believed || matches)
        return (PnpFolderCard){.size = named};

    for (const PnpNamedSize *other = pnp_card_sizes; other->name != NULL; other++) {
        PnpSize card = turn_named_like(other, picture.size);
        if (distance(picture.size, card, find_even_rim(picture.size, card)) < SAME_SIZE / 2)
            return (PnpFolderCard){.size = card};
    }
    return (PnpFolderCard){{round_to_tenth(picture.size.width), round_to_tenth(picture.size.height)},
                           .is_stated = TRUE};
}

/* A rim that is wider or less even than usual, which only a stated size can show. */
static gboolean find_stated_rim(Picture picture, PnpSize card, PnpPoint *rim)
{
    *rim = (PnpPoint){(picture.size.width - card.width) / 2, (picture.size.height - card.height) / 2};
    return picture.is_believed && MIN(rim->x, rim->y) > SAME_SIZE / 2 && MAX(rim->x, rim->y) < WIDEST_RIM &&
           fabs(rim->x - rim->y) < 2 * SAME_RIM && mismatch(picture.size, card, 0) > SAME_SHAPE / 2;
}

/* The bleed of an upright picture, where the cards before it have @usual. */
static PnpPoint find_rim(Picture picture, PnpSize card, double usual)
{
    PnpSize size = picture.size;
    if (usual > 0 && distance(size, card, usual) < SAME_SIZE)
        return (PnpPoint){usual, usual};
    if (distance(size, card, 0) < SAME_RIM)
        return (PnpPoint){0, 0};

    double bleed = guess_bleed(size, card);
    PnpPoint rim;
    if (bleed > 0 && (distance(size, card, bleed) < SAME_SIZE || has_any_bleed(size, card)))
        return (PnpPoint){bleed, bleed};
    if (distance(size, card, 0) >= SAME_SIZE && find_stated_rim(picture, card, &rim))
        return rim;

    gboolean is_like_usual = mismatch(size, card, usual) <= MAX(mismatch(size, card, bleed), SAME_SHAPE);
    return usual > 0 && is_like_usual ? (PnpPoint){usual, usual} : (PnpPoint){bleed, bleed};
}

static PnpSize add_rim(PnpSize card, PnpPoint rim)
{
    return (PnpSize){card.width + 2 * rim.x, card.height + 2 * rim.y};
}

static PnpFolderFit fit_picture(Picture picture, PnpFolderCard card)
{
    PnpSize own = picture.size;
    picture.size = turn_like(own, card.size);

    PnpPoint rim = find_rim(picture, card.size, card.bleed);
    gboolean misfits = mismatch(picture.size, add_rim(card.size, rim), 0) >= NEAR_SHAPE;
    return (PnpFolderFit){picture.size.width != own.width, misfits, picture.names_inks,
                          misfits ? (PnpPoint){0, 0} : rim};
}

/* A printed face whose picture can be read. */
typedef struct {
    PnpFolderFace *face;
    Picture picture;
    gboolean is_front;
} Measured;

static void add_measured(const PnpFolder *folder, const GPtrArray *faces, GArray *all)
{
    for (guint i = 0; i < faces->len; i++) {
        PnpFolderFace *face = faces->pdata[i];
        const PnpArt *art = pnp_folder_load_art(folder, face->file);
        if (art != NULL)
            g_array_append_vals(all, &(Measured){face, examine(art), faces == folder->fronts}, 1);
    }
}

/* Sets each face's fit, and the card's bleed. Returns how many misfit. */
static int fit_faces(const GArray *all, PnpFolderCard *card)
{
    card->bleed = 0;
    for (guint i = 0; i < all->len && card->bleed == 0; i++) {
        PnpPoint rim = fit_picture(g_array_index(all, Measured, i).picture, *card).rim;
        card->bleed = MIN(rim.x, rim.y);
    }

    int misfits = 0;
    for (guint i = 0; i < all->len; i++) {
        const Measured *measured = &g_array_index(all, Measured, i);
        measured->face->fit = fit_picture(measured->picture, *card);
        misfits += measured->face->fit.misfits;
    }
    return misfits;
}

static gboolean is_scaled(Picture picture, PnpSize printed)
{
    return fabs(log(turn_like(picture.size, printed).width / printed.width)) >= NEAR_SHAPE;
}

/* Art for one card comes in many numbers of pixels, under whichever resolution its program wrote. */
static gboolean may_be_resampled(Picture picture, PnpSize printed)
{
    return !picture.is_named && mismatch(turn_like(picture.size, printed), printed, 0) < SAME_SHAPE;
}

/* Whether it would misfit, or with @by_size lose the size that it states. */
static gboolean is_ill_suited(Picture picture, PnpFolderCard card, gboolean by_size)
{
    PnpFolderFit fit = fit_picture(picture, card);
    PnpSize printed = add_rim(card.size, fit.rim);
    gboolean insists = picture.is_believed && !(picture.yields && may_be_resampled(picture, printed));
    return fit.misfits || (by_size && insists && is_scaled(picture, printed));
}

static int count_ill_suited(const GArray *all, PnpFolderCard *card, gboolean by_size)
{
    fit_faces(all, card);

    int count = 0;
    for (guint i = 0; i < all->len; i++)
        count += is_ill_suited(g_array_index(all, Measured, i).picture, *card, by_size);
    return count;
}

static void let_named_sizes_lead(GArray *all)
{
    gboolean has_named = FALSE;
    for (guint i = 0; i < all->len; i++)
        has_named |=
            g_array_index(all, Measured, i).is_front && g_array_index(all, Measured, i).picture.is_named;
    for (guint i = 0; i < all->len; i++)
        g_array_index(all, Measured, i).picture.yields = has_named;
}

/* The first picture decides, unless another front would suit more of them, or a back all of them. */
static PnpFolderCard choose_card(const GArray *all)
{
    Picture first = all->len > 0 ? g_array_index(all, Measured, 0).picture : (Picture){.size = {5, 7}};
    PnpFolderCard best = guess_card(first);
    int fewest = count_ill_suited(all, &best, first.is_believed), guesses = 0;

    for (guint i = 0; i < all->len && guesses < MOST_GUESSES; i++) {
        const Measured *measured = &g_array_index(all, Measured, i);
        if (!is_ill_suited(measured->picture, best, first.is_believed))
            continue;

        PnpFolderCard other = guess_card(measured->picture);
        int count = count_ill_suited(all, &other, first.is_believed);
        guesses++;
        if (count < fewest && (measured->is_front || count == 0)) {
            best = other;
            fewest = count;
        }
    }
    return best;
}

/* What holds of all the pictures. */
typedef struct {
    PnpSize card;
    gboolean all_fit;
    gboolean is_confirmed; /* one of them states the size at which it is printed */
} Outcome;

/* Pictures from many sources state resolutions that mean nothing, and a back has its front's size anyway. */
static void report_scaling(PnpPlace place, const Measured *measured, PnpSize printed, Outcome outcome)
{
    Picture picture = measured->picture;
    if (!picture.is_stated || !is_scaled(picture, printed))
        return;

    PnpSize own = turn_like(picture.size, printed);
    gboolean is_card = measured->is_front && picture.is_believed && !may_be_resampled(picture, printed) &&
                       (outcome.is_confirmed || find_named_size(picture.size, TRUE) != NULL);
    pnp_report(is_card ? PNP_WARNING : PNP_FLAW, place, "picture-size",
               "a folder has one size of card, which --size sets; put other sizes into folders of their own",
               "the picture states a size of %s x %s mm, and is printed at %s x %s mm",
               pnp_mm(round_to_tenth(own.width)).text, pnp_mm(round_to_tenth(own.height)).text,
               pnp_mm(printed.width).text, pnp_mm(printed.height).text);
}

static void report_fit(const PnpFolder *folder, const Measured *measured, Outcome outcome)
{
    PnpSize card = outcome.card;
    PnpSubject subject;
    PnpPlace place = pnp_folder_place_of(folder, measured->face, &subject);
    if (measured->face->fit.misfits) {
        pnp_warning(place, "picture-shape", "give the cards' size with --size",
                    "the picture has other proportions than a card of %s x %s mm, so it leaves a white edge",
                    pnp_mm(card.width).text, pnp_mm(card.height).text);
        return;
    }

    PnpSize printed = add_rim(card, measured->face->fit.rim);
    double crop = mismatch(turn_like(measured->picture.size, card), printed, 0);
    if (outcome.all_fit && crop > NOTICED_CROP)
        pnp_note(place, "picture-cropped", "give the cards' size with --size",
                 "the picture has slightly other proportions than the card, and is cropped by %.0f %%",
                 crop * 100);
    if (folder->context->options->size.width == 0)
        report_scaling(place, measured, printed, outcome);
}

PnpFolderCard pnp_folder_measure(const PnpFolder *folder)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Measured));
    add_measured(folder, folder->fronts, all);
    add_measured(folder, folder->backs, all);
    let_named_sizes_lead(all);

    PnpSize given = folder->context->options->size;
    PnpFolderCard card = given.width > 0 ? (PnpFolderCard){.size = given} : choose_card(all);
    Outcome outcome = {card.size, .all_fit = fit_faces(all, &card) == 0};
    for (guint i = 0; i < all->len; i++) {
        const Measured *measured = &g_array_index(all, Measured, i);
        outcome.is_confirmed |= measured->picture.is_believed &&
                                !is_scaled(measured->picture, add_rim(card.size, measured->face->fit.rim));
    }

    for (guint i = 0; i < all->len; i++)
        report_fit(folder, &g_array_index(all, Measured, i), outcome);
    return card;
}
