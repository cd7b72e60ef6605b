/* A guest's or a watcher's end: it plays the host's log as that grows, and believes nothing that it is told.
 */
#ifndef LOBBY_VISIT_H
#define LOBBY_VISIT_H

#include "lobby/channel.h"
#include "lobby/news.h"
#include "play/play.h"

enum visit_end {
    VISIT_GOES_ON,
    VISIT_HOST_GONE, /* it hung up */
    VISIT_HOST_SILENT,
    VISIT_TURNED_AWAY,
    VISIT_LEFT_BEHIND,
    VISIT_NONSENSE,
    VISIT_OTHER_VERSION,
    VISIT_OUT_OF_STEP
};

struct visit {
    struct channel channel;
    struct mode_list modes;
    struct play *play; /* untouched until `started` */
    bool joins, started;
    int32_t seat; /* NO_SEAT for a watcher */
    struct listing listing;
    struct command sent;
    int64_t next_beat;
    enum visit_end end;
};

/* `name` is NULL to watch. */
void visit_begin(struct visit *visit, int socket, struct mode_list modes, struct play *play,
                 const struct name *name, int64_t now);
/* Reads, and catches up in silence if it is far behind. Returns enum news; see `end` too. */
uint32_t visit_serve(struct visit *visit, int64_t now);
bool visit_is_far_behind(const struct visit *visit);
int64_t visit_deadline(const struct visit *visit);

void visit_command(struct visit *visit, struct command command);
void visit_rename(struct visit *visit, const struct name *name);
/* A message that has no fields. */
void visit_say(struct visit *visit, enum message_kind kind);

/* The listing's game, or NULL if this program cannot play it. */
const struct mode *listing_mode(const struct listing *listing, struct mode_list modes);

#endif
