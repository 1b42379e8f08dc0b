/* Writes the definition that a folder of finished card pictures gets: pairs fronts with backs, and finds
 * the card's size and bleed from the pictures' proportions. */
#include "base/length.h"
#include "base/parallel.h"
#include "base/words.h"
#include "data/yaml/yaml.h"
#include "kinds/deck/deck.h"
#include "platform/files.h"

#include <math.h>
#include <string.h>

/* Proportions that differ by less are the same, and cropping to them loses nothing that shows. */
#define SAME_SHAPE 0.008
#define NEAR_SHAPE 0.03

/* The eighth of an inch of vendors' templates, in points. */
#define VENDOR_BLEED 9
/* Numbers in names are padded to so many digits, so that 2 sorts before 10. */
#define SORTED_DIGITS 12

typedef struct {
    char *name, *key, *sort_key;
    char *file;      /* from the folder */
    gboolean turned; /* it lies on its side, next to the other cards */
} Face;

typedef struct {
    GPtrArray *fronts;
    GHashTable *backs; /* by key; the shared back's is "" */
} Faces;

static void face_free(gpointer data)
{
    Face *face = data;
    g_free(face->name);
    g_free(face->key);
    g_free(face->sort_key);
    g_free(face->file);
    g_free(face);
}

static char *pad_numbers(const char *name)
{
    GString *padded = g_string_new(NULL);
    while (*name != '\0') {
        gsize digits = strspn(name, "0123456789");
        if (digits == 0) {
            g_string_append_c(padded, *name);
            name++;
            continue;
        }

        for (gsize i = digits; i < SORTED_DIGITS; i++)
            g_string_append_c(padded, '0');
        g_string_append_len(padded, name, (gssize)digits);
        name += digits;
    }
    return g_string_free(padded, FALSE);
}

static void add_face(Faces *faces, const char *subfolder, const char *file, gboolean back)
{
    g_autofree char *stem = g_utf8_make_valid(file, strrchr(file, '.') - file);
    g_auto(GStrv) parts = g_regex_split_simple("(?:^(?:card[-_ ]?)?|[-_ .]+\\[?|\\[)(back|front|face)\\]?$",
                                               stem, G_REGEX_CASELESS, 0);
    gboolean marked = g_strv_length(parts) > 1;
    if (marked && g_ascii_strcasecmp(parts[1], "back") == 0)
        back = TRUE;

    Face *face = g_new0(Face, 1);
    face->name = g_strdup(marked && (back || parts[0][0] != '\0') ? parts[0] : stem);
    face->key = pnp_name_fold(face->name);
    face->sort_key = pad_numbers(face->key);
    face->file = g_strconcat(subfolder, subfolder[0] != '\0' ? "/" : "", file, NULL);

    /* A second back of one name is printed as a front rather than lost. */
    if (back && !g_hash_table_contains(faces->backs, face->key))
        g_hash_table_insert(faces->backs, face->key, face);
    else
        g_ptr_array_add(faces->fronts, face);
}

static void scan(Faces *faces, PnpLoader *loader, const char *folder, const char *subfolder)
{
    static const char *const sides[] = {"front", "fronts", "back", "backs", NULL};

    g_autofree char *path = g_build_filename(folder, subfolder, NULL);
    g_autoptr(GPtrArray) files = pnp_folder_list(path);
    pnp_loader_track(loader, path);

    for (guint i = 0; i < files->len; i++) {
        g_autofree char *lower = g_ascii_strdown(files->pdata[i], -1);
        if (pnp_art_knows_ending(files->pdata[i]))
            add_face(faces, subfolder, files->pdata[i], g_ascii_tolower(subfolder[0]) == 'b');
        else if (subfolder[0] == '\0' && g_strv_contains(sides, lower))
            scan(faces, loader, folder, files->pdata[i]);
    }
}

/* "Fall Back.png" is a card of its own, unless there is a "Fall.png" too. */
static void recover_fronts(Faces *faces)
{
    g_autoptr(GHashTable) fronts = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < faces->fronts->len; i++)
        g_hash_table_add(fronts, ((Face *)faces->fronts->pdata[i])->key);

    g_autoptr(GList) backs = g_hash_table_get_values(faces->backs);
    for (const GList *link = backs; link != NULL; link = link->next) {
        Face *back = link->data;
        if (back->key[0] == '\0' || g_hash_table_contains(fronts, back->key) ||
            !g_regex_match_simple("^[^/]*\\w back\\.\\w+$", back->file, G_REGEX_CASELESS | G_REGEX_RAW, 0))
            continue;

        g_hash_table_steal(faces->backs, back->key);
        g_free(back->name);
        g_free(back->key);
        back->name = g_utf8_make_valid(back->file, strrchr(back->file, '.') - back->file);
        back->key = pnp_name_fold(back->name);
        g_ptr_array_add(faces->fronts, back);
    }
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(((const Face *)a)->sort_key, ((const Face *)b)->sort_key);
}

