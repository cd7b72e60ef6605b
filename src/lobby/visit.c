#include "lobby/visit.h"

#include "lobby/feed.h"

#include <string.h>

enum {
    MESSAGES_A_TURN = 8192,
    TICKS_A_TURN = 20000, /* of catching up, so that keys and signs of life are not kept waiting */
    GUEST_SLACK = 6,      /* ticks behind, beyond which it catches up */
    WATCHER_SLACK = 40    /* which gets its ticks a dozen at a time */
};

const struct mode *listing_mode(const struct listing *listing, struct mode_list modes)
{
    for (size_t i = 0; listing->protocol == LOBBY_PROTOCOL && i < modes.count; i++)
        if (strcmp(modes.list[i]->id, listing->mode) == 0 && listing->rules <= modes.list[i]->rules_version)
            return modes.list[i];
    return NULL;
}

void visit_say(struct visit *visit, enum message_kind kind)
{
    channel_queue(&visit->channel, &(struct message){.kind = kind});
    channel_flush(&visit->channel);
}

void visit_rename(struct visit *visit, const struct name *name)
{
    channel_queue(&visit->channel, &(struct message){.kind = MESSAGE_JOIN, .name = *name});
    channel_flush(&visit->channel);
}

void visit_begin(struct visit *visit, int socket, struct mode_list modes, struct play *play,
                 const struct name *name, int64_t now)
{
    *visit = (struct visit){.modes = modes, .play = play, .joins = name != NULL, .seat = NO_SEAT};
    channel_open(&visit->channel, socket, now);
    if (name)
        visit_rename(visit, name);
    else
        visit_say(visit, MESSAGE_WATCH);
}

void visit_command(struct visit *visit, struct command command)
{
    if (command_equals(&command, &visit->sent) ||
        !channel_queue(&visit->channel, &(struct message){.kind = MESSAGE_COMMAND, .command = command}))
        return;
    visit->sent = command;
    channel_flush(&visit->channel);
}

static enum visit_end start(struct visit *visit, struct ticket ticket, int32_t seat)
{
    ticket.mode = listing_mode(&visit->listing, visit->modes);
    if (!ticket.mode || ticket.setup.rules != visit->listing.rules || !ticket_is_playable(&ticket) ||
        (visit->joins ? seat >= ticket.setup.players || ticket.setup.players < MAX_PLAYERS : seat != NO_SEAT))
        return VISIT_NONSENSE;
    memcpy(ticket.names, visit->listing.names, sizeof ticket.names);
    play_follow(visit->play, &ticket, &(struct log){.ticks = 0});
    visit->seat = seat;
    visit->started = true;
    return VISIT_GOES_ON;
}

static bool looks_the_same(const struct listing *a, const struct listing *b)
{
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        if (strcmp(a->names[player].text, b->names[player].text) != 0)
            return false;
    return a->watchers == b->watchers && a->stance == b->stance && a->paused_by == b->paused_by &&
           a->countdowns == b->countdowns;
}

static enum visit_end take(struct visit *visit, const struct message *message, uint32_t *news)
{
    switch (message->kind) {
    case MESSAGE_LISTING:
        *news |= looks_the_same(&visit->listing, &message->listing) ? 0 : NEWS_LISTING;
        visit->listing = message->listing;
        return listing_mode(&visit->listing, visit->modes) ? VISIT_GOES_ON : VISIT_OTHER_VERSION;
    case MESSAGE_START:
        return visit->started ? VISIT_NONSENSE : start(visit, message->start.ticket, message->start.seat);
    case MESSAGE_NOTE:
    case MESSAGE_TICKS:
        *news |= NEWS_TICKS;
        return visit->started && feed_append(&visit->play->log, message) ? VISIT_GOES_ON : VISIT_NONSENSE;
    case MESSAGE_FAREWELL:
        return message->farewell == FAREWELL_NONSENSE ? VISIT_NONSENSE
               : visit->started                       ? VISIT_LEFT_BEHIND
                                                      : VISIT_TURNED_AWAY;
    default:
        return VISIT_NONSENSE;
    }
}

bool visit_is_far_behind(const struct visit *visit)
{
    const struct play *play = visit->play;
    return visit->started && !play->progress.fault &&
           play->log.ticks - play->progress.at > (visit->joins ? GUEST_SLACK : WATCHER_SLACK);
}

static void listen_to_host(struct visit *visit, uint32_t *news, int64_t now)
{
    for (int32_t i = 0; i < MESSAGES_A_TURN && visit->end == VISIT_GOES_ON; i++) {
        struct message message;
        const enum arrival arrival = channel_receive(&visit->channel, &message, now);
        if (arrival == ARRIVAL_NONE)
            break;
        visit->end = arrival == ARRIVAL_HANG_UP    ? VISIT_HOST_GONE
                     : arrival == ARRIVAL_NONSENSE ? VISIT_NONSENSE
                                                   : take(visit, &message, news);
    }
    if (visit->end == VISIT_GOES_ON && now - visit->channel.heard_at > PLAYER_PATIENCE)
        visit->end = VISIT_HOST_SILENT;
}

uint32_t visit_serve(struct visit *visit, int64_t now)
{
    const bool had_started = visit->started;
    uint32_t news = 0;
    listen_to_host(visit, &news, now);
    struct events events;
    for (int32_t i = 0; i < TICKS_A_TURN && visit_is_far_behind(visit); i++) {
        play_advance(visit->play, &events);
        news |= NEWS_TICKS;
    }
    if (visit->started && visit->play->progress.fault)
        visit->end = VISIT_OUT_OF_STEP;
    if (visit->started && now >= visit->next_beat) {
        visit->next_beat = now + (visit->joins ? BEAT : WATCHER_PATIENCE / 4);
        visit_say(visit, MESSAGE_ALIVE);
    }
    return news | (visit->started != had_started ? NEWS_STARTED : 0);
}

int64_t visit_deadline(const struct visit *visit)
{
    const int64_t silence = visit->channel.heard_at + PLAYER_PATIENCE + 1;
    if (visit_is_far_behind(visit) || channel_has_unread(&visit->channel))
        return 0;
    return visit->started && visit->next_beat < silence ? visit->next_beat : silence;
}
