#include "term/known_terminals.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

#define VERSION_NUMBER(major, minor) (1000 * (major) + (minor))
#define ANY 0, INT32_MAX
#define FROM(major, minor) VERSION_NUMBER(major, minor), INT32_MAX
#define UP_TO(major, minor) 0, VERSION_NUMBER(major, minor)
#define ONLY(major, minor) VERSION_NUMBER(major, minor), VERSION_NUMBER(major, minor)

static const struct known_terminal {
    const char *start; /* of its name, up to the version */
    int32_t first, last;
    uint32_t traits;
} known_terminals[] = {
    {"kitty(", ANY, TRAIT_24_BIT | TRAIT_UNNUMBERED},
    {"kitty(", UP_TO(0, 40), TRAIT_GHOSTS},
    {"kitty(", FROM(0, 28), TRAIT_LINEAR_LIGHT},
    {"kitty(", FROM(0, 40), TRAIT_OCTANTS},
    {"kitty(", ONLY(0, 26), TRAIT_PIXELS_TRIED},
    {"kitty(", ONLY(0, 41), TRAIT_PIXELS_TRIED},
    {"Konsole ", ANY, TRAIT_24_BIT},
    {"Konsole ", ONLY(22, 12), TRAIT_PIXELS_TRIED},
    {"foot(", ANY, TRAIT_24_BIT},
    {"foot(", FROM(1, 20), TRAIT_OCTANTS},
    {"ghostty ", ANY, TRAIT_24_BIT},
    {"ghostty ", FROM(1, 2), TRAIT_OCTANTS},
    {"VTE(", ANY, TRAIT_24_BIT},
    {"VTE(", FROM(7800, 0), TRAIT_OCTANTS},
    {"XTerm(", FROM(331, 0), TRAIT_24_BIT},
    {"iTerm2 ", ANY, TRAIT_24_BIT},
    {"Rio ", ANY, TRAIT_24_BIT},
    {"mintty ", ANY, TRAIT_24_BIT},
    {"contour ", ANY, TRAIT_24_BIT},
    {"WezTerm ", ANY, TRAIT_24_BIT | TRAIT_NO_PIXELS},
    {"xterm.js(", ANY, TRAIT_24_BIT | TRAIT_NO_PIXELS}, /* VS Code */
    {"Warp(", ANY, TRAIT_24_BIT | TRAIT_NO_PIXELS},
    {"tmux ", ANY, TRAIT_NO_PIXELS},
};

/* 0 if it is no version. */
static int32_t read_version(const char *text)
{
    char *rest = NULL;
    const long major = strtol(text, &rest, 10), minor = *rest == '.' ? strtol(rest + 1, NULL, 10) : 0;
    return major < 0 || major > 999999 || minor < 0 || minor > 999 ? 0
                                                                   : (int32_t)VERSION_NUMBER(major, minor);
}

uint32_t traits_of_terminal(const char *name)
{
    uint32_t traits = 0;
    for (const struct known_terminal *known = known_terminals;
         known < known_terminals + COUNT_OF(known_terminals); known++) {
        if (strncmp(name, known->start, strlen(known->start)) != 0)
            continue;
        const int32_t version = read_version(name + strlen(known->start));
        traits |= version >= known->first && version <= known->last ? known->traits : 0;
    }
    return traits;
}
