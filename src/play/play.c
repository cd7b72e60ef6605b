#include "play/play.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_BETWEEN_CHECKS = SECONDS(1) };

static struct stages stages_of(const struct run *run)
{
    return run->mode->stages ? run->mode->stages(&run->state)
                             : (struct stages){run->state.game.level - 1, NULL};
}

void play_start(struct play *play, const struct run_info *info, struct terms terms)
{
    log_free(&play->log);
    play->info = *info;
    play->terms = terms;
    play->following = false;
    play->progress = (struct progress){.at = 0};
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        play->seats[player] = SEAT_PLAYER;
        play->commands[player] = (struct command){.aiming = false};
    }
    run_start(&play->run, info->mode, info->setup);
    play->progress.stages = stages_of(&play->run).done;
    memset(play->splits, 0, sizeof play->splits);
    /* What was left to a default or to the day is settled now, since a later release may choose otherwise. */
    const struct game *game = &play->run.state.game;
    struct setup *setup = &play->info.setup;
    setup->difficulty = game->difficulty;
    setup->players = game->players;
    setup->level = game->level;
    setup->rules = game->rules;
    setup->heat = game->heat;
    memcpy(setup->ships, game->ships, sizeof setup->ships);
    if (setup->daily != 0 && info->mode->daily)
        setup->seed = info->mode->daily->seed(setup->daily);
}

void play_follow(struct play *play, const struct run_info *info, struct log *log)
{
    const struct log taken = *log;
    *log = (struct log){.ticks = 0};
    play_start(play, info, (struct terms){.counts = false});
    play->following = true;
    play->log = taken;
}

void play_rewind(struct play *play)
{
    const struct run_info info = play->info;
    play_follow(play, &info, &play->log);
}

void play_take_over(struct play *play, struct terms terms)
{
    log_cut(&play->log, play->progress.at, play->progress.markers);
    play->following = false;
    play->terms = terms;
}

void play_insist_on_log(struct play *play)
{
    play->terms.logged |= play->progress.at == 0;
}

void play_free(struct play *play)
{
    log_free(&play->log);
}

void play_destroy(struct play *play)
{
    if (play)
        play_free(play);
    free(play);
}

static void add_marker(struct play *play, enum marker_kind kind, uint64_t value)
{
    if (play->terms.logged)
        log_add_marker(&play->log, kind, value, 0);
    play->progress.markers = play->log.marker_count;
}

static bool start_segment(struct play *play, uint64_t seed)
{
    struct setup setup = play->info.setup;
    setup.seed = seed;
    setup.resume = play->run.state.game.checkpoint;
    if (setup.resume.level == 0 || play->run.state.game.phase == PHASE_WON)
        return false;
    run_start(&play->run, play->info.mode, setup);
    play->progress.continues++;
    return true;
}

bool play_continue(struct play *play, uint64_t seed)
{
    if (!start_segment(play, seed))
        return false;
    add_marker(play, MARKER_CONTINUE, seed);
    return true;
}

void play_seat(struct play *play, int32_t player, enum seat seat)
{
    play->seats[player] = seat;
}

void play_seat_all(struct play *play, enum seat seat)
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++)
        play_seat(play, player, seat);
}

static fixed whole_units(fixed value)
{
    return FIXED(clamp(fixed_round(value), -FARTHEST_AIM, FARTHEST_AIM));
}

struct command play_legal_command(const struct play *play, int32_t player, struct command command)
{
    if (player >= play->info.setup.players)
        return (struct command){.aiming = false};
    command.aiming &= play->info.mode->controls.pointer != POINTER_UNUSED;
    command.aim =
        command.aiming ? (struct vec){whole_units(command.aim.x), whole_units(command.aim.y)} : VEC(0, 0);
    return command;
}

void play_command(struct play *play, int32_t player, struct command command)
{
    play->commands[player] = play_legal_command(play, player, command);
}

static void set_autopilots(struct play *play, uint32_t autopilots)
{
    struct progress *progress = &play->progress;
    if (autopilots != 0 && !progress->aided)
        progress->unaided = standing_of(&play->run.state.game);
    progress->aided |= autopilots != 0;
    progress->autopilots = autopilots;
}

