#include "link/link.h"

#include "base/text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { HEAD = 3, PARCELS = 0, FIRST_FAR_STREAM = LINK_STREAMS / 2 };
/* The parcels' window holds a long replay, so that sending one takes a single round trip. */
enum { BYTES_PER_TAKEN = 4096, SOCKET_WINDOW = 16384, PARCEL_WINDOW = 131072 };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

void link_open(struct link *link, int in, int out, int64_t now)
{
    *link = (struct link){.in = in, .out = out, .heard_at = now, .sent_at = now};
    link->out_length = strlen(LINK_GREETING);
    memcpy(link->out_bytes, LINK_GREETING, link->out_length);
}

static void drop_parcel(struct parcel *parcel)
{
    free(parcel->data);
    *parcel = (struct parcel){NULL, 0};
}

static void close_socket(struct stream *stream)
{
    if (stream->open && stream->socket >= 0)
        close(stream->socket);
    stream->socket = -1;
    drop_parcel(&stream->held);
}

void link_close(struct link *link)
{
    for (struct stream *stream = link->streams; stream < link->streams + LINK_STREAMS; stream++) {
        close_socket(stream);
        stream->open = false;
    }
    drop_parcel(&link->outgoing);
    link->sends_parcel = link->has_parcel = false;
}

static bool is_far_stream(uint8_t stream)
{
    return stream >= FIRST_FAR_STREAM;
}

uint8_t link_free_stream(const struct link *link, bool is_near)
{
    for (size_t id = 1; id < LINK_STREAMS; id++)
        if (!link->streams[id].open && is_far_stream((uint8_t)id) != is_near)
            return (uint8_t)id;
    return 0;
}

bool link_may_accept(const struct link *link, uint8_t stream, bool is_near)
{
    return stream != PARCELS && !link->streams[stream].open && is_far_stream(stream) == is_near;
}

void link_attach(struct link *link, uint8_t stream, int socket)
{
    link->streams[stream] = (struct stream){.open = true, .socket = socket};
}

/* Sending */

static void queue(struct link *link, enum frame_kind kind, size_t stream, const char *payload, size_t length)
{
    if (link->out_length + HEAD + length > sizeof link->out_bytes) {
        link->status = LINK_INVALID;
        return;
    }
    uint8_t *frame = link->out_bytes + link->out_length;
    frame[0] = (uint8_t)kind;
    frame[1] = (uint8_t)stream;
    frame[2] = (uint8_t)length;
    memcpy(frame + HEAD, payload, length);
    link->out_length += HEAD + length;
}

void link_send(struct link *link, enum frame_kind kind, uint8_t stream, const char *text)
{
    queue(link, kind, stream, text, strnlen(text, MAX_PAYLOAD));
}

/* Streams leave most of the buffer to the owner's frames, which cannot be put off. */
static bool has_room(const struct link *link)
{
    return link->out_length < sizeof link->out_bytes / 4;
}

static void queue_data(struct link *link, size_t id, const char *data, size_t size)
{
    link->streams[id].untaken += size;
    for (size_t at = 0; at < size; at += MAX_PAYLOAD)
        queue(link, FRAME_DATA, id, data + at, smaller(MAX_PAYLOAD, size - at));
}

bool link_send_parcel(struct link *link, struct parcel parcel)
{
    if (link->sends_parcel || parcel.size > MAX_PARCEL) {
        free(parcel.data);
        return false;
    }
    link->outgoing = parcel;
    link->outgoing_at = 0;
    link->sends_parcel = true;
    return true;
}

static bool can_send_parcel(const struct link *link)
{
    return link->sends_parcel && link->streams[PARCELS].untaken < PARCEL_WINDOW;
}

static void queue_parcel(struct link *link)
{
    while (can_send_parcel(link) && has_room(link)) {
        const size_t size = smaller(MAX_PAYLOAD, link->outgoing.size - link->outgoing_at);
        if (size > 0) {
            queue_data(link, PARCELS, link->outgoing.data + link->outgoing_at, size);
            link->outgoing_at += size;
        } else {
            link_send(link, FRAME_CLOSE, PARCELS, "");
            drop_parcel(&link->outgoing);
            link->sends_parcel = false;
        }
    }
}

