#include "term/wishes.h"

static enum depth depth_for(struct wishes wishes, const struct inquiry *inquiry,
                            const struct terminfo *terminfo)
{
    if (wishes.has_depth)
        return wishes.depth;
    if (terminfo->no_color)
        return DEPTH_MONO;
    const bool has_more =
        terminfo->modest && inquiry->emulates && !(inquiry->gnu_screen && terminfo->starved);
    return has_more ? DEPTH_256 : terminfo->depth;
}

static enum octants octants_for(enum glyphs glyphs, const struct inquiry *inquiry)
{
    if (glyphs == GLYPHS_OCTANTS)
        return OCTANTS_ALWAYS;
    return glyphs == GLYPHS_AUTO && inquiry->draws_octants ? OCTANTS_WHERE_FINER : OCTANTS_NEVER;
}

struct look wishes_grant(struct wishes wishes, const struct inquiry *inquiry, struct terminfo *terminfo)
{
    const bool blocks = wishes.glyphs == GLYPHS_AUTO ? inquiry_allows_blocks(inquiry, terminfo->utf8)
                                                     : wishes.glyphs != GLYPHS_ASCII;
    const bool ascii = !blocks || !(terminfo->utf8 || terminfo_force_utf8(terminfo));
    /* Whatever the locale says, such a terminal would garble a name. */
    if (ascii && inquiry->widths[PROBE_LETTER] == WIDTH_MORE)
        terminfo->utf8 = false;
    return (struct look){
        .depth = depth_for(wishes, inquiry, terminfo),
        .octants = ascii || !terminfo->ansi ? OCTANTS_NEVER : octants_for(wishes.glyphs, inquiry),
        .ascii = ascii,
        .unicode = terminfo->utf8 && terminfo->ansi && inquiry->widths[PROBE_BLOCK] != WIDTH_MORE,
        .see_through = wishes.see_through,
        .calm = wishes.calm,
    };
}
