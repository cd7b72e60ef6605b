/* A game's own menu, which is also the pause menu. */
#include "keep/sitting.h"
#include "ui/arcade_runs.h"
#include "ui/cast_view.h"
#include "ui/hints.h"
#include "ui/inventory.h"
#include "ui/medal_view.h"
#include "ui/page.h"
#include "ui/play_view.h"

enum {
    ROW_CONTINUE,
    ROW_NEW_GAME,
    ROW_START_AGAIN,
    ROW_END_PRACTICE,
    ROW_PRACTICE,
    ROW_DIFFICULTY,
    ROW_PLAYERS,
    ROW_MEDALS,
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

static void describe_unfinished(struct arcade *arcade)
{
    const struct run_note *note = arcade_unfinished(arcade);
    if (!note)
        return;
    const struct entry_text reached = entry_reached(&note->entry, arcade_mode(arcade));
    snprintf(arcade->unfinished_help, sizeof arcade->unfinished_help,
             "Where you left off: %.20s%s%d points, at %s, %s %s.", reached.text,
             reached.text[0] != '\0' ? ", " : "", note->entry.score,
             duration_format(note->entry.ticks_played).text, note->table.day != 0 ? "daily" : "on",
             note->table.day != 0 ? date_from_day(note->table.day).text
                                  : difficulty_name(note->table.difficulty));
}

static void open_game_menu(struct arcade *arcade)
{
    arcade_find_save(arcade);
    if (arcade_is_paused(arcade))
        sitting_keep(&arcade->records, &arcade->session.play);
    else
        records_refresh(&arcade->records);
    describe_unfinished(arcade);
    arcade->practice_level = chase_level_reached(&arcade->records, arcade_mode(arcade));
    arcade->cues.music = arcade_is_paused(arcade) ? run_status(&arcade->session.play.run).music
                                                  : arcade_mode(arcade)->menu_music;
}

static void add_setting(const struct arcade *arcade, struct menu *menu, enum setting_id id, const char *help)
{
    struct menu_row *row = menu_add(menu, ROW_FIRST_SETTING + (int32_t)id, setting_describe(id)->label, help);
    menu_row_set_value(row, setting_format(id, arcade->settings.values[id]).text, true);
}

static void fill_options(const struct arcade *arcade, struct menu *menu)
{
    static const char *const movements[] = {
        [CHOICE_MOVEMENT_NUDGE] = "Nudge: a tap moves a little. Tap quickly, or hold, to go further.",
        [CHOICE_MOVEMENT_GLIDE] = "Glide: a press keeps you moving for about half a second.",
        [CHOICE_MOVEMENT_STEP] = "Step: each press moves a short way, and stops."};
    const struct table_id choice = arcade->choices[arcade->mode];
    struct menu_row *row =
        menu_add(menu, ROW_DIFFICULTY, "Difficulty", "For the next new game. Each has its own score table.");
    menu_row_set_value(row, difficulty_name(choice.difficulty), true);
    row->apart = true;
    if (arcade_mode(arcade)->max_players > 1)
        menu_row_set_value(menu_add(menu, ROW_PLAYERS, "Players", "Two can share this keyboard."),
                           choice.players == 1 ? "1" : "2", true);
    if (!arcade->controller.has_releases)
        add_setting(arcade, menu, SETTING_MOVEMENT, movements[arcade->settings.values[SETTING_MOVEMENT]]);
    if (!arcade->launch.kiosk) {
        add_setting(arcade, menu, SETTING_MUSIC, arcade->no_sound);
        add_setting(arcade, menu, SETTING_EFFECTS, arcade->no_sound);
    }
}

static void fill_ways_in(const struct arcade *arcade, struct menu *menu)
{
    const struct mode *mode = arcade_mode(arcade);
    const struct ticket *ticket = &arcade->session.play.ticket;
    const bool paused = arcade_is_paused(arcade), by_flag = arcade_is_practice(arcade);
    if (paused)
        menu_add(menu, ROW_CONTINUE, "Continue", NULL);
    else if (arcade_unfinished(arcade))
        menu_add(menu, ROW_CONTINUE, "Continue", arcade->unfinished_help);
    else if (arcade->records.has_save)
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
    if (paused && ticket->setup.daily != 0)
        menu_add(menu, ROW_START_AGAIN, "Daily run again", "From its start. The score so far still counts.");
    if (paused && ticket->practice && !by_flag)
        menu_add(menu, ROW_END_PRACTICE, "Stop practising", NULL);
    menu_add(menu, ROW_NEW_GAME, "New game", by_flag ? "Practice: no score or save is kept." : NULL);
    if (!by_flag && mode->level_name && chase_level_reached(&arcade->records, mode) > 1) {
        char level[32];
        snprintf(level, sizeof level, "%s %d", mode->level_name, arcade->practice_level);
        menu_row_set_value(menu_add(menu, ROW_PRACTICE, "Practice",
                                    "Left and Right choose, Enter starts. No score or medal is kept."),
                           level, true);
    }
}

static void fill_game_menu(const struct arcade *arcade, struct menu *menu)
{
    const struct mode *mode = arcade_mode(arcade);
    fill_ways_in(arcade, menu);
    fill_options(arcade, menu);
    if (mode->medals) {
        /* The blanks are room for a pip each. */
        char value[MAX_MEDALS + 1];
        struct menu_row *row = menu_add(menu, ROW_MEDALS, "Medals", NULL);
        snprintf(value, sizeof value, "%*s", (int)mode->medals->count, "");
        menu_row_set_value(row, value, false);
        row->apart = true;
    }
    menu_add(menu, ROW_GUIDE, "How to play", NULL)->apart = !mode->medals;
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_ALL_GAMES, "All games", NULL);
    menu_add(menu, ROW_EXIT, "Exit",
             !arcade_is_paused(arcade) || !play_keeps(&arcade->session.play, KEEP_SCORE) ? NULL
             : play_keeps(&arcade->session.play, KEEP_REPLAY)
                 ? "The score so far still counts, and Continue will bring you back here."
                 : "The score so far still counts.");
}