static int compare_faces(gconstpointer a, gconstpointer b)
{
    return compare_names(*(const Face *const *)a, *(const Face *const *)b);
}

static double mismatch(PnpSize picture, PnpSize card, double bleed)
{
    return fabs(log(picture.width / picture.height / ((card.width + 2 * bleed) / (card.height + 2 * bleed))));
}

static PnpSize turn_like(PnpSize size, PnpSize model)
{
    gboolean crosswise = (size.width - size.height) * (model.width - model.height) < 0;
    return crosswise ? (PnpSize){size.height, size.width} : size;
}

/* The even rim that the picture has at its own resolution; else none, or that of vendors' templates. */
static double guess_bleed(PnpSize picture, PnpSize card)
{
    double rim = (picture.width - card.width) / 2;
    if (rim > 1.5 * PNP_MM && rim < 4 * PNP_MM && fabs(picture.height - card.height - 2 * rim) < 0.5)
        return rim;
    if (card.width == card.height)
        return 0;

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
static PnpSize guess_size(PnpSize picture)
{
    const PnpNamedSize *named = find_named_size(picture, TRUE);
    if (named == NULL)
        named = find_named_size(picture, FALSE);
    if (named == NULL)
        named = &pnp_card_sizes[0];
    return turn_named_like(named, picture);
}

static void write_cell(GString *yaml, const char *key, const char *text)
{
    g_autofree char *quoted = pnp_yaml_quote(text);
    g_string_append_printf(yaml, "%s%s", key, quoted);
}

static void write_face(GString *yaml, const char *side, const Face *face)
{
    g_string_append_printf(yaml, ", %s-turned: %s, %s", side, face != NULL && face->turned ? "yes" : "no",
                           side);
    write_cell(yaml, ": ", face != NULL ? face->file : "");
}

static void write_side(GString *yaml, const char *side, double bleed, PnpSize card, gboolean all_fit)
{
    g_autofree char *image =
        g_strdup_printf("image: \"{{%s}}\", fit: %s", side, all_fit ? "cover" : "contain");
    g_string_append_printf(yaml, "%s:\n  - {%s, unless: %s-turned, box: %s}\n", side, image, side,
                           bleed > 0 ? "bleed" : "trim");

    /* Opposite turns, so that a card which lies on its side has both faces upright. */
    g_string_append_printf(yaml, "  - {%s, if: %s-turned, rotate: %d, width: %s, height: %s}\n", image, side,
                           g_str_equal(side, "front") ? 90 : -90, pnp_mm(card.height + 2 * bleed).text,
                           pnp_mm(card.width + 2 * bleed).text);
}

static void write_cards(GString *yaml, const Faces *faces, const char *folder, PnpPlace place)
{
    const Face *shared = g_hash_table_lookup(faces->backs, "");
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);

    g_string_append(yaml, "cards:\n");
    for (guint i = 0; i < faces->fronts->len; i++) {
        const Face *front = faces->fronts->pdata[i];
        const Face *back = g_hash_table_lookup(faces->backs, front->key);
        g_hash_table_add(used, (gpointer)back);

        write_cell(yaml, "  - {name: ", front->name);
        write_face(yaml, "front", front);
        write_face(yaml, "back", back != NULL ? back : shared);
        g_string_append(yaml, "}\n");
    }

    g_autoptr(GList) backs = g_hash_table_get_values(faces->backs);
    for (const GList *back = backs; back != NULL; back = back->next)
        if (back->data != shared && !g_hash_table_contains(used, back->data))
            pnp_warning(place, "missing-picture", "name the front the same, without 'back'",
                        "the back '%s' in '%s' has no front", ((const Face *)back->data)->file, folder);
}

typedef struct {
    PnpArtStore *store;
    const char *folder;
    const GPtrArray *fronts;
} Preload;

static gpointer preload_front(gpointer data, int index, GError **error G_GNUC_UNUSED)
{
    const Preload *preload = data;
    g_autofree char *path =
        g_build_filename(preload->folder, ((const Face *)preload->fronts->pdata[index])->file, NULL);
    pnp_art_load(preload->store, path, (PnpPlace){0});
    return NULL;
}

