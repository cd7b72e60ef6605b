/* The results of a run: a name for the table, and what to do next. */
#include "ui/pages/ending.h"

#include "input/layout.h"
#include "profile/naming.h"
#include "session/training.h"
#include "ui/far_view.h"
#include "ui/pages/viewer.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/training.h"

#include <stdlib.h>

enum {
    ROW_PLAY_AGAIN,
    ROW_MENU,
    ROW_NAME,
    ROW_CONTINUE,
    ROW_RETRY,
    ROW_WATCH,
    ROW_COPY,
    ROW_HANGAR,
    ROW_RUN,
    ROW_WAIT
};

/* The keys of play also choose from the menu. So it waits a moment, and until the player has stopped tapping.
 */
enum { DEAF_TICKS = 45, QUIET_TICKS = 30 };
struct results ending_results(const struct ui *ui)
{
    const struct rival *rival = training_can_restart(&ui->session) ? NULL : ui_rival(ui);
    return (struct results){&ui->session.play, &ui->profile, rival, &ui->par};
}

bool ending_is_daily(const struct ui *ui)
{
    return ui->session.play.run.state.game.daily != 0 && !ui->session.training.is_of_boss;
}

static bool offers_save(const struct ui *ui)
{
    return ui->profile.has_save && !ui->session.play.info.practice;
}

static void offer_name(struct ui *ui, int32_t player)
{
    struct ending *ending = page_state(ui);
    ending->player = player;
    const struct name name = ui->session.play.info.names[player];
    ending->box = (struct name_box){
        .name = name.text[0] == '\0' && player == 0 ? naming_offered(&ui->profile, 0) : name,
        .offered = true};
}

/* A visitor has a name for good. A friend at the same keyboard has none. */
static int32_t first_to_name(const struct ui *ui)
{
    return profile_is_visitor(&ui->profile) ? 1 : ui->session.seat;
}

static bool can_be_named(const struct ui *ui)
{
    return (ui->session.rank > 0 || far_view_wants_name(ui)) &&
           (!profile_is_visitor(&ui->profile) || session_players_here(&ui->session) > 1);
}

/* Two at one keyboard are asked until the second has given a name. */
static bool lacks_name(const struct ui *ui)
{
    return far_view_wants_name(ui) || !naming_was_asked(&ui->profile, ui->session.play.info.id) ||
           (session_players_here(&ui->session) > 1 && ui->session.play.info.names[1].text[0] == '\0');
}

static void open_ending(struct ui *ui)
{
    struct ending *ending = page_state(ui);
    if (ending_is_daily(ui))
        ending->share = share_text(&ui->session.play, &ui->par, MB_CUR_MAX == 1);
    if (ending_is_daily(ui) && (!ui->session.play.info.practice || ui->launch.has_day))
        ui_set_parting_words(ui, &ending->share);
    ending->naming = can_be_named(ui) && lacks_name(ui);
    offer_name(ui, first_to_name(ui));
    ui->cues.music = ui->session.play.run.state.game.phase == PHASE_WON ? SOUND_VICTORY : SOUND_GAME_OVER;
    if (training_can_restart(&ui->session) && training_can_retry(&ui->session) &&
        !ui->session.training.is_of_boss)
        page_top(ui)->cursor.selected = ROW_RETRY;
    /* Enter must not lead towards losing the save. */
    if (offers_save(ui))
        page_top(ui)->cursor.selected = ROW_CONTINUE;
    if (together_owes_end(&ui->session.together))
        page_top(ui)->cursor.selected = ROW_WAIT;
}

static void tick_ending(struct ui *ui)
{
    struct ending *ending = page_state(ui);
    struct command unused[MAX_PLAYERS];
    page_tick_sky(ui);
    controller_tick(&ui->controller, ui->now, unused);
    ending->listening |= page_top(ui)->ticks >= max_of(DEAF_TICKS, ending->tapped_at + QUIET_TICKS) &&
                         controller_is_quiet(&ui->controller, ui->now);
}

/* A name that is only on offer is kept if it is `accepted`. False if it is taken. */
static bool keep_name(struct ui *ui, bool accepted)
{
    struct ending *ending = page_state(ui);
    const bool kept =
        (ending->box.offered && !accepted) || session_sign(&ui->session, ending->player, ending->box.name);
    offer_name(ui, ending->player);
    ending->box.refused = !kept;
    return kept;
}

/* A name counts even if the player is cut off before pressing Enter. */
static void close_ending(struct ui *ui)
{
    keep_name(ui, false);
}

/* Each player is asked in turn, unless `for_all`. */
static void finish_naming(struct ui *ui, bool for_all)
{
    struct ending *ending = page_state(ui);
    const bool kept = keep_name(ui, !for_all);
    ui_cue(ui, kept ? SOUND_MENU_SELECT : SOUND_REFUSE);
    if (!kept && !for_all)
        return;
    ending->naming = !for_all && ending->player + 1 < session_players_here(&ui->session);
    if (ending->naming)
        offer_name(ui, ending->player + 1);
}