static bool can_read_socket(const struct link *link, const struct stream *stream)
{
    return stream->socket >= 0 && !stream->close_received && stream->untaken < SOCKET_WINDOW &&
           has_room(link);
}

static void read_socket(struct link *link, size_t id)
{
    struct stream *stream = &link->streams[id];
    char bytes[BYTES_PER_TAKEN];
    const ssize_t count = read(stream->socket, bytes, smaller(sizeof bytes, SOCKET_WINDOW - stream->untaken));
    if (count > 0)
        queue_data(link, id, bytes, (size_t)count);
    else if (count == 0 || !would_block())
        close_socket(stream);
}

/* What cannot be written is dropped: the next read finds the socket closed, after what it still holds. */
static void write_socket(struct stream *stream)
{
    struct parcel *held = &stream->held;
    if (held->size > 0) {
        const ssize_t sent = send(stream->socket, held->data, held->size, MSG_NOSIGNAL);
        const size_t taken = sent >= 0 ? (size_t)sent : would_block() ? 0 : held->size;
        held->size -= taken;
        memmove(held->data, held->data + taken, held->size);
        stream->unthanked += taken;
    }
    if (stream->close_received && held->size == 0)
        close_socket(stream);
}

static void queue_thanks(struct link *link, size_t id)
{
    struct stream *stream = &link->streams[id];
    for (; stream->unthanked >= BYTES_PER_TAKEN && !stream->close_sent; stream->unthanked -= BYTES_PER_TAKEN)
        link_send(link, FRAME_TAKEN, (uint8_t)id, "");
}

static void serve_stream(struct link *link, size_t id)
{
    struct stream *stream = &link->streams[id];
    write_socket(stream);
    queue_thanks(link, id);
    if (can_read_socket(link, stream))
        read_socket(link, id);
    if (stream->socket < 0 && !stream->close_sent) {
        link_send(link, FRAME_CLOSE, (uint8_t)id, "");
        stream->close_sent = true;
    }
    stream->open = !stream->close_sent || !stream->close_received;
}

/* A failed write is ignored. The next read finds the failure, after the frames that are still unread. */
void link_flush(struct link *link, int64_t now)
{
    for (size_t id = 1; id < LINK_STREAMS; id++)
        if (link->streams[id].open)
            serve_stream(link, id);
    queue_thanks(link, PARCELS);
    queue_parcel(link);
    if (link->out_length == 0 && now >= link->sent_at + LINK_HEARTBEAT)
        link_send(link, FRAME_ALIVE, 0, "");
    if (link->out_length == 0)
        return;
    ssize_t sent = send(link->out, link->out_bytes, link->out_length, MSG_NOSIGNAL);
    if (sent < 0 && errno == ENOTSOCK)
        sent = write(link->out, link->out_bytes, link->out_length);
    const size_t gone = sent >= 0 ? (size_t)sent : would_block() ? 0 : link->out_length;
    link->out_length -= gone;
    memmove(link->out_bytes, link->out_bytes + gone, link->out_length);
    link->sent_at = now;
}

/* Receiving */

static bool hold(struct parcel *held, const char *data, size_t size, size_t most)
{
    char *grown = size > 0 && held->size + size <= most ? realloc(held->data, held->size + size) : NULL;
    if (!grown)
        return false;
    memcpy(grown + held->size, data, size);
    *held = (struct parcel){grown, held->size + size};
    return true;
}

/* False if the other end has no right to send that. */
static bool take_own_frame(struct link *link, const struct link_frame *frame, size_t length)
{
    struct stream *stream = &link->streams[frame->stream];
    const bool of_parcel = frame->stream == PARCELS;
    if (frame->kind == FRAME_ALIVE)
        return true;
    if (!of_parcel && (!stream->open || stream->close_received))
        return false;
    if (frame->kind == FRAME_TAKEN) {
        stream->untaken -= smaller(stream->untaken, BYTES_PER_TAKEN);
        return true;
    }
    if (of_parcel && link->has_parcel)
        return false;
    if (frame->kind == FRAME_CLOSE) {
        *(of_parcel ? &link->has_parcel : &stream->close_received) = true;
        /* The other end may open it again in its very next frame. */
        stream->open &= !stream->close_sent;
        return true;
    }
    if (!of_parcel)
        return stream->socket < 0 || hold(&stream->held, frame->text, length, SOCKET_WINDOW);
    stream->unthanked += length;
    return hold(&stream->held, frame->text, length, MAX_PARCEL);
}

