#include "ui/session.h"

#include "ui/page.h"

enum { HINT_TICKS = SECONDS(5), SAVED_TICKS = SECONDS(3), COUNTDOWN_TICKS = 72 };

bool session_is_practice(const struct arcade *arcade)
{
    return arcade->launch.setup.level > 0 && arcade->launch.mode == arcade_mode(arcade);
}

static bool keeps_saves(const struct arcade *arcade)
{
    return mode_has_saves(arcade_mode(arcade)) && !arcade->launch.kiosk && !session_is_practice(arcade);
}

void session_find_save(struct arcade *arcade)
{
    arcade->has_save =
        keeps_saves(arcade) && save_load(&arcade->save, arcade->paths.saves, arcade_mode(arcade),
                                         &arcade->notices.incoming) == FILE_READ;
}

static void take_controls(struct arcade *arcade)
{
    static const enum firing firings[] = {
        [SWITCH_AUTO] = FIRING_AUTOMATIC, [SWITCH_ON] = FIRING_ON, [SWITCH_OFF] = FIRING_OFF};
    const int32_t *values = arcade->settings.values;
    const struct controller_options options = {
        .scheme = values[SETTING_MOVEMENT] == CHOICE_MOVEMENT_STEP ? SCHEME_STEP : DEFAULT_GLIDE,
        .autofire = firings[values[SETTING_AUTOFIRE]],
        .mouse = values[SETTING_MOUSE] != 0,
    };
    controller_configure(&arcade->controller, &arcade_mode(arcade)->controls,
                         &arcade->settings.keymaps[arcade->mode], arcade->session.table.players, options);
    page_go(arcade, &play_page);
}

static void begin(struct arcade *arcade, struct setup setup, uint64_t id, bool demo)
{
    struct session *session = &arcade->session;
    struct launch *launch = &arcade->launch;
    session_abandon(arcade);
    setup.seed = launch->has_seed ? launch->setup.seed : random_next(&launch->random);
    /* A demo goes on to other games, however it was seeded. */
    launch->setup.seed += demo;
    setup.level = session_is_practice(arcade) ? launch->setup.level : 1;
    setup.players = arcade->choices[arcade->mode].players;
    run_start(&session->run, arcade_mode(arcade), setup);
    stage_reset(&session->stage);
    session->active = true;
    session->table = (struct table_id){arcade->mode, setup.difficulty, setup.players};
    session->id = id;
    session->demo = demo;
    session->practice = session_is_practice(arcade);
    session->saved_level = setup.resume.level;
    session->hint_ticks = demo ? 0 : HINT_TICKS;
    session->saved_ticks = session->countdown_ticks = session->toggle_ticks = 0;
    scores_load(&arcade->scores, &arcade->notices.incoming);
    take_controls(arcade);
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
    const struct save *save = &arcade->save;
    begin(arcade, (struct setup){.difficulty = save->difficulty, .resume = save->checkpoint}, save->run,
          false);
}

bool session_is_paused(const struct arcade *arcade)
{
    return arcade->session.active && arcade->session.table.mode == arcade->mode;
}

void session_resume(struct arcade *arcade)
{
    arcade->session.countdown_ticks = arcade->session.demo ? 0 : COUNTDOWN_TICKS;
    take_controls(arcade);
}

void session_keep_checkpoint(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    const struct game *game = &session->run.state.game;
    if (game->checkpoint.level <= session->saved_level || session->demo || !keeps_saves(arcade))
        return;
    session->saved_level = game->checkpoint.level;
    const struct save save = {game->checkpoint, game->difficulty, session->id};
    if (save_write(&save, arcade->paths.saves, session->run.mode, &arcade->notices.incoming))
        session->saved_ticks = SAVED_TICKS;
}

/* On a shared host the last name in the file is a stranger's. */
static struct name offered_name(const struct arcade *arcade)
{
    const struct name *last = arcade->launch.kiosk ? &arcade->own_name : &arcade->scores.last_name;
    return last->text[0] != '\0' ? *last : arcade->launch.login;
}

void session_rename(struct arcade *arcade)
{
    const struct table_id table = arcade->session.table;
    scores_record(&arcade->scores, table, &arcade->ending.entry, &arcade->notices.incoming);
    arcade->ending.rank = score_table_find(scores_table(&arcade->scores, table), arcade->session.id);
}

void session_abandon(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    const struct game *game = &session->run.state.game;
    const bool counts = session->active && !session->demo && !session->practice && game->score > 0;
    session->active = false;
    if (!counts)
        return;
    scores_load(&arcade->scores, &arcade->notices.incoming);
    arcade->ending.entry = (struct score_entry){.name = offered_name(arcade),
                                                .score = game->score,
                                                .ticks_played = game->tick,
                                                .date = date_from_time(time(NULL)),
                                                .run = session->id};
    if (score_table_rank(scores_table(&arcade->scores, session->table), &arcade->ending.entry) > 0)
        session_rename(arcade);
}

void session_finish(struct arcade *arcade)
{
    const struct session *session = &arcade->session;
    arcade->ending = (struct ending){.rank = 0};
    session_abandon(arcade);
    /* A run that has been won has nothing to continue. Another run's save stays. */
    session_find_save(arcade);
    if (arcade->has_save && arcade->save.run == session->id && session->run.state.game.phase == PHASE_WON)
        arcade->has_save = !save_discard(arcade->paths.saves, session->run.mode, &arcade->notices.incoming);
}

int32_t session_best(const struct arcade *arcade)
{
    const struct session *session = &arcade->session;
    const struct score_table *table = scores_table(&arcade->scores, session->table);
    const int32_t best = table->count > 0 ? table->entries[0].score : 0;
    return session->demo || session->practice ? best : max_of(best, session->run.state.game.score);
}

enum action session_action_of(const struct arcade *arcade, keycode key)
{
    const int32_t players =
        (session_is_paused(arcade) ? arcade->session.table : arcade->choices[arcade->mode]).players;
    return binding_find(&arcade->settings.keymaps[arcade->mode], arcade_mode(arcade)->controls.steering,
                        players, key)
        .action;
}
