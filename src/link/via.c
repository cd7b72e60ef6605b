#include "link/via.h"

#include "base/clock.h"
#include "base/numbers.h"
#include "base/text.h"
#include "util/sockets.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    SECOND = 1000000,
    SILENCE_TIMEOUT = 4 * LINK_HEARTBEAT,
    CONNECT_TIMEOUT = 30 * SECOND,
    ENDING_TIMEOUT = SECOND,
    ENDING_STEP = 5000, /* no descriptor tells when a process ends */
    /* After a loss the wait doubles, from half a second up to four. */
    QUICK_TRIES_FOR = 75 * SECOND,
    STEADY_AFTER = 10 * SECOND,
    MOST_DOUBLINGS = 3,
    SLOW_RETRY = 30 * SECOND
};

enum { STATUS_USAGE = 2, STATUS_NOT_EXECUTABLE = 126, STATUS_NOT_FOUND = 127 };

static void enter(struct via *via, enum via_state state, int64_t now)
{
    via->state = state;
    via->changed_at = now;
}

static bool has_link(const struct via *via)
{
    return via->state == VIA_CONNECTING || via->state == VIA_UP;
}

static void drop_callers(struct via *via)
{
    while (via->caller_count > 0)
        close(via->callers[--via->caller_count]);
}

static void close_link(struct via *via, int64_t now)
{
    /* A link that fails as soon as it is up must not be tried quickly for ever. */
    if (via->state == VIA_UP && (via->lost_at == 0 || now > via->changed_at + STEADY_AFTER)) {
        via->lost_at = now;
        via->tries = 0;
    }
    link_close(&via->link);
    drop_callers(via);
    via->scan = SCAN_NONE;
    via->request = via->request == REQUEST_NONE ? REQUEST_NONE : REQUEST_LOST;
    enter(via, VIA_ENDING, now);
}

static void fail(struct via *via, const char *cause, int64_t now)
{
    char destination[64];
    struct problem failure = {""};
    text_copy_printable(destination, sizeof destination, via->destination);
    problem_append(&failure, "%s '%s': %s", via->was_up ? "lost the link to" : "cannot reach", destination,
                   cause);
    via->failure_is_new |= via->failure.text[0] == '\0';
    via->failure = failure;
    via->asks = via->wanted = false;
    enter(via, VIA_DOWN, now);
}

static void start(struct via *via, bool may_ask, int64_t now)
{
    via->tries++;
    via->was_up = false;
    via->asks = may_ask;
    enter(via, VIA_CONNECTING, now);
    if (!(via->start_ssh ? via->start_ssh : ssh_start)(&via->ssh, via->destination, may_ask)) {
        fail(via, strerror(errno), now);
        return;
    }
    link_open(&via->link, via->ssh.output, via->ssh.input, now);
    link_send(&via->link, FRAME_NAME, 0, via->offered.text);
    via_listen(via, via->listens);
}

void via_open(struct via *via, const char *destination, bool may_ask, int64_t now)
{
    via->destination = destination;
    start(via, may_ask, now);
}

static struct problem cause_of_end(const struct via *via)
{
    const struct link *link = &via->link;
    const struct ssh *ssh = &via->ssh;
    const bool missing = ssh->status == STATUS_NOT_FOUND || ssh->status == STATUS_NOT_EXECUTABLE;
    const char *ours = "megamania: ";
    const bool from_game = strncmp(ssh->last_words, ours, strlen(ours)) == 0;
    struct problem cause = {""};
    if (link->status == LINK_OPEN)
        problem_append(&cause, "it does not answer");
    else if (link->status == LINK_FOREIGN)
        problem_append(&cause, "it printed \"%s\" before the game began; its login script must print nothing",
                       link->greeting);
    else if (link->status == LINK_OTHER_VERSION)
        problem_append(&cause, "the versions differ: it has %s, and this is " VERSION, link->greeting);
    else if (link->status == LINK_INVALID)
        problem_append(&cause, "it sent data that is not valid");
    else if (from_game && ssh->status == STATUS_USAGE && strstr(ssh->last_words, "--serve'"))
        problem_append(&cause, "the versions differ: its game is too old for --via");
    else if (missing && strstr(ssh->last_words, "megamania") && !strstr(ssh->last_words, SSH_VARIABLE))
        problem_append(&cause, "the game is not installed there, or not on its PATH (%s)", ssh->last_words);
    else if (ssh->last_words[0] != '\0')
        problem_append(&cause, "%s", ssh->last_words + (from_game ? strlen(ours) : 0));
    else
        problem_append(&cause, "ssh ended with status %d", ssh->status);
    return cause;
}

