#include "ui/session.h"

#include "ui/page.h"

enum { HINT_TICKS = SECONDS(5), SAVED_TICKS = SECONDS(3), COUNTDOWN_TICKS = 72 };

bool session_is_practice(const struct arcade *arcade)
{
    return arcade->launch.setup.level > 0 && arcade->launch.mode == arcade_mode(arcade);
}

static struct terms terms_of(const struct launch *launch)
{
    return (struct terms){.keeps = launch->kiosk ? KEEP_SCORE : KEEP_ALL, .logged = !launch->kiosk};
}

void session_find_save(struct arcade *arcade)
{
    const bool kept = (terms_of(&arcade->launch).keeps & KEEP_SAVE) && !session_is_practice(arcade);
    records_find_save(&arcade->records, kept ? arcade_mode(arcade) : NULL);
}

static void take_controls(struct arcade *arcade)
{
    static const enum firing firings[] = {
        [SWITCH_AUTO] = FIRING_AUTOMATIC, [SWITCH_ON] = FIRING_ON, [SWITCH_OFF] = FIRING_OFF};
    static const enum key_scheme schemes[] = {[CHOICE_MOVEMENT_NUDGE] = SCHEME_NUDGE,
                                              [CHOICE_MOVEMENT_GLIDE] = SCHEME_GLIDE,
                                              [CHOICE_MOVEMENT_STEP] = SCHEME_STEP};
    const int32_t *values = arcade->settings.values;
    const struct controller_options options = {
        .scheme = schemes[values[SETTING_MOVEMENT]],
        .autofire = firings[values[SETTING_AUTOFIRE]],
        .mouse = values[SETTING_MOUSE] != 0,
    };
    controller_configure(&arcade->controller, &arcade_mode(arcade)->controls,
                         &arcade->settings.keymaps[arcade->mode], arcade->session.table.players, options);
    page_go(arcade, &play_page);
}

void session_adopt(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    stage_reset(&session->stage);
    session->active = true;
    session->table = records_table(&arcade->records, &session->play.ticket);
    session->saved_level = session->play.run.state.game.checkpoint.level;
    session->hint_ticks = session_is_demo(session) ? 0 : HINT_TICKS;
    session->saved_ticks = session->countdown_ticks = session->toggle_ticks = 0;
    arcade->mode = session->table.mode;
    take_controls(arcade);
}

static void begin(struct arcade *arcade, struct setup setup, uint64_t id, bool demo)
{
    struct play *play = &arcade->session.play;
    struct launch *launch = &arcade->launch;
    session_abandon(arcade);
    setup.seed = launch->has_seed ? launch->setup.seed : random_next(&launch->random);
    /* A demo goes on to other games, however it was seeded. */
    launch->setup.seed += demo;
    setup.level = session_is_practice(arcade) ? launch->setup.level : 1;
    setup.players = arcade->choices[arcade->mode].players;
    scores_load(&arcade->records.scores, &arcade->notices.incoming);
    const struct ticket ticket = {.mode = arcade_mode(arcade),
                                  .setup = setup,
                                  .practice = session_is_practice(arcade),
                                  .id = id,
                                  .names = {records_name(&arcade->records)},
                                  .date = arcade->records.today};
    play_start(play, &ticket, demo ? (struct terms){.keeps = 0} : terms_of(launch));
    play_seat_all(play, demo ? SEAT_AUTOPILOT : SEAT_PLAYER);
    session_adopt(arcade);
}

static void begin_afresh(struct arcade *arcade, bool demo)
{
    const struct setup setup = {.difficulty = arcade->choices[arcade->mode].difficulty};
    begin(arcade, setup, random_next(&arcade->launch.random), demo);
}

void session_start(struct arcade *arcade)
{
    begin_afresh(arcade, false);
}

void session_start_demo(struct arcade *arcade)
{
    begin_afresh(arcade, true);
}

void session_start_from_save(struct arcade *arcade)
{
    const struct save *save = &arcade->records.save;
    begin(arcade, (struct setup){.difficulty = save->difficulty, .resume = save->checkpoint}, save->run,
          false);
}

bool session_is_paused(const struct arcade *arcade)
{
    return arcade->session.active && arcade->session.table.mode == arcade->mode;
}

void session_resume(struct arcade *arcade)
{
    arcade->session.countdown_ticks = session_is_demo(&arcade->session) ? 0 : COUNTDOWN_TICKS;
    take_controls(arcade);
}

void session_keep_checkpoint(struct session *session, struct records *records)
{
    const int32_t level = session->play.run.state.game.checkpoint.level;
    if (level <= session->saved_level)
        return;
    session->saved_level = level;
    if (records_save(records, &session->play))
        session->saved_ticks = SAVED_TICKS;
}

void session_abandon(struct arcade *arcade)
{
    if (!arcade->session.active)
        return;
    arcade->session.active = false;
    arcade->ending.rank = records_enter(&arcade->records, &arcade->session.play, &arcade->ending.entry);
}

void session_finish(struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    struct records *records = &arcade->records;
    arcade->ending = (struct ending){.rank = 0};
    session_abandon(arcade);
    /* A run that has been won has nothing to continue. Another run's save stays. */
    session_find_save(arcade);
    if (records->has_save && records->save.run == play->ticket.id && play_keeps(play, KEEP_SAVE) &&
        play->run.state.game.phase == PHASE_WON)
        records_discard_save(records, play->run.mode);
}

enum action session_action_of(const struct arcade *arcade, keycode key)
{
    const int32_t players =
        (session_is_paused(arcade) ? arcade->session.table : arcade->choices[arcade->mode]).players;
    return binding_find(&arcade->settings.keymaps[arcade->mode], arcade_mode(arcade)->controls.steering,
                        players, key)
        .action;
}
