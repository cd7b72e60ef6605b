#include "lobby/seats.h"

#include "play/countdown.h"

#include <stdio.h>
#include <string.h>

enum { SECOND = 1000000 };

static int32_t partner(const struct seats *seats)
{
    return other_seat(seats->listing.host_seat);
}

static void open_seat(struct seats *seats, int64_t now)
{
    seats->listing.names[partner(seats)] = (struct name){""};
    seats->listing.open_seat = partner(seats);
    seats->listing.paused_by = seats->listing.host_seat;
    seats->empty_since = now;
}

void seats_init(struct seats *seats, struct play *play, int32_t seat, bool shares, const struct name *name,
                int64_t now)
{
    const struct setup *setup = &play->info.setup;
    *seats = (struct seats){.play = play,
                            .shares = shares,
                            .listing = {.protocol = LOBBY_PROTOCOL,
                                        .rules = setup->rules,
                                        .difficulty = (int32_t)setup->difficulty,
                                        .players = setup->players,
                                        .id = play->info.id,
                                        .host_seat = seat,
                                        .open_seat = NO_SEAT,
                                        .state = shares ? LISTING_WAITING : LISTING_PLAYING,
                                        .paused_by = seat}};
    snprintf(seats->listing.mode, sizeof seats->listing.mode, "%s", play->info.mode->id);
    seats->listing.names[seat] = *name;
    if (shares)
        open_seat(seats, now);
}

struct listing seats_listing(const struct seats *seats, int64_t now)
{
    const struct game *game = &seats->play->run.state.game;
    struct listing listing = seats->listing;
    listing.level = game->level;
    listing.score = game->score;
    listing.ticks = (int32_t)seats->play->log.ticks;
    listing.open_for_seconds =
        listing.open_seat != NO_SEAT ? (int32_t)((now - seats->empty_since) / SECOND) : 0;
    if (game_is_over(game) && listing.state != LISTING_HOLDING) {
        listing.state = LISTING_OVER;
        listing.open_seat = NO_SEAT;
    }
    return listing;
}

void seats_rename(struct seats *seats, int32_t seat, const struct name *name)
{
    struct play *play = seats->play;
    seats->listing.names[seat] = name->text[0] != '\0' ? *name : name_from_text(ANONYMOUS);
    /* The score that is kept is that of the pair who began. */
    if (seats->shares && play->progress.at == 0)
        play->info.names[seat] = seats->listing.names[seat];
    seats->news |= NEWS_LISTING;
}

static void count_down(struct seats *seats)
{
    struct listing *listing = &seats->listing;
    listing->state = LISTING_PLAYING;
    listing->countdown = !seats->shares ? 0 : seats->play->progress.at == 0 ? OPENING_TICKS : COUNTDOWN_TICKS;
    listing->countdowns = (listing->countdowns + 1) % INT8_MAX;
    seats->news |= NEWS_LISTING;
}

bool seats_admit(struct seats *seats, const struct name *name, int32_t ship)
{
    struct play *play = seats->play;
    struct listing *listing = &seats->listing;
    const int32_t seat = partner(seats);
    const bool returns = listing_holds_seat_for(listing, name);
    if (!returns && (listing->open_seat == NO_SEAT || game_is_over(&play->run.state.game)))
        return false;
    if (play->progress.at == 0) {
        struct run_info info = play->info;
        info.setup.ships[seat] = ship;
        play_start(play, &info, play->terms);
    }
    listing->open_seat = NO_SEAT;
    seats_rename(seats, seat, name);
    seats->commands.count = 0;
    seats->partner_has_end = false;
    play_seat(play, seat, SEAT_PLAYER);
    play_command(play, seat, (struct command){.aiming = false});
    seats->news |= NEWS_PARTNER_CAME;
    if (returns) {
        /* Either may have left the keys by now. */
        listing->state = LISTING_PAUSED;
        listing->paused_by = NO_SEAT;
    } else if (listing->state != LISTING_PAUSED) {
        count_down(seats);
    }
    return true;
}

void seats_release(struct seats *seats, int64_t now)
{
    open_seat(seats, now);
    if (seats->listing.state == LISTING_HOLDING)
        seats->listing.state = LISTING_PAUSED;
    play_seat(seats->play, partner(seats), SEAT_AUTOPILOT);
    seats->news |= game_is_over(&seats->play->run.state.game) ? NEWS_LISTING : NEWS_PARTNER_LEFT;
}

void seats_hold(struct seats *seats, int64_t now)
{
    seats->listing.state = LISTING_HOLDING;
    seats->listing.open_seat = NO_SEAT;
    seats->empty_since = now;
    seats->news |= NEWS_PARTNER_CUT_OFF;
}

bool seats_owe_end(const struct seats *seats)
{
    return seats->shares && game_is_over(&seats->play->run.state.game) && !seats->partner_has_end &&
           seats->listing.open_seat == NO_SEAT;
}

int64_t seats_deadline(const struct seats *seats)
{
    return seats->listing.state == LISTING_HOLDING ? seats->empty_since + (int64_t)HOLD_SECONDS * SECOND
                                                   : INT64_MAX;
}

void seats_pause(struct seats *seats, int32_t seat)
{
    if (seats->listing.state != LISTING_PLAYING)
        return;
    seats->listing.state = LISTING_PAUSED;
    seats->listing.paused_by = seat;
    seats->news |= NEWS_LISTING;
}

void seats_resume(struct seats *seats, int32_t seat)
{
    const struct listing *listing = &seats->listing;
    const bool stands = listing->state == LISTING_WAITING || listing->state == LISTING_PAUSED;
    if (!stands || listing->paused_by == other_seat(seat))
        return;
    if (listing->open_seat != NO_SEAT)
        play_seat(seats->play, listing->open_seat, SEAT_AUTOPILOT);
    count_down(seats);
}

bool seats_beat(struct seats *seats, struct command command)
{
    struct listing *listing = &seats->listing;
    struct play *play = seats->play;
    if (listing->state != LISTING_PLAYING)
        return false;
    if (listing->countdown > 0) {
        listing->countdown--;
        return false;
    }
    play_command(play, listing->host_seat, command);
    if (command_queue_take(&seats->commands, play->progress.at, &command))
        play_command(play, partner(seats), command);
    return true;
}

int32_t seats_clock(const struct seats *seats)
{
    return (int32_t)seats->play->progress.at - seats->listing.countdown;
}
