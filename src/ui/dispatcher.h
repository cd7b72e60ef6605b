/* The part of the UI that no page sees: the stack of pages, and what waits to be given to the program. */
#ifndef UI_DISPATCHER_H
#define UI_DISPATCHER_H

#include "ui/state.h"

enum { MAX_OPEN_PAGES = 4 };

struct dispatcher {
    struct open_page pages[MAX_OPEN_PAGES];
    size_t page_count;
    struct starfield sky;  /* behind every page, so that it does not jump when one opens */
    int64_t last_activity; /* an input other than a mouse that only hovers */
    int64_t steered_at;    /* the last tick of a game */
    bool is_blind; /* the terminal stopped during that game, so the player may think that it goes on */
    bool wants_exit;
    int32_t idle_minutes; /* if that is why */
    struct share_text clipboard, parting_words;
};

#endif
