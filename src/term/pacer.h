/*
 * Decides when a frame may be sent, so that a slow link never builds a backlog. The kernel sees nothing of
 * what is queued in sshd or the network, so frames end with a question: the cursor is moved to a cell
 * that stands for a number, and the terminal is asked where it is. A reply covers all earlier questions too,
 * so a lost one does no harm. Times are microseconds; there is no I/O here.
 */
#ifndef TERM_PACER_H
#define TERM_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TAG_ROWS = 8, TAG_COLUMNS = 32, PACER_TAGS = TAG_ROWS * TAG_COLUMNS, PACER_RECEIPTS = 64 };

/* After this long without a sign from the terminal, the game pauses. */
enum { TERMINAL_STALL = 2000000 };

/* A cell, from 0. Never in the first row, where the reply would read as F3. */
struct tag {
    int32_t row, column;
};

/* What the link can carry. */
enum detail { DETAIL_FULL, DETAIL_HALF_BLOCKS, DETAIL_LITE };

struct pacer {
    int32_t fps, max_kbps; /* the caller's to set; 0 kbps is no cap */
    bool has_finer;     /* likewise: the full picture has octants or real pixels, which are the first to go */
    enum detail detail; /* the caller's to read */

    struct flight {
        int64_t sent;
        size_t bytes;
        bool measures_base;
    } flights[PACER_TAGS];
    uint32_t oldest, next; /* the numbers of the questions in flight */
    size_t bytes_in_flight, bytes_unasked;
    struct receipt {
        int64_t time;
        size_t bytes;
    } receipts[PACER_RECEIPTS];
    uint32_t receipt_count;

    bool answers;
    int64_t base; /* the round trip of an empty link */
    int64_t rate; /* bytes a second */
    int64_t started, last_round_trip, last_question, last_probe, next_frame, next_by_cap;
    bool throttled, waiting;

    int64_t window_start, waiting_since, detail_raised, patience;
    int32_t drawn, skipped, bad_windows, good_windows;
};

void pacer_init(struct pacer *pacer, int64_t now);
/* After a suspend: what was in flight will never be answered. */
void pacer_forget(struct pacer *pacer, int64_t now);

/* Ask when there is something to draw. `writing`: the last frame has not left this machine yet. */
bool pacer_allows(struct pacer *pacer, bool writing, int64_t now);
/* When to ask pacer_allows again, if no reply comes first. */
int64_t pacer_retry_time(const struct pacer *pacer, int64_t now);

/* Whether to send a question with no frame now: to measure the empty link, or because replies have stopped.
 */
bool pacer_wants_bare_question(const struct pacer *pacer, int64_t now);
/* Whether the next frame should end with a question. */
bool pacer_wants_question(const struct pacer *pacer, int64_t now);
/* The terminal is near, and no frame has had to be skipped lately. */
bool pacer_has_room_to_spare(const struct pacer *pacer);
/* About how many bytes of images the next frame may carry. */
int32_t pacer_upload_bytes(const struct pacer *pacer);
struct tag pacer_tag(const struct pacer *pacer);
void pacer_frame_sent(struct pacer *pacer, size_t bytes, int64_t now);
/* The question covers every frame sent since the last one. */
void pacer_asked(struct pacer *pacer, int64_t now);

void pacer_reply(struct pacer *pacer, struct tag tag, int64_t now);
/* A key shows that the link is alive, so a terminal that has long been silent has just stopped answering. */
void pacer_key_heard(struct pacer *pacer, int64_t now);
/* A terminal that used to answer has left a question for two seconds. */
bool pacer_is_stalled(const struct pacer *pacer, int64_t now);

#endif