static bool ask_seats(struct play *play, struct command commands[MAX_PLAYERS])
{
    if (game_is_over(&play->run.state.game))
        return false;
    uint32_t autopilots = 0;
    for (int32_t player = 0; player < MAX_PLAYERS; player++) {
        const bool automatic = play->seats[player] == SEAT_AUTOPILOT && player < play->info.setup.players;
        autopilots |= (uint32_t)automatic << player;
        commands[player] =
            automatic ? play_legal_command(play, player, play->run.mode->autopilot(&play->run.state, player))
                      : play->commands[player];
    }
    if (autopilots != play->progress.autopilots) {
        set_autopilots(play, autopilots);
        add_marker(play, MARKER_AUTOPILOT, autopilots);
    }
    if (play->terms.logged)
        log_add_tick(&play->log, commands);
    return true;
}

static enum fault obey(struct play *play, const struct marker *marker)
{
    if (marker->kind == MARKER_CHECK)
        return marker->value == play_digest(play) ? FAULT_NONE : FAULT_CHECK;
    if (marker->kind == MARKER_CONTINUE)
        return start_segment(play, marker->value) ? FAULT_NONE : FAULT_NO_SAVE_POINT;
    set_autopilots(play, (uint32_t)marker->value);
    return FAULT_NONE;
}

/* A marker that is at fault stays the next, so that it can be named. */
static bool ask_log(struct play *play, struct command commands[MAX_PLAYERS])
{
    struct progress *progress = &play->progress;
    const struct log *log = &play->log;
    while (!progress->fault && progress->markers < log->marker_count &&
           log->markers[progress->markers].at == progress->at) {
        progress->fault = obey(play, &log->markers[progress->markers]);
        progress->markers += !progress->fault;
    }
    if (progress->fault || progress->at == log->ticks)
        return false;
    if (game_is_over(&play->run.state.game)) {
        progress->fault = FAULT_PAST_THE_END;
        return false;
    }
    log_commands(log, progress->at, commands);
    for (int32_t player = 0; player < MAX_PLAYERS; player++)
        commands[player] = play_legal_command(play, player, commands[player]);
    return true;
}

static void take_split(struct play *play)
{
    const struct game *game = &play->run.state.game;
    const struct stages stages = stages_of(&play->run);
    if (stages.done <= play->progress.stages)
        return;
    play->progress.stages = stages.done;
    if (stages.done <= MAX_SPLITS)
        play->splits[stages.done - 1] =
            (struct split){game->score, game->tick, stages.last ? game->level : stages.done, stages.last};
}

const struct split *play_split(const struct play *play, int32_t stage)
{
    const bool in_range = stage >= 1 && stage <= min_of(play->progress.stages, MAX_SPLITS);
    return in_range && play->splits[stage - 1].ticks > 0 ? &play->splits[stage - 1] : NULL;
}

bool play_advance(struct play *play, struct events *events)
{
    struct progress *progress = &play->progress;
    struct command commands[MAX_PLAYERS];
    events->count = 0;
    if (!(play->following ? ask_log : ask_seats)(play, commands))
        return false;
    run_tick(&play->run, commands, events);
    progress->at++;
    for (size_t i = 0; i < events->count; i++)
        progress->tally.of[events->list[i].kind]++;
    take_split(play);
    if (!play->info.practice && !progress->aided)
        progress->medals =
            medals_judge(progress->medals, &play->run, &progress->tally, play->info.setup.resume.level == 0);
    if (play->info.slowed_to != 0)
        progress->medals &= ~medals_metals(play->info.mode);
    if (!play->following && progress->at % TICKS_BETWEEN_CHECKS == 0)
        add_marker(play, MARKER_CHECK, play_digest(play));
    return true;
}

bool play_counts(const struct play *play)
{
    return play->terms.counts && !play->info.practice;
}

void play_copy_unaided(struct play *out, const struct play *play)
{
    const struct log *log = &play->log;
    size_t markers = 0;
    while (markers < log->marker_count && log->markers[markers].kind != MARKER_AUTOPILOT)
        markers++;
    struct log copy =
        log_copy(log, markers < log->marker_count ? log->markers[markers].at : log->ticks, markers);
    play_follow(out, &play->info, &copy);
    for (struct events events; play_advance(out, &events);)
        continue;
}

struct standing play_standing(const struct play *play)
{
    return play->progress.aided ? play->progress.unaided : standing_of(&play->run.state.game);
}

const struct report *play_report(const struct run *run)
{
    static struct report report;
    run_report(run, &report);
    return &report;
}

/* Released replays hold these values, so no field may join or leave the list. */
uint32_t play_digest(const struct play *play)
{
    const struct game *game = &play->run.state.game;
    const uint64_t fields[] = {game->random.state, game->tick, (uint32_t)game->score, (uint32_t)game->level,
                               game->phase};
    struct random mixer = {0};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        mixer.state ^= fields[i];
        mixer.state = random_next(&mixer);
    }
    return (uint32_t)mixer.state;
}
