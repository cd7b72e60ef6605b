/* A game's own menu, which is also the pause menu. */
#include "profile/save_point.h"
#include "profile/unfinished.h"
#include "session/racing.h"
#include "ui/choices.h"
#include "ui/hud/hints.h"
#include "ui/hud/inventory.h"
#include "ui/page.h"
#include "ui/pages/play_view.h"
#include "ui/practice.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/training.h"
#include "ui/widgets/cast_view.h"
#include "ui/widgets/medal_view.h"

enum {
    ROW_CONTINUE,
    ROW_NEW_GAME,
    ROW_DAILY_AGAIN,
    ROW_RACE_AGAIN,
    ROW_END_PRACTICE,
    ROW_PRACTICE,
    ROW_DIFFICULTY,
    ROW_PLAYERS,
    ROW_SHIP,
    ROW_SECOND_SHIP,
    ROW_MEDALS,
    ROW_RECORDS,
    ROW_GUIDE,
    ROW_SETTINGS,
    ROW_ALL_GAMES,
    ROW_FIRST_SETTING /* and so on, by their ids */
};

/* The heading takes a share of the rows, but only one on a low screen. So do the gaps above and below it. */
enum { LOW_SCREEN = 22, HEADING_SHARE = 5, GAP_ABOVE_SHARE = 25, GAP_BELOW_SHARE = 26 };
/* Under the menu: the keys, where there is room for them, and on a tall screen the medals too. */
enum { KEYS_ROWS = 2, SHELF_ROWS = 7, TALL_SCREEN = 40 };
/* Between a row's left arrow and its value. */
enum { VALUE_INDENT = 2 };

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
             "Where you left off: %.20s%s%d points, at %s, on %.30s.", reached.text,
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
    choices_add_ships(ui, menu, ROW_SHIP);
    for (int32_t player = 0; player < choice->players; player++, row++) {
        const struct choice_text feat = choices_feat(ui, choice->ships[player]);
        char *help = state->ship_helps[player];
        if (feat.text[0] != '\0')
            snprintf(help, sizeof state->ship_helps[0], "Locked. %s", feat.text);
        else
            snprintf(help, sizeof state->ship_helps[0], "%s · Enter: the hangar",
                     ui_variants(ui).ships[choice->ships[player]].line);
        row->help = help;
        row->ink = feat.text[0] != '\0' ? INK_SALMON : INK_NONE;
    }
}