/* Only an ssh that has hung up has anything more to say. */
static void finish_ending(struct via *via, int64_t now)
{
    if (via->link.status == LINK_HUNG_UP && !ssh_has_ended(&via->ssh) &&
        now < via->changed_at + ENDING_TIMEOUT)
        return;
    ssh_read_errors(&via->ssh, via->asks);
    ssh_stop(&via->ssh);
    fail(via, cause_of_end(via).text, now);
}

static void take_caller(struct via *via, uint8_t stream)
{
    int ends[2] = {-1, -1};
    if (via->listens && via->caller_count < VIA_BACKLOG && socket_pair(ends))
        via->callers[via->caller_count++] = ends[0];
    link_attach(&via->link, stream, ends[1]);
}

/* False if the far end has no right to send it. */
static bool take_frame(struct via *via, const struct link_frame *frame, int64_t now)
{
    switch (frame->kind) {
    case FRAME_NAME:
        via->name = name_from_text(frame->text);
        via->failure.text[0] = '\0';
        via->asks = via->failure_is_new = false;
        if (!via->was_up)
            enter(via, VIA_UP, now);
        via->was_up = true;
        return true;
    case FRAME_OPEN:
        if (!link_may_accept(&via->link, frame->stream, true))
            return false;
        take_caller(via, frame->stream);
        return true;
    case FRAME_GAME:
        if (via->scan != SCAN_SENT || via->game_count == MAX_LISTED)
            return false;
        text_copy_printable(via->games[via->game_count++].text, sizeof via->games[0].text, frame->text);
        return true;
    case FRAME_SCAN:
        via->scan = SCAN_DONE;
        return true;
    case FRAME_LISTEN:
        text_copy_printable(via->unlisted, sizeof via->unlisted, frame->text);
        return true;
    default:
        return false;
    }
}

/* When the far end will have been silent for too long. A player may take their time over a password. */
static int64_t silence_deadline(const struct via *via)
{
    if (via->state == VIA_UP)
        return via->link.heard_at + SILENCE_TIMEOUT;
    return via->asks && !via->link.greeted ? INT64_MAX : via->link.heard_at + CONNECT_TIMEOUT;
}

static int64_t retry_time(const struct via *via)
{
    if (via->lost_at != 0 && via->changed_at < via->lost_at + QUICK_TRIES_FOR)
        return via->changed_at + ((int64_t)SECOND / 2 << min_of(via->tries, MOST_DOUBLINGS));
    return via->wanted ? via->changed_at + SLOW_RETRY : INT64_MAX;
}

bool via_receive(struct via *via, int64_t now)
{
    const enum via_state state = via->state;
    struct link *link = &via->link;
    bool arrived = false;
    if (via->state != VIA_DOWN)
        ssh_read_errors(&via->ssh, via->asks);
    /* This process was stopped, and ssh perhaps with it, so the silence may not be the far end's. */
    if (now > via->served_at + 2 * (int64_t)LINK_HEARTBEAT)
        link->heard_at = now;
    via->served_at = now;
    if (has_link(via)) {
        arrived = link_read(link, now);
        for (struct link_frame frame; link_next_frame(link, &frame);)
            if (!take_frame(via, &frame, now))
                link->status = LINK_INVALID;
        if (link->has_parcel && via->request != REQUEST_SENT)
            link->status = LINK_INVALID;
        if (link->status != LINK_OPEN || now >= silence_deadline(via))
            close_link(via, now);
    }
    if (via->state == VIA_ENDING)
        finish_ending(via, now);
    else if (via->state == VIA_DOWN && now >= retry_time(via))
        start(via, false, now);
    return arrived || via->state != state;
}

void via_flush(struct via *via, int64_t now)
{
    if (has_link(via))
        link_flush(&via->link, now);
}

size_t via_descriptors(const struct via *via, struct pollfd watched[VIA_DESCRIPTORS])
{
    size_t count = has_link(via) ? link_descriptors(&via->link, watched) : 0;
    if (via->state != VIA_DOWN && via->ssh.errors >= 0)
        watched[count++] = (struct pollfd){via->ssh.errors, POLLIN, 0};
    return count;
}

