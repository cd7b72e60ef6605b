/* What happened while the lobby was served, as a set of bits. */
#ifndef LOBBY_NEWS_H
#define LOBBY_NEWS_H

enum news {
    NEWS_LISTING = 1 << 0, /* something in it that is shown has changed */
    NEWS_STARTED = 1 << 1, /* the play now follows another process's run */
    NEWS_TICKS = 1 << 2,   /* its log has grown */
    NEWS_PARTNER_CAME = 1 << 3,
    NEWS_PARTNER_CUT_OFF = 1 << 4, /* this process has the game, and holds their seat */
    NEWS_PARTNER_LEFT = 1 << 5,    /* the autopilot has the seat, and this process the game */
    NEWS_LEFT_BEHIND = 1 << 6,     /* the partner has played on, and the game is no longer here */
    NEWS_ERROR = 1 << 7            /* with a message */
};

#endif
