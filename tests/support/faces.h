/* What a definition's faces say, without running the program. */
#pragma once

#include "part/part.h"
#include "support/scratch.h"

typedef struct {
    const PnpPart *part; /* NULL after errors */
    const char
        *words; /* each printed piece's runs of text, with "|" between pieces and " / " before a back */
    const char *messages; /* a line each: "error unknown-name cards.csv:3: message (hint)" */
} Faces;

/* Loads and draws the scratch file @name. Lasts until the end of the test. */
Faces faces_of_file(const char *name);
/* The same for deck.yaml, which deck_write() first writes. */
Faces faces_of_deck(const char *keys);

/* @message is a part of the messages, or "" if there must be none. */
#define assert_faces(faces, words, message) check_faces((faces), (words), (message), __FILE__, __LINE__)
void check_faces(Faces faces, const char *words, const char *message, const char *file, int line);
