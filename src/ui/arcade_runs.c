#include "ui/arcade_runs.h"

#include "input/layout.h"
#include "keep/naming.h"
#include "keep/save_point.h"
#include "keep/sitting.h"
#include "ui/company.h"
#include "ui/page.h"

#include <stdlib.h>

bool arcade_is_practice(const struct arcade *arcade)
{
    return arcade->launch.setup.level > 0 && arcade->launch.mode == arcade_mode(arcade);
}

static struct terms terms_of(const struct launch *launch)
{
    const bool guest = launch->kiosk && launch->visitor.number == 0;
    return (struct terms){.keeps = guest ? KEEP_SCORE | KEEP_MEDALS : KEEP_ALL, .logged = true};
}

void arcade_find_save(struct arcade *arcade)
{
    const bool kept = (terms_of(&arcade->launch).keeps & KEEP_SAVE) && !arcade_is_practice(arcade);
    save_point_find(&arcade->records, kept ? arcade_mode(arcade) : NULL);
}

const struct run_note *arcade_unfinished(const struct arcade *arcade)
{
    const bool offered =
        !arcade->records.shared_host && !arcade_is_practice(arcade) && !arcade_is_paused(arcade);
    return offered ? unfinished_find(&arcade->records, arcade->mode, 0) : NULL;
}

int32_t arcade_daily_day(const struct arcade *arcade)
{
    return arcade->launch.has_day ? arcade->launch.setup.daily : arcade->records.world_day;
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
                         &arcade->settings.keymaps[arcade->mode], session_players_here(&arcade->session),
                         options);
    page_go(arcade, &play_page);
}

static void adopt(struct arcade *arcade, bool shared, int32_t seat)
{
    struct session *session = &arcade->session;
    /* Both of a pair keep the run, and in one folder that makes one replay. */
    session_open(session, &arcade->records,
                 shared ? session->play.ticket.id : random_next(&arcade->launch.random), shared, seat);
    arcade->mode = session->table.mode;
    take_controls(arcade);
}

void arcade_adopt(struct arcade *arcade)
{
    adopt(arcade, false, 0);
    company_list(arcade);
}

void arcade_adopt_seat(struct arcade *arcade, int32_t seat)
{
    struct play *play = &arcade->session.play;
    play->terms = terms_of(&arcade->launch);
    play->ticket.date = arcade->records.today;
    adopt(arcade, true, seat);
}

static void end(struct arcade *arcade, bool for_good)
{
    together_leave(&arcade->together);
    if (arcade->session.active)
        session_close(&arcade->session, &arcade->records, for_good);
    arcade->session.shared = false;
}

static uint64_t next_seed(struct launch *launch)
{
    return launch->has_seed ? launch->setup.seed : random_next(&launch->random);
}

static void begin(struct arcade *arcade, struct setup setup, uint64_t id, bool practice, bool demo)
{
    struct play *play = &arcade->session.play;
    struct launch *launch = &arcade->launch;
    const struct mode *mode = arcade_mode(arcade);
    end(arcade, arcade_is_paused(arcade) && !practice && play->ticket.setup.daily == setup.daily);
    setup.seed = setup.daily != 0 ? mode->daily->seed(setup.daily) : next_seed(launch);
    /* A demo goes on to other games, however it was seeded. */
    launch->setup.seed += demo;
    records_refresh(&arcade->records);
    const struct ticket ticket = {
        .mode = mode,
        .setup = setup,
        .practice = practice,
        .id = id,
        .names = {records_name(&arcade->records, 0),
                  setup.players > 1 ? records_name(&arcade->records, 1) : (struct name){""}},
        .date = arcade->records.today};
    play_start(play, &ticket, demo ? (struct terms){.keeps = 0} : terms_of(launch));
    play_seat_all(play, demo ? SEAT_AUTOPILOT : SEAT_PLAYER);
    arcade_adopt(arcade);
}

/* With a level, as practice. */
static void begin_as_chosen(struct arcade *arcade, int32_t level, bool demo)
{
    const struct table_id choice = arcade->choices[arcade->mode];
    const struct setup setup = {.difficulty = choice.difficulty, .players = choice.players, .level = level};
    begin(arcade, setup, random_next(&arcade->launch.random), level > 0, demo);
}

static void begin_daily(struct arcade *arcade, bool demo)
{
    const struct setup setup = {
        .difficulty = DIFFICULTY_NORMAL, .players = 1, .daily = arcade_daily_day(arcade)};
    begin(arcade, setup, random_next(&arcade->launch.random), setup.daily != arcade->records.world_day, demo);
}

static int32_t level_given(const struct arcade *arcade)
{
    return arcade_is_practice(arcade) ? arcade->launch.setup.level : 0;
}

void arcade_start_game(struct arcade *arcade)
{
    begin_as_chosen(arcade, level_given(arcade), false);
}

void arcade_start_shared(struct arcade *arcade)
{
    const int32_t level = level_given(arcade);
    const struct ticket ticket = {.mode = arcade_mode(arcade),
                                  .setup = {.seed = next_seed(&arcade->launch),
                                            .difficulty = arcade->choices[arcade->mode].difficulty,
                                            .players = MAX_PLAYERS,
                                            .level = level},
                                  .practice = level > 0,
                                  .id = random_next(&arcade->launch.random),
                                  .names = {records_name(&arcade->records, 0)}};
    play_start(&arcade->session.play, &ticket, terms_of(&arcade->launch));
    arcade_adopt_seat(arcade, 0);
}

