#include "ui/runs.h"

#include "input/layout.h"
#include "profile/naming.h"
#include "profile/recording.h"
#include "profile/save_point.h"
#include "ui/multiplayer.h"
#include "ui/page.h"

#include <stdlib.h>

bool ui_is_practice(const struct ui *ui)
{
    return ui->launch.setup.level > 0 && ui->launch.mode == ui_mode(ui);
}

static struct terms terms_of(const struct launch *launch)
{
    const bool guest = launch->kiosk && launch->visitor.number == 0;
    return (struct terms){.keeps = guest ? KEEP_SCORE | KEEP_MEDALS : KEEP_ALL, .logged = true};
}

void ui_find_save(struct ui *ui)
{
    const bool kept = (terms_of(&ui->launch).keeps & KEEP_SAVE) && !ui_is_practice(ui);
    save_point_find(&ui->profile, kept ? ui_mode(ui) : NULL);
}

const struct run_record *ui_unfinished(const struct ui *ui)
{
    const bool offered = !ui->profile.is_guest && !ui_is_practice(ui) && !ui_is_paused(ui);
    return offered ? unfinished_find(&ui->profile, ui->mode, 0) : NULL;
}

int32_t ui_daily_day(const struct ui *ui)
{
    return ui->launch.has_day ? ui->launch.setup.daily : ui->profile.world_day;
}

static void take_controls(struct ui *ui)
{
    static const enum firing firings[] = {
        [SWITCH_AUTO] = FIRING_AUTOMATIC, [SWITCH_ON] = FIRING_ON, [SWITCH_OFF] = FIRING_OFF};
    static const enum key_scheme schemes[] = {[CHOICE_MOVEMENT_NUDGE] = SCHEME_NUDGE,
                                              [CHOICE_MOVEMENT_GLIDE] = SCHEME_GLIDE,
                                              [CHOICE_MOVEMENT_STEP] = SCHEME_STEP};
    const int32_t *values = ui->settings.values;
    const struct controller_options options = {
        .scheme = schemes[values[SETTING_MOVEMENT]],
        .autofire = firings[values[SETTING_AUTOFIRE]],
        .mouse = values[SETTING_MOUSE] != 0,
    };
    controller_configure(&ui->controller, &ui_mode(ui)->controls, &ui->settings.keymaps[ui->mode],
                         session_players_here(&ui->session), options);
    page_go(ui, &play_page);
}

static void adopt(struct ui *ui, bool shared, int32_t seat)
{
    struct session *session = &ui->session;
    /* Both of a pair keep the run, and in one folder that makes one replay. */
    session_open(session, &ui->profile, shared ? session->play.info.id : random_next(&ui->launch.random),
                 shared, seat);
    ui->mode = session->table.mode;
    take_controls(ui);
}

void ui_adopt(struct ui *ui)
{
    adopt(ui, false, 0);
    multiplayer_list(ui);
}

void ui_adopt_seat(struct ui *ui, int32_t seat)
{
    struct play *play = &ui->session.play;
    play->terms = terms_of(&ui->launch);
    play->info.date = ui->profile.today;
    adopt(ui, true, seat);
}

static void end(struct ui *ui, bool for_good)
{
    together_leave(&ui->together);
    if (ui->session.active)
        session_close(&ui->session, &ui->profile, for_good);
    ui->session.shared = false;
}

static uint64_t next_seed(struct launch *launch)
{
    return launch->has_seed ? launch->setup.seed : random_next(&launch->random);
}

static void begin(struct ui *ui, struct setup setup, uint64_t id, bool practice, bool demo)
{
    struct play *play = &ui->session.play;
    struct launch *launch = &ui->launch;
    const struct mode *mode = ui_mode(ui);
    end(ui, ui_is_paused(ui) && !practice && play->info.setup.daily == setup.daily);
    setup.seed = setup.daily != 0 ? mode->daily->seed(setup.daily) : next_seed(launch);
    /* A demo goes on to other games, however it was seeded. */
    launch->setup.seed += demo;
    profile_refresh(&ui->profile);
    const struct run_info info = {.mode = mode,
                                  .setup = setup,
                                  .practice = practice,
                                  .id = id,
                                  .names = {profile_name(&ui->profile, 0), setup.players > 1
                                                                               ? profile_name(&ui->profile, 1)
                                                                               : (struct name){""}},
                                  .date = ui->profile.today};
    play_start(play, &info, demo ? (struct terms){.keeps = 0} : terms_of(launch));
    play_seat_all(play, demo ? SEAT_AUTOPILOT : SEAT_PLAYER);
    ui_adopt(ui);
}

/* With a level, as practice. */
static void begin_as_chosen(struct ui *ui, int32_t level, bool demo)
{
    const struct table_id choice = ui->choices[ui->mode];
    const struct setup setup = {.difficulty = choice.difficulty, .players = choice.players, .level = level};
    begin(ui, setup, random_next(&ui->launch.random), level > 0, demo);
}

static void begin_daily(struct ui *ui, bool demo)
{
    const struct setup setup = {.difficulty = DIFFICULTY_NORMAL, .players = 1, .daily = ui_daily_day(ui)};
    begin(ui, setup, random_next(&ui->launch.random), setup.daily != ui->profile.world_day, demo);
}

static int32_t level_given(const struct ui *ui)
{
    return ui_is_practice(ui) ? ui->launch.setup.level : 0;
}

void ui_start_game(struct ui *ui)
{
    begin_as_chosen(ui, level_given(ui), false);
}

