/* What is known of terminals by the name and version that they give, beyond what they can be asked. */
#ifndef TERM_KNOWN_TERMINALS_H
#define TERM_KNOWN_TERMINALS_H

#include <stdint.h>

enum terminal_trait {
    TRAIT_24_BIT = 1,
    TRAIT_OCTANTS = 2,       /* it draws them itself, whatever the font */
    TRAIT_PIXELS_TRIED = 4,  /* real pixels have been seen to work in this version */
    TRAIT_NO_PIXELS = 8,     /* it lacks part of the protocol, whatever it answers */
    TRAIT_GHOSTS = 16,       /* while it shows images, old text stays wherever no opaque image lies */
    TRAIT_LINEAR_LIGHT = 32, /* it blends images in linear light */
    TRAIT_UNNUMBERED = 64    /* it keeps placements that have no number. Konsole drops some */
};

/* For a name such as "kitty(0.41.1)". */
uint32_t traits_of_terminal(const char *name);

#endif