static void copy_result(struct ui *ui)
{
    ui_cue(ui, SOUND_MENU_SELECT);
    page_share(ui, &ui->session.play, &ui->par);
}

static bool ending_key(struct ui *ui, const struct key_event *key)
{
    struct ending *ending = page_state(ui);
    if (ui_take_restart_key(ui, key))
        return true;
    if (key->stroke == STROKE_PRESS && action_is_button(ui_action_of(ui, key)))
        ending->tapped_at = page_top(ui)->ticks;
    if (!ending->listening)
        controller_key(&ui->controller, key, ui->now);
    else if (!ending->naming && layout_latin(key) == 'c' && key->stroke == STROKE_PRESS)
        copy_result(ui);
    else if (!ending->naming)
        return false;
    else if ((key->key == K_ENTER || key->key == K_ESC) && key->stroke == STROKE_PRESS)
        finish_naming(ui, key->key == K_ESC);
    else if (name_box_key(&ending->box, key))
        ui_cue(ui, SOUND_MENU_MOVE);
    return true;
}

static void ending_paste(struct ui *ui, const struct paste *paste)
{
    struct ending *ending = page_state(ui);
    if (ending->listening && ending->naming && name_box_paste(&ending->box, paste))
        ui_cue(ui, SOUND_MENU_MOVE);
}

static bool ending_mouse(struct ui *ui, const struct mouse_event *mouse)
{
    struct ending *ending = page_state(ui);
    if (mouse->change == MOUSE_PRESS)
        ending->tapped_at = page_top(ui)->ticks;
    if (!ending->listening) {
        controller_mouse(&ui->controller, mouse, VEC(0, 0), ui->now);
        return true;
    }
    if (!ending->naming)
        return false;
    if (mouse->change == MOUSE_PRESS)
        finish_naming(ui, true);
    return true;
}

/* The row does nothing, and goes once the partner has the end too. */
static void add_wait(const struct ui *ui, struct menu *menu)
{
    const int32_t seconds = together_seconds_held(&ui->session.together, ui->now);
    char label[sizeof menu->rows[0].label];
    snprintf(label, sizeof label, "Wait %d s more", seconds > 0 ? seconds : HOLD_SECONDS);
    menu_add(menu, ROW_WAIT, label, "Your partner is cut off. If you leave, they will miss the ending.");
}

static void fill_ending(const struct ui *ui, struct menu *menu)
{
    const struct ending *ending = page_state(ui);
    if (together_owes_end(&ui->session.together))
        add_wait(ui, menu);
    menu_add(menu, ROW_PLAY_AGAIN, "Play again", NULL);
    if (ending->lacks_run)
        menu_add(menu, ROW_RUN, "Route and build", NULL);
    if (ui_has_hangar(ui) && !ending_is_daily(ui) && !ui->session.shared)
        menu_add(menu, ROW_HANGAR, "Change ship or heat", NULL);
    if (offers_save(ui))
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
    if (training_can_retry(&ui->session))
        menu_add(menu, ROW_RETRY, "Practise the last 10 s",
                 "Enter takes you back to before the last hit. Nothing is saved.");
    menu_add(menu, ROW_COPY, "Copy the result", "With a code to challenge a friend.");
    menu_add(menu, ROW_WATCH, "Watch the replay", NULL);
    if (can_be_named(ui))
        menu_add(menu, ROW_NAME, "Change the name", "The name of this run in the score table.");
    menu_add(menu, ROW_MENU, "Menu", NULL);
}

static void leave_for_menu(struct ui *ui)
{
    session_put_aside(&ui->session);
    page_go(ui, ending_is_daily(ui) ? &daily_page : &game_menu_page);
}

static const struct page run_page = {
    .draw = ending_draw_run, .key = page_leave_by_enter, .mouse = page_leave_by_click};

static void ask_name_again(struct ui *ui)
{
    struct ending *ending = page_state(ui);
    ending->naming = true;
    offer_name(ui, first_to_name(ui));
    page_top(ui)->cursor.selected = ROW_PLAY_AGAIN;
}

static void choose_in_ending(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_MENU)
        leave_for_menu(ui);
    else if (id == ROW_NAME)
        ask_name_again(ui);
    else if (id == ROW_CONTINUE)
        ui_start_from_save(ui);
    else if (id == ROW_RETRY)
        ui_retry(ui);
    else if (id == ROW_COPY)
        copy_result(ui);
    else if (id == ROW_RUN)
        page_push(ui, &run_page);
    else if (id == ROW_HANGAR)
        page_choose_ship(ui, &ui->session, ui_mode(ui), &ui->choices[ui->mode]);
    else if (id == ROW_WATCH)
        viewer_open_play(ui, &ui->session.play);
    else if (id == ROW_PLAY_AGAIN)
        ui_start_again(ui);
}

const struct page ending_page = {
    .state_size = sizeof(struct ending),
    .open = open_ending,
    .close = close_ending,
    .draw = ending_draw,
    .tick = tick_ending,
    .key = ending_key,
    .mouse = ending_mouse,
    .paste = ending_paste,
    .fill = fill_ending,
    .choose = choose_in_ending,
    .escape = leave_for_menu,
};