/* Loading reads a picture through, which is worth all threads. */
static void preload_fronts(PnpContext *context, const char *folder, const GPtrArray *fronts)
{
    Preload preload = {context->art, folder, fronts};
    PnpWork work = {.count = (int)fronts->len,
                    .threads = context->options->threads,
                    .make = preload_front,
                    .data = &preload};
    pnp_work_run(&work, NULL);
}

static void warn_of_shape(PnpContext *context, const char *folder, const Face *face, PnpSize card)
{
    PnpSubject subject = {.name = face->file, .order = context->subjects++};
    PnpPlace place = {context->diags, {pnp_loader_track(context->loader, folder), 0, 0}, &subject};
    pnp_warning(place, "picture-shape", "give the cards' size with --size",
                "the picture has other proportions than a card of %s x %s mm, so it leaves a white edge",
                pnp_mm(card.width).text, pnp_mm(card.height).text);
}

/* Turns the pictures that lie on their side. Returns FALSE if one has other proportions: it is then shown
 * whole, rather than cropped in silence. */
static gboolean fit_faces(PnpContext *context, const char *folder, const Faces *faces, PnpSize card,
                          double bleed)
{
    g_autoptr(GList) all = g_list_sort(g_hash_table_get_values(faces->backs), compare_names);
    for (guint i = faces->fronts->len; i > 0; i--)
        all = g_list_prepend(all, faces->fronts->pdata[i - 1]);

    gboolean all_fit = TRUE;
    for (const GList *link = all; link != NULL; link = link->next) {
        Face *face = link->data;
        g_autofree char *path = g_build_filename(folder, face->file, NULL);
        const PnpArt *art = pnp_art_load(context->art, path, (PnpPlace){0});
        if (art == NULL)
            continue;

        PnpSize own = pnp_art_get_size(art), upright = turn_like(own, card);
        face->turned = upright.width != own.width;
        if (mismatch(upright, card, bleed) < NEAR_SHAPE)
            continue;

        all_fit = FALSE;
        warn_of_shape(context, folder, face, card);
    }
    return all_fit;
}

char *pnp_picture_deck_write(const PnpLoad *load, const char *folder, double *spare_bleed, PnpPlace place)
{
    PnpContext *context = load->context;
    *spare_bleed = 0;
    g_autoptr(GPtrArray) fronts = g_ptr_array_new_with_free_func(face_free);
    g_autoptr(GHashTable) backs = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, face_free);
    Faces faces = {fronts, backs};
    scan(&faces, context->loader, folder, "");
    recover_fronts(&faces);

    place.span = (PnpSpan){pnp_loader_track(context->loader, folder), 0, 0};
    if (fronts->len == 0) {
        pnp_error(place, "no-cards",
                  "a folder needs a kit.yaml, deck.yaml or board.yaml, or PNG, JPEG or SVG pictures",
                  "there are no cards: the folder holds no definition and no card fronts");
        return NULL;
    }

    g_ptr_array_sort(fronts, compare_faces);
    preload_fronts(context, folder, fronts);

    g_autofree char *first = g_build_filename(folder, ((const Face *)fronts->pdata[0])->file, NULL);
    const PnpArt *art = pnp_art_load(context->art, first, place);
    PnpSize picture = art != NULL ? pnp_art_get_size(art) : (PnpSize){5, 7};
    PnpSize card = context->options->size.width > 0 ? context->options->size : guess_size(picture);
    double bleed = guess_bleed(turn_like(picture, card), card);

    gboolean all_fit = fit_faces(context, folder, &faces, card, bleed);
    pnp_note(place, "guessed-size",
             "--size sets another size; back.png is a shared back, and NAME-back.png one card's",
             "took %u front%s and %u back%s as cards of %s x %s mm, %s bleed", fronts->len,
             pnp_plural((int)fronts->len), g_hash_table_size(backs),
             pnp_plural((int)g_hash_table_size(backs)), pnp_mm(card.width).text, pnp_mm(card.height).text,
             bleed > 0 ? "with" : "without");

    GString *yaml = g_string_new("pnpgen: 1\nkind: deck\n");
    g_string_append_printf(yaml, "size: [%s, %s]\nbleed: %spt\n", pnp_mm(card.width).text,
                           pnp_mm(card.height).text, pnp_number_text(bleed, 2).text);
    write_cards(yaml, &faces, folder, place);
    write_side(yaml, "front", bleed, card, all_fit);
    write_side(yaml, "back", bleed, card, all_fit);
    return g_string_free(yaml, FALSE);
}