void ui_start_shared(struct ui *ui)
{
    const int32_t level = level_given(ui);
    const struct run_info info = {.mode = ui_mode(ui),
                                  .setup = {.seed = next_seed(&ui->launch),
                                            .difficulty = ui->choices[ui->mode].difficulty,
                                            .players = MAX_PLAYERS,
                                            .level = level},
                                  .practice = level > 0,
                                  .id = random_next(&ui->launch.random),
                                  .names = {profile_name(&ui->profile, 0)}};
    play_start(&ui->session.play, &info, terms_of(&ui->launch));
    ui_adopt_seat(ui, 0);
}

void ui_start_demo(struct ui *ui)
{
    if (ui->launch.setup.daily != 0)
        begin_daily(ui, true);
    else
        begin_as_chosen(ui, level_given(ui), true);
}

void ui_start_practice(struct ui *ui, int32_t level)
{
    begin_as_chosen(ui, level, false);
}

void ui_start_daily(struct ui *ui)
{
    begin_daily(ui, false);
}

void ui_start_again(struct ui *ui)
{
    const struct run_info *last = &ui->session.play.info;
    if (ui->session.shared)
        multiplayer_play_again(ui);
    else if (last->setup.daily != 0)
        begin_daily(ui, false);
    else
        begin_as_chosen(ui, last->practice ? last->setup.level : level_given(ui), false);
}

void ui_start_from_save(struct ui *ui)
{
    const struct save save = ui->profile.save;
    struct play *play = &ui->session.play;
    end(ui, false);
    /* Where it can, the run goes on in its log, so that its replay and its feats stay whole. */
    if (fallen_take_up(&ui->profile, &save, play, terms_of(&ui->launch)) &&
        play_continue(play, next_seed(&ui->launch)))
        ui_adopt(ui);
    else
        begin(ui, (struct setup){.difficulty = save.difficulty, .players = 1, .resume = save.checkpoint},
              save.run, false, false);
}

void ui_continue(struct ui *ui, struct run_record record)
{
    struct play *play = &ui->session.play;
    end(ui, false);
    if (!unfinished_take_up(&ui->profile, record, play, terms_of(&ui->launch)))
        return;
    recorder_watch(&ui->recorder, play);
    ui_adopt(ui);
    ui->profile.recording.origin =
        (struct origin){record.entry.replay, (uint32_t)max_of((int32_t)record.entry.ticks_played,
                                                              (int32_t)play->run.state.game.tick)};
    page_go(ui, &game_menu_page);
}

bool ui_is_paused(const struct ui *ui)
{
    return ui->session.active && ui->session.table.mode == ui->mode;
}

void ui_resume(struct ui *ui)
{
    struct session *session = &ui->session;
    if (!session->shared)
        together_resume(&ui->together, ui->now);
    session_resume(session);
    take_controls(ui);
}

bool ui_advance(struct ui *ui)
{
    struct session *session = &ui->session;
    recorder_watch(&ui->recorder, &session->play);
    const bool ticked = session_advance(session, &ui->profile, &ui->cues);
    if (!game_is_over(&session->play.run.state.game))
        return ticked;
    recorder_catch_up(&ui->recorder, &session->play, &ui->notices.incoming);
    if (session_is_demo(session))
        ui_start_demo(ui);
    else
        page_go(ui, &ending_page);
    return ticked;
}

void ui_abandon(struct ui *ui)
{
    end(ui, false);
}

void ui_finish(struct ui *ui)
{
    const struct play *play = &ui->session.play;
    struct profile *profile = &ui->profile;
    ui->session.rank = session_close(&ui->session, profile, true);
    if (play->info.setup.daily != 0 && (!play->info.practice || ui->launch.has_day))
        ui->parting_words = share_text(play, MB_CUR_MAX == 1);
    /* A run that has been won has nothing to continue. Another run's save stays. */
    ui_find_save(ui);
    if (profile->save.run == play->info.id && play_keeps(play, KEEP_SAVE) &&
        play->run.state.game.phase == PHASE_WON)
        save_point_discard(profile);
}

bool ui_rename_player(struct ui *ui, int32_t player, const struct name *name)
{
    struct play *play = &ui->session.play;
    const bool shared = ui->session.shared;
    if (naming_is_taken(&ui->profile, name))
        return false;
    /* Only the second player may go without. */
    if (name->text[0] == '\0' && (player == 0 || shared))
        return true;
    play->info.names[player] = ui->profile.own_names[shared ? 0 : player] = *name;
    if (shared)
        together_rename(&ui->together, name);
    ui->session.rank = recording_end(&ui->profile, play, true);
    return true;
}

enum action ui_action_of(const struct ui *ui, const struct key_event *key)
{
    const int32_t players =
        ui_is_paused(ui) ? session_players_here(&ui->session) : ui->choices[ui->mode].players;
    return binding_find(&ui->settings.keymaps[ui->mode], ui_mode(ui)->controls.steering, players, key).action;
}

/* Esc, Q and what may be Ctrl-C, which also pause, lead out instead. */
bool ui_key_resumes(const struct ui *ui, const struct key_event *key)
{
    const struct control *owner = keymap_owner(&ui->settings.keymaps[ui->mode], 'q');
    const bool leads_out = key->key == K_ESC || layout_is_unknown_shortcut(key) ||
                           (layout_latin(key) == 'q' && !(owner && owner->action == ACTION_PAUSE));
    return key->stroke == STROKE_PRESS && ui_action_of(ui, key) == ACTION_PAUSE && !leads_out &&
           key->key != K_ENTER && key->key != K_SPACE;
}
