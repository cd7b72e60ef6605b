/* A game's own menu, which is also the pause menu. */
#include "ui/pages/game_menu.h"

#include "profile/save_point.h"
#include "profile/unfinished.h"
#include "profile/unlocks.h"
#include "session/racing.h"
#include "ui/choices.h"
#include "ui/practice.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/training.h"
#include "ui/widgets/medal_view.h"

struct game_menu {
    int32_t practice; /* as in ui/practice.h */
    char unfinished_help[128];
    char ship_helps[MAX_PLAYERS][128], heat_help[128]; /* written as the menu is filled */
};

/* The run that Continue would take up, if no game is paused here; or NULL. */
static const struct run_record *stored_run(const struct ui *ui)
{
    return ui_is_practice(ui) || ui_is_paused(ui) ? NULL : unfinished_run(&ui->profile, ui->mode);
}

static void describe_unfinished(struct ui *ui)
{
    struct game_menu *state = page_state(ui);
    const struct run_record *record = stored_run(ui);
    if (!record)
        return;
    const struct entry_text reached = entry_reached(&record->entry, ui_mode(ui));
    snprintf(state->unfinished_help, sizeof state->unfinished_help,
             "Where you stopped: %.20s%s%d points, at %s, on %.30s.", reached.text,
             reached.text[0] != '\0' ? ", " : "", record->entry.score,
             duration_format(record->entry.ticks_played).text, table_label(record->table, ui_mode(ui)).text);
}

static void open_game_menu(struct ui *ui)
{
    struct game_menu *state = page_state(ui);
    save_point_find(&ui->profile, ui_is_practice(ui) ? NULL : ui_mode(ui));
    if (!ui_is_paused(ui))
        profile_refresh(&ui->profile);
    describe_unfinished(ui);
    state->practice = max_of(0, practices_on_offer(ui).levels - 1);
    ui->cues.music = ui_is_paused(ui) ? run_status(&ui->session.play.run).music : ui_mode(ui)->menu_music;
}

static void add_setting(const struct ui *ui, struct menu *menu, enum setting_id id, const char *help)
{
    struct menu_row *row = menu_add(menu, ROW_FIRST_SETTING + (int32_t)id, setting_describe(id)->label, help);
    menu_row_set_value(row, setting_format(id, ui->settings.values[id]).text, true);
}

static void add_ships(const struct ui *ui, struct menu *menu)
{
    struct game_menu *state = page_state(ui);
    const struct setup *choice = &ui->choices[ui->mode];
    struct menu_row *row = &menu->rows[menu->count];
    choice_add_ships(choice, ui_mode(ui), menu, ROW_SHIP);
    for (int32_t player = 0; player < choice->players; player++, row++) {
        const struct choice_text feat = ship_feat_text(&ui->profile, ui_mode(ui), choice->ships[player]);
        char *help = state->ship_helps[player];
        if (feat.text[0] != '\0')
            snprintf(help, sizeof state->ship_helps[0], "%s · Enter: more", feat.text);
        else
            snprintf(help, sizeof state->ship_helps[0], "%s · Enter: all ships",
                     ui_variants(ui).ships[choice->ships[player]].line);
        if (feat.text[0] != '\0')
            snprintf(row->value, sizeof row->value, "%s (locked)",
                     ui_variants(ui).ships[choice->ships[player]].name);
        row->help = help;
        row->ink = feat.text[0] != '\0' ? INK_SALMON : INK_NONE;
    }
}

static const char *difficulty_help(const struct ui *ui)
{
    struct game_menu *state = page_state(ui);
    const int32_t heat = ui->choices[ui->mode].heat;
    if (heat == 0)
        return ui_has_hangar(ui) ? "For the next new game. Win on normal to unlock heat 1, which is harder."
                                 : "For the next new game. Each has its own score table.";
    snprintf(state->heat_help, sizeof state->heat_help,
             "Heat %d: %d extra rule%s, and %d%% more points. Enter on Ship shows the rules.", heat, heat,
             heat == 1 ? "" : "s", ui_variants(ui).heats[heat].points_percent - 100);
    return state->heat_help;
}

static void fill_options(const struct ui *ui, struct menu *menu)
{
    static const char *const movements[] = {
        [CHOICE_MOVEMENT_NUDGE] = "Nudge: a tap moves a little. Tap quickly, or hold, to go further.",
        [CHOICE_MOVEMENT_GLIDE] = "Glide: a press keeps you moving for about half a second.",
        [CHOICE_MOVEMENT_STEP] = "Step: each press moves a short way, and stops."};
    const struct setup choice = ui->choices[ui->mode];
    struct menu_row *row = menu_add(menu, ROW_DIFFICULTY, "Difficulty", difficulty_help(ui));
    menu_row_set_value(row, difficulty_label(ui_mode(ui), &choice).text, true);
    row->apart = true;
    if (ui_mode(ui)->max_players > 1)
        menu_row_set_value(menu_add(menu, ROW_PLAYERS, "Players", "Two can share this keyboard."),
                           choice.players == 1 ? "1" : "2", true);
    if (ui_has_hangar(ui))
        add_ships(ui, menu);
    if (!ui->controller.has_releases)
        add_setting(ui, menu, SETTING_MOVEMENT, movements[ui->settings.values[SETTING_MOVEMENT]]);
    if (!profile_is_public(&ui->profile)) {
        add_setting(ui, menu, SETTING_MUSIC, ui->no_sound);
        add_setting(ui, menu, SETTING_EFFECTS, ui->no_sound);
    }
}

