/* The pictures that random faces place. */
#pragma once

#include "support/scratch.h"

/* As a pattern of random_text(). */
#define RANDOM_ART_FILES                                                                                     \
    "art/photo.jpg | art/turned.jpg | art/grey.jpg | art/inks.jpg | art/opaque.png | art/clear.png | "       \
    "art/clear-grey.png | art/0.svg | art/1.svg | art/2.svg | art/3.svg | art/4.svg | art/5.svg | "          \
    "art/6.svg | art/7.svg"

/* Writes them all into the scratch folder. */
void random_art_write(GRand *random);
