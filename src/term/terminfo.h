/* What kind of terminal this is: its terminfo entry, colours and character set, and how to set it up. */
#ifndef TERM_TERMINFO_H
#define TERM_TERMINFO_H

#include "gfx/canvas.h"
#include "term/tty.h"

enum { TERM_NAME_SIZE = 128, PROBLEM_LINE_SIZE = 256, PAIRS_FOR_256 = 4096 };

struct terminfo {
    char name[TERM_NAME_SIZE]; /* of the entry in use */
    enum depth depth;          /* the most that it offers */
    bool ansi, erases_in_colour;
    bool windowed; /* not a console or a hardware terminal: it has a title, and may know the kitty protocol */
    bool limits_colours;        /* TERM means its number of colours, whatever the terminal answers */
    bool outer_has_few_colours; /* if this is GNU screen, it believes that of the terminal outside it */
    bool suggests_tmux;         /* TERM or TMUX does */
    bool has_24_bit;            /* the entry or COLORTERM says so */
    bool no_color;              /* NO_COLOR is set */
    bool utf8;
    bool has_locale; /* the user has set one, even if it is C */
};

/* Sets the locale for characters, to a UTF-8 one if the user's asks for that but is not installed. */
void terminfo_set_locale(void);
/* For a user who asks for blocks although the locale is not UTF-8. False if the system has no such locale. */
bool terminfo_force_utf8(struct terminfo *terminfo);
/* From TERM. False, with the cause, if no game can be shown. */
bool terminfo_find(struct terminfo *out, char why[PROBLEM_LINE_SIZE]);
/* An entry like the terminal's own that has that many colours, for a user who knows better than TERM. */
struct terminfo terminfo_with_depth(const struct terminfo *own, enum depth depth);
struct tty_scripts terminfo_scripts(const struct terminfo *terminfo, const char *title);

#endif