static void continue_game(struct arcade *arcade)
{
    if (arcade_is_paused(arcade))
        arcade_resume(arcade);
    else if (arcade_unfinished(arcade))
        arcade_continue(arcade, *arcade_unfinished(arcade));
    else
        arcade_start_from_save(arcade);
}

static bool activate_in_game_menu(struct arcade *arcade, int32_t id)
{
    if (id == ROW_PRACTICE)
        arcade_start_practice(arcade, arcade->practice_level);
    return id == ROW_PRACTICE;
}

static void choose_in_game_menu(struct arcade *arcade, int32_t id, int32_t direction)
{
    const struct mode *mode = arcade_mode(arcade);
    struct table_id *choice = &arcade->choices[arcade->mode];
    switch (id) {
    case ROW_CONTINUE:
        continue_game(arcade);
        break;
    case ROW_NEW_GAME:
        page_start_new_game(arcade);
        break;
    case ROW_START_AGAIN:
        arcade_start_again(arcade);
        break;
    case ROW_END_PRACTICE:
        arcade_abandon(arcade);
        page_go(arcade, &game_menu_page);
        break;
    case ROW_PRACTICE:
        arcade->practice_level =
            wrap(arcade->practice_level - 1 + direction, chase_level_reached(&arcade->records, mode)) + 1;
        break;
    case ROW_MEDALS:
        page_push(arcade, &medals_page);
        break;
    case ROW_DIFFICULTY:
        choice->difficulty =
            (enum difficulty)wrap((int32_t)choice->difficulty + direction, mode_difficulty_count(mode));
        break;
    case ROW_PLAYERS:
        choice->players = wrap(choice->players - 1 + direction, mode->max_players) + 1;
        break;
    case ROW_GUIDE:
        page_push(arcade, &guide_page);
        break;
    case ROW_SETTINGS:
        page_push(arcade, &settings_page);
        break;
    case ROW_ALL_GAMES:
        page_go(arcade, &title_page);
        break;
    default:
        arcade_step_setting(arcade, (enum setting_id)(id - ROW_FIRST_SETTING), direction);
    }
}