void arcade_start_demo(struct arcade *arcade)
{
    if (arcade->launch.setup.daily != 0)
        begin_daily(arcade, true);
    else
        begin_as_chosen(arcade, level_given(arcade), true);
}

void arcade_start_practice(struct arcade *arcade, int32_t level)
{
    begin_as_chosen(arcade, level, false);
}

void arcade_start_daily(struct arcade *arcade)
{
    begin_daily(arcade, false);
}

void arcade_start_again(struct arcade *arcade)
{
    const struct ticket *last = &arcade->session.play.ticket;
    if (arcade->session.shared)
        company_play_again(arcade);
    else if (last->setup.daily != 0)
        begin_daily(arcade, false);
    else
        begin_as_chosen(arcade, last->practice ? last->setup.level : level_given(arcade), false);
}

void arcade_start_from_save(struct arcade *arcade)
{
    const struct save save = arcade->records.save;
    struct play *play = &arcade->session.play;
    end(arcade, false);
    /* Where it can, the run goes on in its log, so that its replay and its feats stay whole. */
    if (fallen_take_up(&arcade->records, &save, play, terms_of(&arcade->launch)) &&
        play_continue(play, next_seed(&arcade->launch)))
        arcade_adopt(arcade);
    else
        begin(arcade, (struct setup){.difficulty = save.difficulty, .players = 1, .resume = save.checkpoint},
              save.run, false, false);
}

void arcade_continue(struct arcade *arcade, struct run_note note)
{
    struct play *play = &arcade->session.play;
    end(arcade, false);
    if (!unfinished_take_up(&arcade->records, note, play, terms_of(&arcade->launch)))
        return;
    recorder_watch(&arcade->recorder, play);
    arcade_adopt(arcade);
    arcade->records.sitting.origin =
        (struct origin){note.entry.replay, (uint32_t)max_of((int32_t)note.entry.ticks_played,
                                                            (int32_t)play->run.state.game.tick)};
    page_go(arcade, &game_menu_page);
}

bool arcade_is_paused(const struct arcade *arcade)
{
    return arcade->session.active && arcade->session.table.mode == arcade->mode;
}

void arcade_resume(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    if (!session->shared)
        together_resume(&arcade->together, arcade->now);
    session_resume(session);
    take_controls(arcade);
}

bool arcade_advance(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    recorder_watch(&arcade->recorder, &session->play);
    const bool ticked = session_advance(session, &arcade->records, &arcade->cues);
    if (!game_is_over(&session->play.run.state.game))
        return ticked;
    recorder_catch_up(&arcade->recorder, &session->play, &arcade->notices.incoming);
    if (session_is_demo(session))
        arcade_start_demo(arcade);
    else
        page_go(arcade, &ending_page);
    return ticked;
}

void arcade_abandon(struct arcade *arcade)
{
    end(arcade, false);
}

int32_t arcade_finish(struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    struct records *records = &arcade->records;
    const int32_t rank = session_close(&arcade->session, records, true);
    if (play->ticket.setup.daily != 0 && (!play->ticket.practice || arcade->launch.has_day))
        arcade->parting_words = share_text(play, MB_CUR_MAX == 1);
    /* A run that has been won has nothing to continue. Another run's save stays. */
    arcade_find_save(arcade);
    if (records->save.run == play->ticket.id && play_keeps(play, KEEP_SAVE) &&
        play->run.state.game.phase == PHASE_WON)
        save_point_discard(records);
    return rank;
}

void arcade_keep_name(struct arcade *arcade)
{
    struct ending *ending = &arcade->ending;
    struct play *play = &arcade->session.play;
    ending->name_taken = ending->name_edited && naming_is_taken(&arcade->records, &ending->name);
    /* Only the second player may go without. */
    if (ending->name_edited && !ending->name_taken &&
        (ending->name.text[0] != '\0' || (ending->player > 0 && !arcade->session.shared))) {
        const bool shared = arcade->session.shared;
        play->ticket.names[ending->player] = arcade->records.own_names[shared ? 0 : ending->player] =
            ending->name;
        if (shared)
            together_rename(&arcade->together, &ending->name);
        ending->rank = sitting_end(&arcade->records, play, true);
    }
    ending->name_edited = false;
}

enum action arcade_action_of(const struct arcade *arcade, const struct key_event *key)
{
    const int32_t players = arcade_is_paused(arcade) ? session_players_here(&arcade->session)
                                                     : arcade->choices[arcade->mode].players;
    return binding_find(&arcade->settings.keymaps[arcade->mode], arcade_mode(arcade)->controls.steering,
                        players, key)
        .action;
}

/* Esc and Q, which also pause, lead out instead. */
bool arcade_key_resumes(const struct arcade *arcade, const struct key_event *key)
{
    const struct control *owner = keymap_owner(&arcade->settings.keymaps[arcade->mode], 'q');
    const bool leads_out =
        key->key == K_ESC || (layout_latin(key) == 'q' && !(owner && owner->action == ACTION_PAUSE));
    return key->stroke == STROKE_PRESS && arcade_action_of(arcade, key) == ACTION_PAUSE && !leads_out &&
           key->key != K_ENTER && key->key != K_SPACE;
}
