/* The arcade's game in the lobby: listed, shared with another process, or another's that is being watched. */
#ifndef UI_COMPANY_H
#define UI_COMPANY_H

#include "ui/arcade.h"

/* Each puts the arcade's game aside, and opens the page on which to wait. */
void company_host(struct arcade *arcade, size_t mode);
void company_seek(struct arcade *arcade, struct search search);
/* After a shared game: another, in the same role. */
void company_play_again(struct arcade *arcade);

/* For a game of this process's own that has just begun: lists it, if games are listed. */
void company_list(struct arcade *arcade);
/* Deals with the other processes. True if the picture changes. */
bool company_serve(struct arcade *arcade, bool ready);
/* Pauses the game that is being played, for both players if it is shared. */
void company_pause(struct arcade *arcade);

/* Empty while the other seat is. */
const char *company_partner(const struct arcade *arcade);
/* "Ada & Bob". */
struct names_text {
    char text[2 * NAME_SIZE + 4];
};
struct names_text listing_names(const struct listing *listing);

#endif
