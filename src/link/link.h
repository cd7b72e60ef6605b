/*
 * Many streams of bytes over one connection, which is ssh's standard input and output. Both ends run this
 * code, and neither trusts the other. Nothing here waits. Times are microseconds.
 *
 * Each end first sends a line, "megamania-link PROTOCOL VERSION". Frames follow: a byte each for the kind,
 * the stream and the length, and then the payload. Stream 0 carries parcels, one at a time each way. Each
 * other stream joins a socket at this end to a socket at that one. A stream sends only a window ahead of what
 * the other end has taken, so a reader that is stuck holds up no other stream.
 */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Raise it when frames change, or what the parcels hold. */
#define LINK_PROTOCOL "1"
#define LINK_GREETING_START "megamania-link "
#define LINK_GREETING LINK_GREETING_START LINK_PROTOCOL " " VERSION "\n"

enum {
    LINK_STREAMS = 256,
    LINK_DESCRIPTORS = LINK_STREAMS + 1,
    MAX_PAYLOAD = 255,
    MAX_PARCEL = 2 * 1024 * 1024,
    LINK_HEARTBEAT = 2000000 /* the longest that an end stays silent */
};

enum frame_kind {
    /* The link deals with these itself. */
    FRAME_ALIVE,
    FRAME_DATA,
    FRAME_TAKEN, /* the sender of a stream's data may send some more */
    FRAME_CLOSE, /* the end of a stream, or of a parcel */
    /* The rest go to its owner, and hold text. "Near" is the player's end. */
    FRAME_OPEN,     /* near: connect this stream to the game named. Far: someone has connected to yours */
    FRAME_NAME,     /* near: the name that the player would like. Far: the name that they have */
    FRAME_SCAN,     /* near: which games are there? Far: those were all */
    FRAME_GAME,     /* far: the name of one */
    FRAME_LISTEN,   /* near: list a game of mine. Far: that failed, for this reason */
    FRAME_UNLISTEN, /* near */
    FRAME_KINDS
};

struct link_frame {
    enum frame_kind kind;
    uint8_t stream;
    char text[MAX_PAYLOAD + 1];
};

/* From malloc. */
struct parcel {
    char *data;
    size_t size;
};

enum link_status {
    LINK_OPEN,
    LINK_HUNG_UP,
    LINK_FOREIGN,       /* the other end began with something else than a greeting: see `greeting` */
    LINK_OTHER_VERSION, /* `greeting` is that version */
    LINK_INVALID
};

struct stream {
    bool open; /* until both ends have sent FRAME_CLOSE */
    bool close_sent, close_received;
    int socket;         /* -1 once it is closed */
    size_t untaken;     /* bytes sent, for which no FRAME_TAKEN has come */
    size_t unthanked;   /* bytes taken, for which none has gone */
    struct parcel held; /* received, and not yet taken */
};

/* Others may read the first six. */
struct link {
    enum link_status status;
    bool greeted;
    char greeting[64]; /* printable */
    int64_t heard_at;
    bool sends_parcel, has_parcel;

    int in, out;
    int64_t sent_at;
    struct stream streams[LINK_STREAMS];
    struct parcel outgoing;
    size_t outgoing_at;
    size_t in_start, in_end, out_length;
    uint8_t in_bytes[8192], out_bytes[32768];
};

/* The descriptors must not block, and stay the caller's. If `out` is a pipe, SIGPIPE must be ignored. */
void link_open(struct link *link, int in, int out, int64_t now);
/* Closes every stream. */
void link_close(struct link *link);

/* Reads once, so that no flood holds up the caller. True if bytes came. Then take every frame. */
bool link_read(struct link *link, int64_t now);
/* Hands the streams what has been read for them. True with a frame that is for the owner. */
bool link_next_frame(struct link *link, struct link_frame *frame);
/* Sends what it can of the queued frames, the streams and the parcel. */
void link_flush(struct link *link, int64_t now);
/* Queues a frame. An end that asks for more of them than it reads makes the link invalid. */
void link_send(struct link *link, enum frame_kind kind, uint8_t stream, const char *text);

/* A stream that this end may open, or 0. The two ends choose from different halves. */
uint8_t link_free_stream(const struct link *link, bool is_near);
/* Whether the other end may open that stream. */
bool link_may_accept(const struct link *link, uint8_t stream, bool is_near);
/* Takes over a socket that does not block. With -1, the other end finds the stream closed. */
void link_attach(struct link *link, uint8_t stream, int socket);

/* Takes it over. False, and frees it, if it is too large or the last has not gone yet. */
bool link_send_parcel(struct link *link, struct parcel parcel);
/* True once for each that has arrived whole. The caller frees it. */
bool link_take_parcel(struct link *link, struct parcel *out);

size_t link_descriptors(const struct link *link, struct pollfd watched[LINK_DESCRIPTORS]);
int64_t link_deadline(const struct link *link);

#endif
