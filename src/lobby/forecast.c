#include "lobby/forecast.h"

#include <string.h>

/* The guess stops this many ticks short, which leaves it room to take up a turn that is reported late. */
enum { SLACK_TICKS = 7, LEAST_REACH = 2, MOST_AIM_TICKS = 3 };
enum { LONGEST_TAP = 10 };

static void copy_run(struct run *out, const struct run *run)
{
    out->mode = run->mode;
    memcpy(&out->state, &run->state, run->mode->state_size);
}

void forecast_start(struct forecast *forecast, const struct play *play, int32_t seat)
{
    memset(forecast, 0, sizeof *forecast);
    forecast->seat = seat;
    forecast->once.kinds = play->run.mode->event_kinds;
    forecast->next = forecast->last_next = forecast->last_confirmed = play->progress.at;
    copy_run(&forecast->run, &play->run);
}

void forecast_confirm(struct forecast *forecast, const struct play *play, const struct events *events)
{
    once_tell(&forecast->once, play->progress.at - 1, true, events);
    if (forecast->next < play->progress.at)
        forecast->next = play->progress.at;
}

bool forecast_add(struct forecast *forecast, const struct play *play, struct command command)
{
    if (forecast->next - play->progress.at == MAX_LEAD)
        return false;
    forecast->own[forecast->next++ % MAX_LEAD] = command;
    return true;
}

static struct command partners_command(const struct forecast *forecast, const struct play *play,
                                       uint32_t tick)
{
    struct command commands[MAX_PLAYERS];
    log_commands(&play->log, tick, commands);
    return commands[other_seat(forecast->seat)];
}

/*
 * A partner who moves is guessed to go on moving. Taken for the whole lead at once, that guess would make
 * their ship and its shots jump at every turn. So the number of ticks for which it moves on changes
 * gradually: the ship goes at its own pace however the host's ticks arrive, and slides towards the full guess
 * at half its speed.
 */
static void ease_guess(struct forecast *forecast, const struct play *play, const struct command *latest)
{
    const uint32_t confirmed = play->progress.at;
    const int32_t lead = (int32_t)(forecast->next - confirmed);
    const int32_t steps = (int32_t)(forecast->next - forecast->last_next);
    const int32_t news = min_of((int32_t)(confirmed - forecast->last_confirmed), MAX_LEAD);
    const struct vec heading = {command_x(latest), command_y(latest)};
    struct vec drift = {forecast->drift.x + heading.x * steps, forecast->drift.y + heading.y * steps};
    for (uint32_t tick = confirmed - (uint32_t)news; tick < confirmed; tick++) {
        const struct command command = partners_command(forecast, play, tick);
        drift = vec_sub(drift, (struct vec){command_x(&command), command_y(&command)});
    }
    const int32_t slide = steps == 1 && forecast->next % 2 == 0;
    const int32_t reach = max_of(LEAST_REACH, lead - SLACK_TICKS);
    forecast->drift = (struct vec){clamp(approach(drift.x, heading.x * reach, slide), -lead, lead),
                                   clamp(approach(drift.y, heading.y * reach, slide), -lead, lead)};
    forecast->aim_ticks = clamp(forecast->aim_ticks + steps - news, 0, MOST_AIM_TICKS);
    forecast->last_next = forecast->next;
    forecast->last_confirmed = confirmed;
}

/* What the partner is doing. A tap of the fire key is over before it is known here, so it does not count. */
static struct command latest_of(const struct forecast *forecast, const struct play *play)
{
    const uint32_t confirmed = play->progress.at;
    if (confirmed == 0)
        return (struct command){.aiming = false};
    struct command latest = partners_command(forecast, play, confirmed - 1);
    for (uint32_t back = 2; back <= LONGEST_TAP && back <= confirmed; back++)
        latest.held[ACTION_FIRE] &= partners_command(forecast, play, confirmed - back).held[ACTION_FIRE];
    return latest;
}

/* For a tick that has `left` more to go, itself included. No skill is guessed, since it could not be undone.
 */
static struct command guess(const struct forecast *forecast, const struct command *latest, int32_t left)
{
    const struct vec drift = forecast->drift;
    struct command command =
        command_towards(left <= magnitude(drift.x) ? drift.x : 0, left <= magnitude(drift.y) ? drift.y : 0);
    command.held[ACTION_FIRE] = latest->held[ACTION_FIRE];
    command.aiming = latest->aiming && left <= forecast->aim_ticks;
    command.aim = latest->aim;
    return command;
}

void forecast_update(struct forecast *forecast, const struct play *play, struct fresh_events *out)
{
    const uint32_t confirmed = play->progress.at;
    const int32_t partner = other_seat(forecast->seat);
    const struct command latest = latest_of(forecast, play);
    struct game *game = &forecast->run.state.game;
    const uint32_t last_next = forecast->last_next;
    ease_guess(forecast, play, &latest);
    copy_run(&forecast->run, &play->run);
    game->guess = (struct guess){.on = true, .player = partner, .last_sure_id = game->last_id};
    for (uint32_t tick = confirmed; tick < forecast->next; tick++) {
        struct command commands[MAX_PLAYERS];
        struct events events;
        if (tick == last_next)
            slides_correct(&forecast->slides, &forecast->run);
        commands[forecast->seat] = forecast->own[tick % MAX_LEAD];
        commands[partner] = guess(forecast, &latest, (int32_t)(forecast->next - tick));
        run_tick(&forecast->run, commands, &events);
        once_tell(&forecast->once, tick, false, &events);
    }
    if (forecast->next == last_next)
        slides_correct(&forecast->slides, &forecast->run);
    once_sift(&forecast->once, confirmed, out);
    slides_move_hits(&forecast->slides, &play->run, &out->effects);
    if (!game_is_over(game))
        slides_apply(&forecast->slides, &forecast->run);
}
