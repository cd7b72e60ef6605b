/* The UI's game in the lobby: listed, shared with another process, or another's that is being watched. */
#ifndef UI_MULTIPLAYER_H
#define UI_MULTIPLAYER_H

#include "ui/state.h"

/* Each puts the UI's game aside, and opens the page on which to wait. */
void multiplayer_host(struct ui *ui, size_t mode);
void multiplayer_seek(struct ui *ui, struct search search);
/* After a shared game: another, in the same role. */
void multiplayer_play_again(struct ui *ui);

/* For a game of this process's own that has just begun: lists it, if games are listed. */
void multiplayer_list(struct ui *ui);
/* Deals with the other processes. True if the picture changes. */
bool multiplayer_serve(struct ui *ui, bool ready);
/* Pauses the game that is being played, for both players if it is shared. */
void multiplayer_pause(struct ui *ui);

/* Empty while the other seat is. */
const char *multiplayer_partner(const struct ui *ui);
/* "Ada & Bob". */
struct names_text {
    char text[2 * NAME_SIZE + 4];
};
struct names_text listing_names(const struct listing *listing);

#endif
