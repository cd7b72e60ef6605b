#include "ui/session.h"

#include "input/layout.h"
#include "keep/chase.h"
#include "keep/naming.h"
#include "keep/save_point.h"
#include "keep/sitting.h"
#include "ui/company.h"
#include "ui/opening.h"
#include "ui/page.h"

#include <stdarg.h>
#include <stdlib.h>

enum { TOGGLE_TICKS = SECONDS(2), SAVED_TICKS = SECONDS(3), MEDAL_TICKS = SECONDS(3), COUNTDOWN_TICKS = 72 };

bool session_is_practice(const struct arcade *arcade)
{
    return arcade->launch.setup.level > 0 && arcade->launch.mode == arcade_mode(arcade);
}

static struct terms terms_of(const struct launch *launch)
{
    const bool guest = launch->kiosk && launch->visitor.number == 0;
    return (struct terms){.keeps = guest ? KEEP_SCORE | KEEP_MEDALS : KEEP_ALL, .logged = true};
}

void session_find_save(struct arcade *arcade)
{
    const bool kept = (terms_of(&arcade->launch).keeps & KEEP_SAVE) && !session_is_practice(arcade);
    save_point_find(&arcade->records, kept ? arcade_mode(arcade) : NULL);
}

const struct run_note *session_unfinished(const struct arcade *arcade)
{
    const bool offered =
        !arcade->records.shared_host && !session_is_practice(arcade) && !session_is_paused(arcade);
    return offered ? unfinished_find(&arcade->records, arcade->mode, 0) : NULL;
}

int32_t session_daily_day(const struct arcade *arcade)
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
                         &arcade->settings.keymaps[arcade->mode], session_players_here(arcade), options);
    page_go(arcade, &play_page);
}

static void adopt(struct arcade *arcade, bool shared, int32_t seat)
{
    struct session *session = &arcade->session;
    stage_reset(&session->stage);
    session->active = true;
    session->shared = shared;
    session->seat = seat;
    session->table = records_table(&arcade->records, &session->play.ticket);
    session->medals_to_show = 0;
    session->medal_ticks = 0;
    /* Both of a pair keep the run, and in one folder that makes one replay. */
    sitting_begin(&arcade->records, &session->play,
                  shared ? session->play.ticket.id : random_next(&arcade->launch.random), (struct origin){0});
    arcade->records.sitting.shared = shared;
    session->opening_ticks = session_is_demo(session) ? 0 : OPENING_TICKS;
    session->hint_ticks = session_is_demo(session) ? 0 : HINT_TICKS;
    session->opening_banner = session_is_demo(session) ? NULL : run_status(&session->play.run).banner;
    session->saved_ticks = session->countdown_ticks = session->toggle_ticks = 0;
    arcade->mode = session->table.mode;
    take_controls(arcade);
}

void session_adopt(struct arcade *arcade)
{
    adopt(arcade, false, 0);
    company_list(arcade);
}

void session_adopt_seat(struct arcade *arcade, int32_t seat)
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
        sitting_end(&arcade->records, &arcade->session.play, for_good);
    arcade->session.active = arcade->session.shared = false;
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
    end(arcade, session_is_paused(arcade) && !practice && play->ticket.setup.daily == setup.daily);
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
    session_adopt(arcade);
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
        .difficulty = DIFFICULTY_NORMAL, .players = 1, .daily = session_daily_day(arcade)};
    begin(arcade, setup, random_next(&arcade->launch.random), setup.daily != arcade->records.world_day, demo);
}

static int32_t level_given(const struct arcade *arcade)
{
    return session_is_practice(arcade) ? arcade->launch.setup.level : 0;
}

void session_start(struct arcade *arcade)
{
    begin_as_chosen(arcade, level_given(arcade), false);
}

void session_start_shared(struct arcade *arcade)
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
    session_adopt_seat(arcade, 0);
}

void session_start_demo(struct arcade *arcade)
{
    if (arcade->launch.setup.daily != 0)
        begin_daily(arcade, true);
    else
        begin_as_chosen(arcade, level_given(arcade), true);
}

void session_start_practice(struct arcade *arcade, int32_t level)
{
    begin_as_chosen(arcade, level, false);
}

void session_start_daily(struct arcade *arcade)
{
    begin_daily(arcade, false);
}

void session_start_again(struct arcade *arcade)
{
    const struct ticket *last = &arcade->session.play.ticket;
    if (arcade->session.shared)
        company_play_again(arcade);
    else if (last->setup.daily != 0)
        begin_daily(arcade, false);
    else
        begin_as_chosen(arcade, last->practice ? last->setup.level : level_given(arcade), false);
}

