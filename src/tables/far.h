/*
 * The player's end of shared tables. It sends the runs of the outbox, keeps a copy of the far tables, and
 * fetches replays, one request at a time. Nothing waits for the link. Times are microseconds.
 */
#ifndef TABLES_FAR_H
#define TABLES_FAR_H

#include "link/via.h"
#include "profile/profile.h"
#include "tables/packet.h"

enum delivery { DELIVERY_SENDING, DELIVERY_WAITING, DELIVERY_ENTERED, DELIVERY_REFUSED };
enum fetching { FETCHING_ON_ITS_WAY, FETCHING_DONE, FETCHING_FAILED };

/* Too large for a stack. Others may read the first seven. */
struct far_tables {
    struct via *via;
    struct scores scores; /* the last copy, */
    uint64_t tables_hash; /* and the hash of its text; 0 if there is none */
    bool is_fresh;        /* it has come over the link that is up now */
    int32_t logged_in;    /* to an arcade; or 0 */
    char message[PACKET_TEXT_SIZE];
    struct {
        uint64_t run;
        enum delivery delivery;
        int32_t place;
    } latest; /* the run that was last put in the outbox */

    struct profile *profile;
    uint64_t sender;
    int64_t tables_due;
    char activity[40];
    bool is_exchanging; /* in far_exchange */
    bool was_up;
    bool tables_are_stale; /* so they are asked for even during play */
    bool leader_is_stale;
    bool is_asking;
    enum packet_kind asked;
    int64_t asked_at;
    bool is_sending;           /* a pass through the outbox is under way, */
    uint64_t sent, sent_hash;  /* and has got to this run */
    struct name sent_name;     /* as of the last pass */
    struct run_record fetched; /* the row whose replay was last asked of the far end */
    struct run_record wanted;  /* by the player; its replay is 0 once that is settled */
    uint64_t settled;          /* the replay that was wanted last, once it has come or cannot */
};

/* Reads the last copy, and makes the link's destination the profile's. NULL if there is no memory. Free it.
 */
struct far_tables *far_open(struct via *via, struct profile *profile);
/*
 * After via_receive, and after the profile's poll. While `is_playing`, the tables are not polled. True if
 * anything that is shown has changed.
 */
bool far_serve(struct far_tables *far, bool is_playing, int64_t now);
int64_t far_deadline(const struct far_tables *far, bool is_playing);
/* What far_serve does with the answer to a request of that kind. */
bool far_hear(struct far_tables *far, enum packet_kind request, struct parcel answer);
/* For a program with no loop: sends what waits, and gets the tables. False if they did not come. */
bool far_exchange(struct far_tables *far);

/* What the player is doing, for the admin to see. A change is sent with a request for the tables. */
void far_tell(struct far_tables *far, const char *doing, const char *game);
/* Asks for the tables now, and for the link if it is down. */
void far_refresh(struct far_tables *far);
/* Call it until it is not on its way. Once it is done, the replay is at far_copy_path. Failing adds a
 * problem. */
enum fetching far_fetch(struct far_tables *far, const struct run_record *row);
/* The first row of that table, if it has one. Of today's daily run, its replay is fetched unasked. */
bool far_leader(const struct far_tables *far, struct table_id table, struct run_record *out);

#endif
