/* The tests for Windows use GLib's own framework, as cmocka is not packaged for it. */
#pragma once

#include <glib.h>
#include <windows.h>

/* Bytes that text mode would change or stop at. */
#define AWKWARD                                                                                              \
    "a\nb\r\nc\x1a"                                                                                          \
    "d\n"

/* Runs @test in an empty folder of its own. */
void add_test(const char *path, void (*test)(void));
void add_file_tests(void);
void add_process_tests(void);
/* What this program does when a test starts it again. Returns its exit status. */
int act_as_child(char **words);

/* Makes missing folders. */
void write_file(const char *path, const char *content);
void assert_file(const char *path, const char *content);
/* All names in the folder, hidden ones too, sorted and with spaces between. */
void assert_folder(const char *path, const char *names);