bool link_take_parcel(struct link *link, struct parcel *out)
{
    if (!link->has_parcel)
        return false;
    *out = link->streams[PARCELS].held;
    link->streams[PARCELS].held = (struct parcel){NULL, 0};
    link->has_parcel = false;
    return true;
}

static bool begins_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void take_greeting(struct link *link)
{
    char line[sizeof link->greeting] = "";
    const size_t size = smaller(link->in_end, sizeof line - 1);
    const uint8_t *end = memchr(link->in_bytes, '\n', size);
    const bool may_be_ours =
        memcmp(link->in_bytes, LINK_GREETING_START, smaller(size, strlen(LINK_GREETING_START))) == 0;
    if (!end && may_be_ours && size < sizeof line - 1)
        return;
    /* What a login script prints often begins with empty lines. */
    memcpy(line, link->in_bytes, size);
    char *shown = line + strspn(line, "\r\n");
    shown[strcspn(shown, "\r\n")] = '\0';
    link->status = !may_be_ours || !end                                       ? LINK_FOREIGN
                   : begins_with(line, LINK_GREETING_START LINK_PROTOCOL " ") ? LINK_OPEN
                                                                              : LINK_OTHER_VERSION;
    if (link->status == LINK_OTHER_VERSION)
        shown = strrchr(line, ' ') ? strrchr(line, ' ') + 1 : line;
    text_copy_printable(link->greeting, sizeof link->greeting, shown);
    link->greeted = link->status == LINK_OPEN;
    link->in_start = end ? (size_t)(end - link->in_bytes) + 1 : 0;
}

static bool has_frame(const struct link *link)
{
    const size_t size = link->in_end - link->in_start;
    return link->greeted && size >= HEAD && size >= (size_t)HEAD + link->in_bytes[link->in_start + 2];
}

bool link_read(struct link *link, int64_t now)
{
    if (link->status != LINK_OPEN)
        return false;
    link->in_end -= link->in_start;
    memmove(link->in_bytes, link->in_bytes + link->in_start, link->in_end);
    link->in_start = 0;
    const ssize_t count = read(link->in, link->in_bytes + link->in_end, sizeof link->in_bytes - link->in_end);
    if (count == 0 || (count < 0 && !would_block()))
        link->status = LINK_HUNG_UP;
    if (count <= 0)
        return false;
    link->in_end += (size_t)count;
    link->heard_at = now;
    if (!link->greeted)
        take_greeting(link);
    return true;
}

bool link_next_frame(struct link *link, struct link_frame *frame)
{
    while (link->status == LINK_OPEN && has_frame(link)) {
        const uint8_t *bytes = link->in_bytes + link->in_start;
        const size_t length = bytes[2];
        link->in_start += HEAD + length;
        *frame = (struct link_frame){.kind = (enum frame_kind)bytes[0], .stream = bytes[1]};
        memcpy(frame->text, bytes + HEAD, length);
        if (bytes[0] >= FRAME_OPEN && bytes[0] < FRAME_KINDS)
            return true;
        if (bytes[0] >= FRAME_KINDS || !take_own_frame(link, frame, length))
            link->status = LINK_INVALID;
    }
    for (size_t id = 1; id < LINK_STREAMS; id++)
        if (link->streams[id].open)
            write_socket(&link->streams[id]);
    return false;
}

size_t link_descriptors(const struct link *link, struct pollfd watched[LINK_DESCRIPTORS])
{
    size_t count = 0;
    watched[count++] = (struct pollfd){link->in, POLLIN, 0};
    if (link->out_length > 0 || can_send_parcel(link))
        watched[count++] = (struct pollfd){link->out, POLLOUT, 0};
    for (const struct stream *stream = link->streams; stream < link->streams + LINK_STREAMS; stream++) {
        const int events =
            (can_read_socket(link, stream) ? POLLIN : 0) | (stream->held.size > 0 ? POLLOUT : 0);
        if (stream->open && events != 0)
            watched[count++] = (struct pollfd){stream->socket, (short)events, 0};
    }
    return count;
}

int64_t link_deadline(const struct link *link)
{
    return link->sent_at + LINK_HEARTBEAT;
}
