/* For tests of limits: runs under a cap on memory and processor time, and large inputs. */
#pragma once

#include "support/scratch.h"

/* Sanitizers reserve terabytes of address space, so they cap resident memory themselves. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define CAPS                                                                                                 \
    "ulimit -t 200; export ASAN_OPTIONS=\"$ASAN_OPTIONS:hard_rss_limit_mb=2500\" "                           \
    "TSAN_OPTIONS=\"$TSAN_OPTIONS:hard_rss_limit_mb=6000\";"
#else
#define CAPS "ulimit -t 20; ulimit -v 1000000;"
#endif

Run run_capped(const char *arguments);
/* The program refuses, in a message that has both the @file and the @limit, and writes nothing. */
void refused(const char *arguments, const char *file, const char *limit);
/* Returns the standard output. */
const char *accepted(const char *arguments);
/* These save @text as a.yaml. */
void definition_refused(const char *text, const char *limit);
const char *definition_accepted(const char *text);

/* @pattern so many times, with @ as the number from 0 and ^ as the next. */
const char *series(const char *pattern, int count);
const char *filler(gsize length, char letter);