static const char *difficulty_help(const struct ui *ui)
{
    struct game_menu *state = page_state(ui);
    const int32_t heat = ui->choices[ui->mode].heat;
    if (heat == 0)
        return ui_has_hangar(ui) ? "For the next new game. A win on normal opens heat 1, and so on."
                                 : "For the next new game. Each has its own score table.";
    snprintf(state->heat_help, sizeof state->heat_help, "Heat %d, %s: %s", heat,
             ui_variants(ui).heats[heat].name, ui_variants(ui).heats[heat].line);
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
    if (ui_has_hangar(ui))
        add_ships(ui, menu);
    if (ui_mode(ui)->max_players > 1)
        menu_row_set_value(menu_add(menu, ROW_PLAYERS, "Players", "Two can share this keyboard."),
                           choice.players == 1 ? "1" : "2", true);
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
             by_flag ? "Practice: no score or save is kept."
             : session_would_be_practice(&ui->session, ui_mode(ui), &ui->choices[ui->mode])
                 ? "Practice, since this ship or heat is not yet open."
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
        /* The blanks are room for a pip each. */
        char value[MAX_MEDALS + 1];
        struct menu_row *row = menu_add(menu, ROW_MEDALS, "Medals", NULL);
        snprintf(value, sizeof value, "%*s", (int)mode->medals->count, "");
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
        page_push(ui, &hangar_page);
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
        page_push(ui, &medals_page);
        break;
    case ROW_DIFFICULTY:
        choices_step_difficulty(ui, direction, false);
        break;
    case ROW_SHIP:
    case ROW_SECOND_SHIP:
        choices_step_ship(ui, id - ROW_SHIP, direction);
        break;
    case ROW_RECORDS:
        page_push(ui, &records_page);
        break;
    case ROW_PLAYERS:
        choice->players = wrap(choice->players - 1 + direction, mode->max_players) + 1;
        break;
    case ROW_GUIDE:
        page_push(ui, &guide_page);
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

static void draw_pips(struct ui *ui, struct canvas *canvas)
{
    const struct menu_cursor *cursor = &page_top(ui)->cursor;
    struct menu menu;
    page_fill(ui, &menu);
    for (size_t i = 0; i < menu.count; i++)
        if (menu.rows[i].id == ROW_MEDALS && menu_line(cursor, i).height > 0)
            medal_pips_draw(canvas, cursor->value_column + VALUE_INDENT, menu_line(cursor, i).y, ui_mode(ui),
                            achievements_medals(&ui->profile, ui_mode(ui)));
}

static struct rect draw_menu(struct ui *ui, struct canvas *canvas, int32_t top, int32_t bottom,
                             const char *title)
{
    const struct rect box = page_draw_menu(ui, canvas, top, bottom, title);
    draw_pips(ui, canvas);
    return box;
}

/* The main keys, where a row has no help of its own: the first seconds of a game are a poor time to read
 * them. */
static void draw_keys(struct ui *ui, struct canvas *canvas, int32_t row)
{
    struct menu menu;
    struct hints hints;
    page_fill(ui, &menu);
    hints_gather(ui, ui->choices[ui->mode].players, HINTS_OF_PLAY, &hints);
    if (!menu_selected(&menu, &page_top(ui)->cursor)->help)
        hints_draw_flowed(&hints, canvas, (struct rect){0, row, canvas->columns, canvas->rows - 1 - row});
}

static void draw_front(struct ui *ui, struct canvas *canvas)
{
    const struct mode *mode = ui_mode(ui);
    const bool low = canvas->rows < LOW_SCREEN;
    const int32_t shelf = canvas->rows >= TALL_SCREEN && mode->medals ? SHELF_ROWS : 0;
    /* The menu leaves one row for its help by itself. */
    const int32_t footer = canvas->rows - 1,
                  bottom = footer - shelf - (low || ui_has_hangar(ui) ? 1 : KEYS_ROWS);
    page_draw_sky(ui, canvas);
    int32_t row = canvas->rows / GAP_ABOVE_SHARE;
    row += heading_draw(canvas, row, low ? 1 : canvas->rows / HEADING_SHARE, mode->ink, mode->title);
    row += canvas->rows / GAP_BELOW_SHARE;
    caption_draw(canvas, row++, INK_SILVER, mode->guide.tagline);
    /* Twice, since the cast goes round the menu but behind its line of help. */
    cast_view_draw(canvas, &mode->guide, draw_menu(ui, canvas, row, bottom, mode->title), row,
                   page_top(ui)->ticks);
    const struct rect menu = draw_menu(ui, canvas, row, bottom, mode->title);
    draw_keys(ui, canvas, menu.y + menu.height);
    if (shelf > 0)
        medal_shelf_draw(canvas, (struct rect){0, footer - shelf - 1, canvas->columns, shelf}, mode, ~0U,
                         achievements_medals(&ui->profile, mode));
}

/* At the foot of the screen, so that the cards above it can be read. It scrolls. */
static void draw_low_pause(struct ui *ui, struct canvas *canvas)
{
    const int32_t rows = canvas->rows < LOW_SCREEN ? 3 : canvas->rows / 4;
    struct menu menu;
    page_fill(ui, &menu);
    const int32_t width = min_of(canvas->columns, menu_size(&menu, rows).width + 2);
    page_draw_menu_in(
        ui, canvas, (struct rect){(canvas->columns - width) / 2, canvas->rows - rows, width, rows}, "PAUSED");
    draw_pips(ui, canvas);
}

static void draw_game_menu(struct ui *ui, struct canvas *canvas)
{
    const struct run *run = &ui->session.play.run;
    if (!ui_is_paused(ui)) {
        draw_front(ui, canvas);
        page_draw_exit_footer(ui, canvas);
        return;
    }
    const bool has_builds = play_view_draw(ui, canvas).has_builds;
    if (run_status(run).shows_cards) {
        draw_low_pause(ui, canvas);
        return;
    }
    const struct rect menu = draw_menu(ui, canvas, 1, canvas->rows - 2, "PAUSED");
    if (!has_builds)
        inventory_draw(canvas, run, menu);
    page_draw_exit_footer(ui, canvas);
}

const struct page game_menu_page = {
    .state_size = sizeof(struct game_menu),
    .open = open_game_menu,
    .draw = draw_game_menu,
    .tick = page_tick_sky,
    .is_still = ui_is_paused,
    .key = game_menu_key,
    .fill = fill_game_menu,
    .choose = choose_in_game_menu,
    .activate = activate_in_game_menu,
    .escape = page_escape_to_exit,
};