static void fill_ways_in(const struct ui *ui, struct menu *menu)
{
    const struct game_menu *state = page_state(ui);
    const struct run_info *info = &ui->session.play.info;
    const bool paused = ui_is_paused(ui), by_flag = ui_is_practice(ui);
    if (paused)
        menu_add(menu, ROW_CONTINUE, "Continue", NULL);
    else if (stored_run(ui))
        menu_add(menu, ROW_CONTINUE, "Continue", state->unfinished_help);
    else if (ui->profile.has_save)
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
    if (paused && racing_is_race(&ui->session))
        menu_add(menu, ROW_RACE_AGAIN, "Race again", "From its start.");
    else if (paused && info->setup.daily != 0 && !ui->session.training.is_of_boss)
        menu_add(menu, ROW_DAILY_AGAIN, "Daily run again", "From its start. The score so far still counts.");
    if (paused && info->practice && !by_flag)
        menu_add(menu, ROW_END_PRACTICE, "Stop practising", NULL);
    menu_add(menu, ROW_NEW_GAME, "New game",
             by_flag ? "Practice: nothing is saved."
             : session_would_be_practice(&ui->session, ui_mode(ui), &ui->choices[ui->mode])
                 ? "This ship or heat is locked, so the run will be practice."
                 : NULL);
    if (!by_flag)
        practice_add_row(ui, menu, ROW_PRACTICE, state->practice);
}

static void fill_game_menu(const struct ui *ui, struct menu *menu)
{
    const struct mode *mode = ui_mode(ui);
    fill_ways_in(ui, menu);
    fill_options(ui, menu);
    if (mode->medals) {
        /* The blanks are room for the tally, which has colours of its own. */
        char value[TALLY_WIDTH + 1];
        struct menu_row *row = menu_add(menu, ROW_MEDALS, "Medals", NULL);
        snprintf(value, sizeof value, "%*s", TALLY_WIDTH, "");
        menu_row_set_value(row, value, false);
        row->apart = true;
    }
    if (mode->records)
        menu_add(menu, ROW_RECORDS, "Records", NULL);
    menu_add(menu, ROW_GUIDE, "How to play", NULL)->apart = !mode->medals;
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_ALL_GAMES, "All games", NULL);
    menu_add(menu, ROW_EXIT, "Exit",
             !ui_is_paused(ui) || !play_counts(&ui->session.play) ? NULL
             : profile_persists(&ui->profile)
                 ? "The score so far still counts, and Continue will bring you back here."
                 : "The score so far still counts.");
}

static void continue_game(struct ui *ui)
{
    if (ui_is_paused(ui))
        ui_resume(ui);
    else if (stored_run(ui))
        ui_continue(ui, *stored_run(ui));
    else
        ui_start_from_save(ui);
}

static bool activate_in_game_menu(struct ui *ui, int32_t id)
{
    const struct game_menu *menu = page_state(ui);
    if (id == ROW_PRACTICE)
        practice_start(ui, menu->practice);
    else if (id == ROW_SHIP || id == ROW_SECOND_SHIP)
        page_choose_ship(ui, &ui->session, ui_mode(ui), &ui->choices[ui->mode]);
    else
        return false;
    return true;
}

static void choose_in_game_menu(struct ui *ui, int32_t id, int32_t direction)
{
    struct game_menu *state = page_state(ui);
    const struct mode *mode = ui_mode(ui);
    struct setup *choice = &ui->choices[ui->mode];
    switch (id) {
    case ROW_CONTINUE:
        continue_game(ui);
        break;
    case ROW_NEW_GAME:
        page_start_new_game(ui);
        break;
    case ROW_DAILY_AGAIN:
        page_start_daily(ui);
        break;
    case ROW_RACE_AGAIN:
        ui_race_again(ui);
        break;
    case ROW_END_PRACTICE:
        session_put_aside(&ui->session);
        page_go(ui, &game_menu_page);
        break;
    case ROW_PRACTICE:
        state->practice = wrap(state->practice + direction, practices_on_offer(ui).count);
        break;
    case ROW_MEDALS:
        page_show_medals(ui, &ui->profile, mode);
        break;
    case ROW_DIFFICULTY:
        choice_step_difficulty(choice, mode, direction, unlocks_of(&ui->profile, mode).heats);
        break;
    case ROW_SHIP:
    case ROW_SECOND_SHIP:
        choice_step_ship(choice, mode, id - ROW_SHIP, direction);
        break;
    case ROW_RECORDS:
        page_show_records(ui, &ui->profile, mode);
        break;
    case ROW_PLAYERS:
        choice->players = wrap(choice->players - 1 + direction, mode->max_players) + 1;
        break;
    case ROW_GUIDE:
        ui_show_guide(ui, NULL);
        break;
    case ROW_SETTINGS:
        page_push(ui, &settings_page);
        break;
    case ROW_ALL_GAMES:
        page_go(ui, &title_page);
        break;
    default:
        ui_step_setting(ui, (enum setting_id)(id - ROW_FIRST_SETTING), direction);
    }
}

static bool game_menu_key(struct ui *ui, const struct key_event *key)
{
    if (ui_is_paused(ui) && ui_take_restart_key(ui, key))
        return true;
    if (!ui_is_paused(ui) || !ui_key_resumes(ui, key))
        return false;
    ui_resume(ui);
    return true;
}

const struct page game_menu_page = {
    .state_size = sizeof(struct game_menu),
    .open = open_game_menu,
    .draw = game_menu_draw,
    .tick = page_tick_sky,
    .is_still = ui_is_paused,
    .key = game_menu_key,
    .fill = fill_game_menu,
    .choose = choose_in_game_menu,
    .activate = activate_in_game_menu,
    .escape = page_escape_to_exit,
};
