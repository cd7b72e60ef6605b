/* Between the pages and session/sharing.h: which page opens as a shared game starts, stops and ends. */
#ifndef UI_MULTIPLAYER_H
#define UI_MULTIPLAYER_H

#include "session/sharing.h"
#include "ui/state.h"

/* Each puts the run aside, and opens the page on which to wait. */
void multiplayer_host(struct ui *ui, size_t mode);
void multiplayer_seek(struct ui *ui, struct search search);
/* After a shared game: another, in the same role. */
void multiplayer_play_again(struct ui *ui);
/* Leaves the lobby's game, for its list of games. */
void multiplayer_leave(struct ui *ui);

/* The play page's tick in a shared game, whose countdown is the host's. True if the game is in motion. */
bool multiplayer_tick(struct ui *ui, struct command command);
/* Why the lobby of --via cannot be reached now, or NULL. */
const char *multiplayer_link_trouble(const struct lobby *lobby);

/* "Ada & Bob". */
struct names_text {
    char text[2 * NAME_SIZE + 4];
};
struct names_text listing_names(const struct listing *listing);

#endif
