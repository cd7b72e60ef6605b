/* A game's own menu, which is also the pause menu; and the question before a save is discarded. */
#include "ui/hints.h"
#include "ui/page.h"
#include "ui/play_view.h"
#include "ui/session.h"

enum {
    ROW_CONTINUE,
    ROW_NEW_GAME,
    ROW_DIFFICULTY,
    ROW_PLAYERS,
    ROW_GUIDE,
    ROW_SETTINGS,
    ROW_ALL_GAMES,
    ROW_FIRST_SETTING /* and so on, by their ids */
};

static void open_game_menu(struct arcade *arcade)
{
    session_find_save(arcade);
    arcade->cues.music = session_is_paused(arcade) ? run_status(&arcade->session.play.run).music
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

static void fill_game_menu(const struct arcade *arcade, struct menu *menu)
{
    if (session_is_paused(arcade))
        menu_add(menu, ROW_CONTINUE, "Continue", NULL);
    else if (arcade->records.has_save)
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
    menu_add(menu, ROW_NEW_GAME, "New game",
             session_is_practice(arcade) ? "Practice: no score or save is kept." : NULL);
    fill_options(arcade, menu);
    menu_add(menu, ROW_GUIDE, "How to play", NULL)->apart = true;
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_ALL_GAMES, "All games", NULL);
    menu_add(menu, ROW_EXIT, "Exit",
             session_is_paused(arcade) && play_keeps(&arcade->session.play, KEEP_SCORE)
                 ? "The score so far still counts."
                 : NULL);
}

static void start_new_game(struct arcade *arcade)
{
    if (arcade_mode(arcade)->guide.before_play && !session_is_paused(arcade))
        page_push(arcade, &briefing_page);
    else
        session_start(arcade);
}

static void choose_in_game_menu(struct arcade *arcade, int32_t id, int32_t direction)
{
    const struct mode *mode = arcade_mode(arcade);
    struct table_id *choice = &arcade->choices[arcade->mode];
    switch (id) {
    case ROW_CONTINUE:
        (session_is_paused(arcade) ? session_resume : session_start_from_save)(arcade);
        break;
    case ROW_NEW_GAME:
        if (arcade->records.has_save)
            page_push(arcade, &discard_page);
        else
            start_new_game(arcade);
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

/* The pause key resumes. Esc and Q, which also pause, lead out instead. */
static bool game_menu_key(struct arcade *arcade, const struct key_event *key)
{
    const struct control *owner = keymap_owner(&arcade->settings.keymaps[arcade->mode], key->key);
    if (!session_is_paused(arcade) || key->stroke != STROKE_PRESS || !owner ||
        owner->action != ACTION_PAUSE || key->key == K_ENTER || key->key == K_SPACE)
        return false;
    session_resume(arcade);
    return true;
}

/* The cast floats on both sides of the menu. */
static void draw_cast(const struct arcade *arcade, struct canvas *canvas, struct rect menu, int32_t top,
                      int32_t ticks)
{
    enum { EACH_SIDE = 3 };
    const struct guide *guide = &arcade_mode(arcade)->guide;
    const int32_t width = min_of(menu.x - 2, canvas->columns / 3);
    const int32_t height =
        2 * (min_of(menu.y + menu.height + canvas->rows / 8 - 3, canvas->rows - 2) - top) / EACH_SIDE;
    int32_t placed = 0;
    for (size_t i = 0; i < guide->cast_count && placed < 2 * EACH_SIDE; i++) {
        struct stamp stamp = {.sprite = guide->cast[i].sprite, .zoom = page_zoom(canvas), .age = ticks};
        stamp.zoom.tier += stamp.zoom.tier < TIER_LARGE;
        stamp_shrink_to(canvas, &stamp, width * 2 / 3, height - 2);
        /* Only the smallest screens get the tiny drawings: one that is too large for its place is left out.
         */
        if (stamp.zoom.tier == TIER_TINY)
            stamp.zoom.tier = page_zoom(canvas).tier == TIER_TINY ? TIER_TINY : TIER_SMALL;
        const struct rect size = stamp_size(canvas, &stamp);
        if (size.width > width || size.height > height)
            continue;
        const int32_t away = 1 + width / 2 + (placed / 2 % 2 ? width / 8 : -width / 8);
        const int32_t bob = canvas->look.calm || canvas->look.lite ? 0 : sine(2 * ticks + 70 * placed, 3) / 2;
        stamp_centre(canvas, &stamp, placed % 2 ? menu.x + menu.width + away : menu.x - away,
                     2 * top + height * (placed / 2) + height / 2 + bob);
        placed++;
    }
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

static void draw_game_menu(struct arcade *arcade, struct canvas *canvas)
{
    const struct mode *mode = arcade_mode(arcade);
    if (session_is_paused(arcade)) {
        play_view_draw(arcade, canvas);
        page_draw_menu(arcade, canvas, 1, canvas->rows - 2, "PAUSED");
    } else {
        page_draw_sky(arcade, canvas);
        int32_t row = canvas->rows / 16;
        row += heading_draw(canvas, row, canvas->rows < 22 ? 1 : canvas->rows / 5, mode->ink, mode->title);
        row += canvas->rows / 24;
        caption_draw(canvas, row++, INK_SILVER, mode->guide.tagline);
        /* Twice, since the cast goes round the menu but behind its line of help. */
        draw_cast(arcade, canvas, page_draw_menu(arcade, canvas, row, canvas->rows - 2, mode->title), row,
                  page_top(arcade)->ticks);
        const struct rect menu = page_draw_menu(arcade, canvas, row, canvas->rows - 2, mode->title);
        draw_keys(arcade, canvas, menu.y + menu.height);
    }
    page_draw_exit_footer(arcade, canvas);
}

const struct page game_menu_page = {
    .open = open_game_menu,
    .draw = draw_game_menu,
    .tick = page_tick_sky,
    .is_still = session_is_paused,
    .key = game_menu_key,
    .fill = fill_game_menu,
    .choose = choose_in_game_menu,
    .escape = page_escape_to_exit,
};

static void fill_discard(const struct arcade *arcade, struct menu *menu)
{
    (void)arcade;
    menu_add(menu, ROW_BACK, "No, keep it", "A new game starts from the beginning.");
    menu_add(menu, ROW_NEW_GAME, "Yes, start again", "The save point will be gone.");
}

static void choose_discard(struct arcade *arcade, int32_t id, int32_t direction)
{
    (void)id;
    (void)direction;
    records_discard_save(&arcade->records, arcade_mode(arcade));
    page_pop(arcade);
    start_new_game(arcade);
}

static void draw_discard(struct arcade *arcade, struct canvas *canvas)
{
    page_draw_sky(arcade, canvas);
    page_draw_menu(arcade, canvas, 0, canvas->rows - 2, "Discard the saved game?");
    footer_draw(canvas, "Enter selects · Esc goes back", "");
}

const struct page discard_page = {.draw = draw_discard, .fill = fill_discard, .choose = choose_discard};