static bool game_menu_key(struct arcade *arcade, const struct key_event *key)
{
    if (!arcade_is_paused(arcade) || !arcade_key_resumes(arcade, key))
        return false;
    arcade_resume(arcade);
    return true;
}

static struct rect draw_menu(struct arcade *arcade, struct canvas *canvas, int32_t top, int32_t bottom,
                             const char *title)
{
    const struct rect box = page_draw_menu(arcade, canvas, top, bottom, title);
    const struct menu_cursor *cursor = &page_top(arcade)->cursor;
    struct menu menu;
    page_fill(arcade, &menu);
    for (size_t i = 0; i < menu.count; i++)
        if (menu.rows[i].id == ROW_MEDALS && menu_line(cursor, i).height > 0)
            medal_pips_draw(canvas, cursor->value_column + VALUE_INDENT, menu_line(cursor, i).y,
                            arcade_mode(arcade), chase_medals(&arcade->records, arcade_mode(arcade)));
    return box;
}

/* The main keys, where a row has no help of its own: the first seconds of a game are a poor time to read
 * them. */
static void draw_keys(struct arcade *arcade, struct canvas *canvas, int32_t row)
{
    struct menu menu;
    struct hints hints;
    page_fill(arcade, &menu);
    hints_gather(arcade, arcade->choices[arcade->mode].players, HINTS_OF_PLAY, &hints);
    if (!menu_selected(&menu, &page_top(arcade)->cursor)->help)
        hints_draw_flowed(&hints, canvas, (struct rect){0, row, canvas->columns, canvas->rows - 1 - row});
}

static void draw_front(struct arcade *arcade, struct canvas *canvas)
{
    const struct mode *mode = arcade_mode(arcade);
    const bool low = canvas->rows < LOW_SCREEN;
    const int32_t shelf = canvas->rows >= TALL_SCREEN && mode->medals ? SHELF_ROWS : 0;
    /* The menu leaves one row for its help by itself. */
    const int32_t footer = canvas->rows - 1, bottom = footer - shelf - (low ? 1 : KEYS_ROWS);
    page_draw_sky(arcade, canvas);
    int32_t row = canvas->rows / GAP_ABOVE_SHARE;
    row += heading_draw(canvas, row, low ? 1 : canvas->rows / HEADING_SHARE, mode->ink, mode->title);
    row += canvas->rows / GAP_BELOW_SHARE;
    caption_draw(canvas, row++, INK_SILVER, mode->guide.tagline);
    /* Twice, since the cast goes round the menu but behind its line of help. */
    cast_view_draw(canvas, &mode->guide, draw_menu(arcade, canvas, row, bottom, mode->title), row,
                   page_top(arcade)->ticks);
    const struct rect menu = draw_menu(arcade, canvas, row, bottom, mode->title);
    draw_keys(arcade, canvas, menu.y + menu.height);
    if (shelf > 0)
        medal_shelf_draw(canvas, (struct rect){0, footer - shelf - 1, canvas->columns, shelf}, mode, ~0U,
                         chase_medals(&arcade->records, mode));
}

static void draw_game_menu(struct arcade *arcade, struct canvas *canvas)
{
    if (arcade_is_paused(arcade)) {
        play_view_draw(arcade, canvas);
        const struct rect menu = draw_menu(arcade, canvas, 1, canvas->rows - 2, "PAUSED");
        inventory_draw(canvas, &arcade->session.play.run, menu);
    } else {
        draw_front(arcade, canvas);
    }
    page_draw_exit_footer(arcade, canvas);
}

const struct page game_menu_page = {
    .open = open_game_menu,
    .draw = draw_game_menu,
    .tick = page_tick_sky,
    .is_still = arcade_is_paused,
    .key = game_menu_key,
    .fill = fill_game_menu,
    .choose = choose_in_game_menu,
    .activate = activate_in_game_menu,
    .escape = page_escape_to_exit,
};
