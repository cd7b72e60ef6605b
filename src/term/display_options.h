/* The look of the picture: what the user has asked for wins, then the terminal's answers, then TERM and the
 * locale. */
#ifndef TERM_DISPLAY_OPTIONS_H
#define TERM_DISPLAY_OPTIONS_H

#include "term/inquiry.h"
#include "term/terminfo.h"

enum glyphs { GLYPHS_AUTO, GLYPHS_BLOCKS, GLYPHS_ASCII, GLYPHS_OCTANTS, GLYPHS_PIXELS };

struct display_options {
    bool has_depth;
    enum depth depth;
    bool exact_colours; /* with that depth */
    enum glyphs glyphs;
    bool calm, see_through;
    int32_t fps, max_kbps;
};

/* Where real pixels cannot be had, the glyphs are chosen as for `auto`. */
static inline bool glyphs_are_open(enum glyphs glyphs)
{
    return glyphs == GLYPHS_AUTO || glyphs == GLYPHS_PIXELS;
}

/* May set a UTF-8 locale, and then says so in `terminfo`. The depth may be more than any entry offers,
 * and `pixels` is only a wish: see term/pixels/obstacles.h. */
struct look display_options_resolve(struct display_options wanted, const struct inquiry *inquiry,
                                    struct terminfo *terminfo);

#endif
