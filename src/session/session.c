#include "session/session.h"

#include "profile/achievements.h"
#include "profile/daily.h"
#include "profile/naming.h"
#include "profile/recording.h"
#include "profile/save_point.h"
#include "profile/unfinished.h"
#include "profile/unlocks.h"
#include "session/parts.h"

#include <stdlib.h>
#include <string.h>

static const struct terms in_earnest = {.counts = true, .logged = true};

void session_open(struct session *session, struct profile *profile, struct session_options options)
{
    session->profile = profile;
    session->options = options;
    session->record_file =
        (struct record_file){.path = options.record, .first_only = options.record_first_only};
    session->together.lobby = *options.lobby;
    session->together.via = options.via;
    session->together.is_public = profile_is_public(profile);
    session->together.modes = profile->modes;
    session->together.play = &session->play;
    profile_refresh(profile);
    unfinished_recover(profile);
    sharing_introduce(session);
}

void session_close(struct session *session)
{
    session_put_aside(session);
    profile_close(session->profile);
    record_file_close(&session->record_file, &session->play, session->profile->problems);
}

void session_free(struct session *session)
{
    together_leave(&session->together);
    play_free(&session->play);
    rival_free(&session->rival);
    free(session->training.start);
}

static uint64_t next_seed(const struct session_options *options)
{
    return options->has_seed ? options->seed : random_next(options->random);
}

bool session_would_be_practice(const struct session *session, const struct mode *mode,
                               const struct setup *setup)
{
    return setup->level > 0 || (setup->daily != 0 && setup->daily != session->profile->world_day) ||
           (setup->rules != 0 && setup->rules != mode->rules_version) ||
           !unlocks_allow(session->profile, mode, setup);
}

void session_set_up(struct session *session, const struct mode *mode, struct setup setup)
{
    struct profile *profile = session->profile;
    session_put_aside(session);
    profile_refresh(profile);
    struct run_info info = {.mode = mode,
                            .setup = setup,
                            .practice = session_would_be_practice(session, mode, &setup),
                            .id = random_next(session->options.random),
                            .date = profile->today};
    info.setup.seed = next_seed(&session->options);
    if (setup.daily != 0 && !info.practice)
        info.attempt = daily_attempts(profile, mode, setup.daily) + 1;
    for (int32_t player = 0; player < setup.players; player++)
        info.names[player] = naming_chosen(profile, player);
    play_start(&session->play, &info, in_earnest);
}

void session_adopt(struct session *session, bool shared, int32_t seat)
{
    session->active = true;
    session->shared = shared;
    session->seat = seat;
    session->rank = 0;
    session->table = profile_table(session->profile, &session->play.info);
    recording_begin(session->profile, &session->play, shared, seat);
    racing_begin(session);
    training_begin(session);
}

/* A run is marked with the lowest speed at which any of it is played. */
static void mark_speed(struct session *session)
{
    struct run_info *info = &session->play.info;
    const int32_t before =
        session->play.progress.at > 0 && info->slowed_to != 0 ? info->slowed_to : FULL_SPEED;
    const int32_t lowest = min_of(before, *session->options.speed);
    info->slowed_to = lowest < FULL_SPEED ? lowest : 0;
}

void session_adopt_solo(struct session *session, int64_t now)
{
    if (session->play.progress.at == 0)
        mark_speed(session);
    session_adopt(session, false, 0);
    sharing_list(session, now);
}

static void make_practice(struct play *play)
{
    play->info.practice = true;
    play->progress.medals = 0;
}

/* A run becomes practice once its table has closed, or it has gone on elsewhere. */
static void check_that_it_counts(struct session *session)
{
    const char *objection = recording_objection(session->profile, &session->play);
    if (!objection)
        return;
    make_practice(&session->play);
    problems_add(session->profile->problems, NULL, 0, "%s, so this is practice", objection);
}

static void claim(struct session *session)
{
    check_that_it_counts(session);
    recording_resume(session->profile, &session->play);
}

void session_start(struct session *session, const struct mode *mode, struct setup setup, int64_t now)
{
    session_set_up(session, mode, setup);
    session_adopt_solo(session, now);
}

void session_start_demo(struct session *session, const struct mode *mode, struct setup setup)
{
    session_set_up(session, mode, setup);
    /* A demo goes on to other games, however it was seeded. */
    session->options.seed++;
    session->play.terms = (struct terms){.counts = false};
    play_seat_all(&session->play, SEAT_AUTOPILOT);
    session_adopt(session, false, 0);
}

/* Gives the seats of a run that has been loaded to players. */
static void take_up_loaded(struct session *session)
{
    struct name *name = &session->play.info.names[0];
    play_take_over(&session->play, in_earnest);
    /* Version 0.2.0 put the login name in a replay unasked. */
    if (strcmp(name->text, session->profile->identity.login.text) == 0)
        *name = naming_chosen(session->profile, 0);
}