void session_start_from_save(struct arcade *arcade)
{
    const struct save save = arcade->records.save;
    struct play *play = &arcade->session.play;
    end(arcade, false);
    /* Where it can, the run goes on in its log, so that its replay and its feats stay whole. */
    if (fallen_take_up(&arcade->records, &save, play, terms_of(&arcade->launch)) &&
        play_continue(play, next_seed(&arcade->launch)))
        session_adopt(arcade);
    else
        begin(arcade, (struct setup){.difficulty = save.difficulty, .players = 1, .resume = save.checkpoint},
              save.run, false, false);
}

void session_continue(struct arcade *arcade, struct run_note note)
{
    struct play *play = &arcade->session.play;
    end(arcade, false);
    if (!unfinished_take_up(&arcade->records, note, play, terms_of(&arcade->launch)))
        return;
    recorder_watch(&arcade->recorder, play);
    session_adopt(arcade);
    arcade->records.sitting.origin =
        (struct origin){note.entry.replay, (uint32_t)max_of((int32_t)note.entry.ticks_played,
                                                            (int32_t)play->run.state.game.tick)};
    page_go(arcade, &game_menu_page);
}

int32_t session_players_here(const struct arcade *arcade)
{
    return arcade->session.shared ? 1 : arcade->session.table.players;
}

bool session_is_paused(const struct arcade *arcade)
{
    return arcade->session.active && arcade->session.table.mode == arcade->mode;
}

void session_resume(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    if (!session->shared)
        together_resume(&arcade->together, arcade->now);
    const bool unplayed = session->opening_ticks > 0 && session->play.progress.at == 0;
    session->opening_ticks = unplayed ? OPENING_TICKS : 0;
    session->countdown_ticks = unplayed || session_is_demo(session) ? 0 : COUNTDOWN_TICKS;
    take_controls(arcade);
}

void session_tell(struct session *session, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->toggle, sizeof session->toggle, format, arguments);
    va_end(arguments);
    session->toggle_ticks = TOGGLE_TICKS;
}

/* Keeps save points, medals and the run itself. */
static void follow(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    sitting_follow(&arcade->records, &session->play);
    if (save_point_follow(&arcade->records, &session->play))
        session->saved_ticks = SAVED_TICKS;
    session->medals_to_show |= chase_follow(&arcade->records, &session->play);

    if (session->medals_to_show != 0 && session->medal_ticks++ == 0)
        arcade_cue(arcade, SOUND_MEDAL, 0);
    if (session->medal_ticks == MEDAL_TICKS) {
        session->medals_to_show &= session->medals_to_show - 1;
        session->medal_ticks = 0;
    }
}

bool session_advance(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    struct events events;
    recorder_watch(&arcade->recorder, &session->play);
    const bool ticked = play_advance(&session->play, &events);
    if (ticked) {
        stage_tick(&session->stage, session->play.run.mode, &events);
        cues_follow(&arcade->cues, &session->play.run, &events, session->stage.camera);
        follow(arcade);
    }
    if (!game_is_over(&session->play.run.state.game))
        return ticked;
    recorder_catch_up(&arcade->recorder, &session->play, &arcade->notices.incoming);
    if (session_is_demo(session))
        session_start_demo(arcade);
    else
        page_go(arcade, &ending_page);
    return ticked;
}

void session_abandon(struct arcade *arcade)
{
    end(arcade, false);
}

int32_t session_finish(struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    struct records *records = &arcade->records;
    const int32_t rank = sitting_end(records, play, true);
    arcade->session.active = false;
    if (play->ticket.setup.daily != 0 && (!play->ticket.practice || arcade->launch.has_day))
        arcade->parting_words = share_text(play, MB_CUR_MAX == 1);
    /* A run that has been won has nothing to continue. Another run's save stays. */
    session_find_save(arcade);
    if (records->save.run == play->ticket.id && play_keeps(play, KEEP_SAVE) &&
        play->run.state.game.phase == PHASE_WON)
        save_point_discard(records);
    return rank;
}

void session_keep_name(struct arcade *arcade)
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

enum action session_action_of(const struct arcade *arcade, const struct key_event *key)
{
    const int32_t players =
        session_is_paused(arcade) ? session_players_here(arcade) : arcade->choices[arcade->mode].players;
    return binding_find(&arcade->settings.keymaps[arcade->mode], arcade_mode(arcade)->controls.steering,
                        players, key)
        .action;
}

/* Esc and Q, which also pause, lead out instead. */
bool session_key_resumes(const struct arcade *arcade, const struct key_event *key)
{
    const struct control *owner = keymap_owner(&arcade->settings.keymaps[arcade->mode], 'q');
    const bool leads_out =
        key->key == K_ESC || (layout_latin(key) == 'q' && !(owner && owner->action == ACTION_PAUSE));
    return key->stroke == STROKE_PRESS && session_action_of(arcade, key) == ACTION_PAUSE && !leads_out &&
           key->key != K_ENTER && key->key != K_SPACE;
}
