/*
 * The player's end of --via: the lobby and the score tables of another machine. It starts ssh, names the
 * cause when that fails, and starts it again. Only via_wait and via_close wait. Times are microseconds.
 */
#ifndef LINK_VIA_H
#define LINK_VIA_H

#include "link/link.h"
#include "link/ssh.h"
#include "util/name.h"
#include "util/problems.h"

enum { VIA_DESCRIPTORS = LINK_DESCRIPTORS + 1, MAX_LISTED = 128, VIA_BACKLOG = 32 };

enum via_state {
    VIA_DOWN,
    VIA_CONNECTING,
    VIA_UP,
    VIA_ENDING /* the link has closed, and ssh has yet to say why */
};

/* Of a game in a lobby. */
struct socket_name {
    char text[48];
};

/* Starts zeroed. Others may read the first five. */
struct via {
    enum via_state state;
    const char *destination;
    struct problem failure; /* why it went down last, as a whole sentence; empty while it is up */
    struct name name;       /* the player's, at the far end; empty if they have none there */
    char unlisted[100];     /* why the far end could not list this player's game, or empty */

    bool (*start_ssh)(struct ssh *ssh, const char *destination, bool may_ask); /* NULL for ssh_start */
    struct ssh ssh;
    struct link link;
    bool asks; /* ssh may be asking the player something */
    bool failure_is_new;
    int64_t changed_at; /* when it came to its state */
    int64_t served_at;
    bool was_up;     /* this time */
    int64_t lost_at; /* when a steady link was lost, or 0 */
    int32_t tries;   /* since then */
    bool wanted;
    struct name offered;
    enum { REQUEST_NONE, REQUEST_SENT, REQUEST_LOST } request;
    enum { SCAN_NONE, SCAN_SENT, SCAN_DONE } scan;
    struct socket_name games[MAX_LISTED];
    size_t game_count;
    bool listens;
    int callers[VIA_BACKLOG];
    size_t caller_count;
};

/* Starts to connect. `destination` must outlive it. With `may_ask`, call via_wait until it is up or down. */
void via_open(struct via *via, const char *destination, bool may_ask, int64_t now);
/* Gives ssh a moment to deliver the last words, and ends it. */
void via_close(struct via *via);

/* After any wait. True if something has arrived, or the state has changed. */
bool via_receive(struct via *via, int64_t now);
/* Before any wait. */
void via_flush(struct via *via, int64_t now);
size_t via_descriptors(const struct via *via, struct pollfd watched[VIA_DESCRIPTORS]);
int64_t via_deadline(const struct via *via);
/* For a program with no loop of its own: flushes, waits and receives, once. */
void via_wait(struct via *via);
/* True once each time that the link goes down, however often it is then tried in vain. */
bool via_take_failure(struct via *via);
/* A link that was lost is tried again by itself for over a minute. Any other is tried only when it is wanted.
 */
void via_want(struct via *via);

/* The far end answers with `name`. */
void via_introduce(struct via *via, const struct name *name);

/* One request at a time, which it takes over. False, and the link is wanted, unless that is up and free. */
bool via_ask(struct via *via, struct parcel request);
enum via_answer { ANSWER_PENDING, ANSWER_CAME, ANSWER_LOST };
/* The caller frees an answer that came. A request that was lost may have been carried out. */
enum via_answer via_take_answer(struct via *via, struct parcel *out);

/* The far lobby, as in lobby/folder.h. A scan is false until its answer has come. */
bool via_scan(struct via *via, struct socket_name names[MAX_LISTED], size_t *count);
int via_connect(struct via *via, const struct socket_name *name);
/* It lasts through new connections. */
void via_listen(struct via *via, bool listens);
int via_accept(struct via *via);

#endif