void session_start_from_save(struct session *session, int64_t now)
{
    struct profile *profile = session->profile;
    const struct save save = profile->save;
    session_put_aside(session);
    profile_refresh(profile);
    /* Where it can, the run goes on in its log, so that its replay and its feats stay whole. */
    const bool loaded = unfinished_load_saved(profile, &session->play);
    if (loaded)
        take_up_loaded(session);
    if (!loaded || !play_continue(&session->play, next_seed(&session->options))) {
        session_set_up(
            session, profile->save_mode,
            (struct setup){.difficulty = save.difficulty, .players = 1, .resume = save.checkpoint});
        session->play.info.id = save.run;
    }
    session_adopt_solo(session, now);
    mark_speed(session);
    claim(session);
}

bool session_continue(struct session *session, struct run_record record, int64_t now)
{
    session_put_aside(session);
    if (!unfinished_load(session->profile, record, &session->play))
        return false;
    take_up_loaded(session);
    record_file_watch(&session->record_file, &session->play);
    session_adopt_solo(session, now);
    check_that_it_counts(session);
    together_pause(&session->together);
    return true;
}

void session_take_over(struct session *session, struct play *watched, int64_t now)
{
    struct play *play = &session->play;
    session_put_aside(session);
    play_free(play);
    *play = *watched;
    watched->log = (struct log){.ticks = 0};
    play->info.raced.text[0] = '\0';
    session_practise_on(session, now);
}

void session_practise_on(struct session *session, int64_t now)
{
    struct play *play = &session->play;
    play_take_over(play, (struct terms){.logged = true});
    make_practice(play);
    play->info.id = 0;
    play->info.attempt = 0;
    play->info.names[0] = naming_chosen(session->profile, 0);
    play->info.names[1] = (struct name){""};
    play->info.date = session->profile->today;
    session_adopt_solo(session, now);
    training_note_start(session);
}

void session_command(struct session *session, const struct command commands[MAX_PLAYERS])
{
    for (int32_t player = 0; player < MAX_PLAYERS; player++)
        play_command(&session->play, player, commands[player]);
}

/* The name of a player who uses --via is vouched for only once, when the connection opens. */
static void rename_peer(const struct moderation *moderation, struct channel *channel)
{
    if (channel->vouched)
        moderation_rename(moderation, &channel->vouched_name);
}

bool session_follow_rulings(struct session *session)
{
    struct profile *profile = session->profile;
    struct name *names = session->play.info.names;
    struct name listed = session->together.name;
    const bool changed = naming_follow_rulings(profile);
    if (moderation_rename(&profile->moderation, &listed))
        together_rename(&session->together, &listed);
    rename_peer(&profile->moderation, &session->together.client.channel);
    for (size_t i = 0; i < session->together.host.peer_count; i++)
        rename_peer(&profile->moderation, &session->together.host.peers[i]->channel);
    for (size_t player = 0; player < MAX_PLAYERS; player++)
        moderation_rename(&profile->moderation, &names[player]);
    /* A replay has the name that its row has, so that the admin's renaming finds both. */
    if (!session->shared && profile_is_visitor(profile) && play_counts(&session->play) &&
        !session->play.following)
        names[0] = naming_chosen(profile, 0);
    return changed;
}

void session_keep(struct session *session, bool for_good)
{
    session_follow_rulings(session);
    check_that_it_counts(session);
    session->rank = recording_keep(session->profile, &session->play, for_good);
    achievements_settle(session->profile, &session->play);
    training_keep(session);
    record_file_catch_up(&session->record_file, &session->play, session->profile->problems);
}

void session_advance(struct session *session, struct tick_news *out)
{
    struct profile *profile = session->profile;
    struct play *play = &session->play;
    record_file_watch(&session->record_file, play);
    out->ticked = play_advance(play, &out->events);
    out->foreseen = session->together.role == ROLE_JOINER;
    if (out->ticked)
        together_follow(&session->together, &out->events);
    if (out->ticked && !recording_follow(profile, play))
        claim(session);
    out->saved = out->ticked && save_point_follow(profile, play);
    out->medals = out->ticked ? achievements_follow(profile, play) : 0;
    training_follow(session);
    if (!game_is_over(&play->run.state.game))
        return;
    session->active = false;
    session_keep(session, true);
    save_point_settle(profile, play);
}

void session_pause(struct session *session)
{
    together_pause(&session->together);
    if (!session->shared)
        session_keep(session, false);
}

void session_resume(struct session *session, int64_t now)
{
    together_resume(&session->together, now);
    if (session->shared)
        return;
    mark_speed(session);
    claim(session);
}

static void end(struct session *session, bool for_good)
{
    together_leave(&session->together);
    if (session->active)
        session_keep(session, for_good);
    session->active = session->shared = false;
}

void session_put_aside(struct session *session)
{
    end(session, false);
}

void session_give_up(struct session *session)
{
    end(session, true);
}

bool session_sign(struct session *session, int32_t player, struct name name)
{
    struct name *signed_as = &session->play.info.names[player];
    const int32_t seat_here = session->shared ? 0 : player;
    /* Only a second player at this keyboard may go without a name. */
    if (strcmp(name.text, signed_as->text) == 0 || (name.text[0] == '\0' && seat_here == 0))
        return true;
    if (!naming_sign(session->profile, seat_here, name))
        return false;
    *signed_as = name;
    sharing_introduce(session);
    if (session->shared)
        together_rename(&session->together, &name);
    session_keep(session, true);
    return true;
}
