#include "term/display_options.h"

static enum depth depth_for(struct display_options wanted, const struct inquiry *inquiry,
                            const struct terminfo *terminfo)
{
    if (wanted.has_depth)
        return wanted.depth;
    if (terminfo->no_color)
        return DEPTH_MONO;
    const bool cut_down = inquiry->gnu_screen && terminfo->outer_has_few_colours;
    const bool has_more = inquiry_allows_256_colours(inquiry) && !terminfo->limits_colours && !cut_down;
    return has_more ? DEPTH_256 : terminfo->depth;
}

static bool has_exact_colours(struct display_options wanted, const struct inquiry *inquiry,
                              const struct terminfo *terminfo)
{
    if (wanted.has_depth)
        return wanted.exact_colours;
    return (terminfo->has_24_bit || inquiry->traits & TRAIT_24_BIT) && terminfo->windowed &&
           !inquiry->gnu_screen;
}

static enum octants octants_for(enum glyphs glyphs, const struct inquiry *inquiry)
{
    if (glyphs == GLYPHS_OCTANTS)
        return OCTANTS_ALWAYS;
    return glyphs_are_open(glyphs) && inquiry->traits & TRAIT_OCTANTS ? OCTANTS_WHERE_FINER : OCTANTS_NEVER;
}

struct look display_options_resolve(struct display_options wanted, const struct inquiry *inquiry,
                                    struct terminfo *terminfo)
{
    const bool blocks = glyphs_are_open(wanted.glyphs) ? inquiry_allows_blocks(inquiry, terminfo->utf8)
                                                       : wanted.glyphs != GLYPHS_ASCII;
    const bool ascii = !blocks || !(terminfo->utf8 || terminfo_force_utf8(terminfo));
    /* Whatever the locale says, such a terminal would garble a name. */
    if (ascii && inquiry->widths[PROBE_LETTER] == WIDTH_MORE)
        terminfo->utf8 = false;
    const enum depth depth = depth_for(wanted, inquiry, terminfo);
    return (struct look){
        .depth = depth,
        .exact_colours = depth == DEPTH_256 && terminfo->ansi && has_exact_colours(wanted, inquiry, terminfo),
        .pixels = !ascii && (wanted.glyphs == GLYPHS_PIXELS ||
                             (wanted.glyphs == GLYPHS_AUTO && inquiry->traits & TRAIT_PIXELS_TRIED)),
        .octants = ascii || !terminfo->ansi ? OCTANTS_NEVER : octants_for(wanted.glyphs, inquiry),
        .ascii = ascii,
        .unicode = terminfo->utf8 && terminfo->ansi && inquiry->widths[PROBE_BLOCK] != WIDTH_MORE,
        .see_through = wanted.see_through,
        .calm = wanted.calm,
    };
}
