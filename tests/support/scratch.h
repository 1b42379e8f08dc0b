/* A scratch folder for each test, and running programs in it. Any failure here fails the test. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>

/* cmocka 2 deprecates the only name that cmocka 1 has for this check. */
#ifdef assert_uint_in_range
#undef assert_in_range
#define assert_in_range assert_uint_in_range
#endif

/* A test that starts with an empty scratch folder. What the functions below return lasts until its end. */
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)
int scratch_setup(void **state);
int scratch_teardown(void **state);

/* Frees @data at the end of the test, and returns it. */
gpointer scratch_keep(gpointer data, GDestroyNotify destroy);
/* A long test frees what it has kept since it counted. */
guint scratch_count_kept(void);
void scratch_release_after(guint count);
const char *format(const char *pattern, ...) G_GNUC_PRINTF(1, 2);

/* Names are relative to the scratch folder, unless they are absolute. Writing makes folders and returns the
 * path. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *data, gsize size);
/* @size may be NULL. */
const char *scratch_read(const char *name, gsize *size);
gboolean scratch_exists(const char *name);
/* The absolute path of a file of the project, such as "decks/four-suits/deck.yaml". */
const char *project_path(const char *name);

typedef struct {
    int status; /* 128 + the signal, where one ended it */
    const char *out, *err;
} Run;

/* A shell line in the scratch folder, with SOURCE_DATE_EPOCH fixed, XDG_CONFIG_HOME in the scratch folder,
 * $PNPGEN as the program and $PROJECT as the checkout. A sanitizer's report fails the test. */
Run run_shell(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
/* pnpgen with these arguments. */
Run run_pnpgen(const char *pattern, ...) G_GNUC_PRINTF(1, 2);
/* The same, and it must exit with 0. */
Run run_ok(const char *pattern, ...) G_GNUC_PRINTF(1, 2);

int count_occurrences(const char *text, const char *part);
/* These print the text when they fail. */
#define assert_contains(text, part) check_contains((text), (part), TRUE, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains((text), (part), FALSE, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, gboolean wanted, const char *file, int line);
#define assert_near(value, expected, tolerance)                                                              \
    check_near((value), (expected), (tolerance), __FILE__, __LINE__)
void check_near(double value, double expected, double tolerance, const char *file, int line);