int64_t via_deadline(const struct via *via)
{
    if (has_link(via))
        return via->link.status != LINK_OPEN ? 0 : sooner(link_deadline(&via->link), silence_deadline(via));
    return via->state == VIA_ENDING ? clock_now() + ENDING_STEP : retry_time(via);
}

void via_wait(struct via *via)
{
    struct pollfd watched[VIA_DESCRIPTORS];
    via_flush(via, clock_now());
    const int64_t wait = sooner(via_deadline(via) - clock_now(), SECOND);
    poll(watched, (nfds_t)via_descriptors(via, watched), wait > 0 ? (int)(wait / 1000) + 1 : 0);
    via_receive(via, clock_now());
}

void via_close(struct via *via)
{
    const int64_t now = clock_now();
    /* On a link that is silent already, nothing more would arrive. */
    if (via->state == VIA_UP && now < via->link.heard_at + 2 * (int64_t)LINK_HEARTBEAT) {
        via_flush(via, now);
        shutdown(via->ssh.input, SHUT_WR);
        while (!ssh_has_ended(&via->ssh) && clock_now() < now + ENDING_TIMEOUT)
            poll(NULL, 0, ENDING_STEP / 1000);
    }
    if (has_link(via))
        close_link(via, now);
    if (via->state != VIA_DOWN)
        ssh_stop(&via->ssh);
    via->lost_at = 0;
    via->wanted = false;
    enter(via, VIA_DOWN, now);
}

bool via_take_failure(struct via *via)
{
    const bool is_new = via->failure_is_new;
    via->failure_is_new = false;
    return is_new;
}

void via_want(struct via *via)
{
    via->wanted |= via->state == VIA_DOWN;
}

void via_introduce(struct via *via, const struct name *name)
{
    if (has_link(via) && strcmp(name->text, via->offered.text) != 0)
        link_send(&via->link, FRAME_NAME, 0, name->text);
    via->offered = *name;
}

bool via_ask(struct via *via, struct parcel request)
{
    via_want(via);
    if (via->state != VIA_UP || via->request != REQUEST_NONE) {
        free(request.data);
        return false;
    }
    via->request = link_send_parcel(&via->link, request) ? REQUEST_SENT : REQUEST_NONE;
    return via->request == REQUEST_SENT;
}

enum via_answer via_take_answer(struct via *via, struct parcel *out)
{
    if (via->request == REQUEST_SENT && !link_take_parcel(&via->link, out))
        return ANSWER_PENDING;
    const bool came = via->request == REQUEST_SENT;
    via->request = REQUEST_NONE;
    return came ? ANSWER_CAME : ANSWER_LOST;
}

bool via_scan(struct via *via, struct socket_name names[MAX_LISTED], size_t *count)
{
    via_want(via);
    *count = 0;
    if (via->scan == SCAN_DONE) {
        *count = via->game_count;
        memcpy(names, via->games, *count * sizeof *names);
        via->scan = SCAN_NONE;
        return true;
    }
    if (via->scan == SCAN_NONE && has_link(via)) {
        link_send(&via->link, FRAME_SCAN, 0, "");
        via->scan = SCAN_SENT;
        via->game_count = 0;
    }
    return !has_link(via);
}

int via_connect(struct via *via, const struct socket_name *name)
{
    const uint8_t stream = via->state == VIA_UP ? link_free_stream(&via->link, true) : 0;
    int ends[2];
    if (stream == 0 || !socket_pair(ends))
        return -1;
    link_send(&via->link, FRAME_OPEN, stream, name->text);
    link_attach(&via->link, stream, ends[1]);
    return ends[0];
}

void via_listen(struct via *via, bool listens)
{
    if (listens)
        via_want(via);
    if (has_link(via) && (listens || via->listens))
        link_send(&via->link, listens ? FRAME_LISTEN : FRAME_UNLISTEN, 0, "");
    drop_callers(via);
    via->listens = listens;
    via->unlisted[0] = '\0';
}

int via_accept(struct via *via)
{
    if (via->caller_count == 0)
        return -1;
    const int socket = via->callers[0];
    memmove(via->callers, via->callers + 1, --via->caller_count * sizeof via->callers[0]);
    return socket;
}
