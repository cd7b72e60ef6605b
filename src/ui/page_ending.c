/* GAME OVER or VICTORY: the picture, the score, a name for the table, and what next. */
#include "ui/page.h"
#include "ui/score_list.h"
#include "ui/session.h"

enum { ROW_PLAY_AGAIN, ROW_MENU, ROW_CONTINUE };

/* Even with no key held, a player is still tapping for a moment. */
enum { DEAF_TICKS = 45, MENU_ROWS = 6 };

static bool is_won(const struct arcade *arcade)
{
    return arcade->session.play.run.state.game.phase == PHASE_WON;
}

static void open_ending(struct arcade *arcade)
{
    session_finish(arcade);
    arcade->ending.naming = arcade->ending.rank > 0;
    arcade->cues.music = is_won(arcade) ? SOUND_VICTORY : SOUND_GAME_OVER;
    /* Enter must not lead towards losing the save. */
    if (arcade->records.has_save)
        page_top(arcade)->cursor.selected = ROW_CONTINUE;
}

static void tick_ending(struct arcade *arcade)
{
    struct command unused[MAX_PLAYERS];
    page_tick_sky(arcade);
    controller_tick(&arcade->controller, arcade->now, unused);
    arcade->ending.listening |=
        page_top(arcade)->ticks >= DEAF_TICKS && controller_is_quiet(&arcade->controller, arcade->now);
}

static void finish_naming(struct arcade *arcade)
{
    struct ending *ending = &arcade->ending;
    ending->naming = false;
    arcade_cue(arcade, SOUND_MENU_SELECT, 0);
    if (ending->name_edited && ending->entry.name.text[0] != '\0') {
        arcade->records.own_name = ending->entry.name;
        ending->rank = records_rename(&arcade->records, &arcade->session.play, &ending->entry);
    }
}

/* The first letter replaces the name on offer; Backspace edits it. */
static void type_name(struct arcade *arcade, const struct key_event *key)
{
    struct ending *ending = &arcade->ending;
    struct name name =
        ending->name_edited || key->key == K_BACKSPACE ? ending->entry.name : (struct name){""};
    const bool changed =
        key->key == K_BACKSPACE ? name_delete(&name) : key->text != 0 && name_append(&name, key->text);
    if (changed) {
        ending->entry.name = name;
        ending->name_edited = true;
        arcade_cue(arcade, SOUND_MENU_MOVE, 0);
    }
}

static bool ending_key(struct arcade *arcade, const struct key_event *key)
{
    if (!arcade->ending.listening) {
        controller_key(&arcade->controller, key, arcade->now);
        return true;
    }
    if (!arcade->ending.naming)
        return false;
    if ((key->key == K_ENTER || key->key == K_ESC) && key->stroke == STROKE_PRESS)
        finish_naming(arcade);
    else if (key->stroke != STROKE_RELEASE)
        type_name(arcade, key);
    return true;
}

static bool ending_mouse(struct arcade *arcade, const struct mouse_event *mouse)
{
    if (!arcade->ending.listening) {
        controller_mouse(&arcade->controller, mouse, VEC(0, 0), arcade->now);
        return true;
    }
    if (!arcade->ending.naming)
        return false;
    if (mouse->change == MOUSE_PRESS)
        finish_naming(arcade);
    return true;
}

static void fill_ending(const struct arcade *arcade, struct menu *menu)
{
    menu_add(menu, ROW_PLAY_AGAIN, "Play again", NULL);
    menu_add(menu, ROW_MENU, "Menu", NULL);
    if (arcade->records.has_save)
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
}

static void leave_for_menu(struct arcade *arcade)
{
    page_go(arcade, &game_menu_page);
}

static void choose_in_ending(struct arcade *arcade, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_MENU)
        leave_for_menu(arcade);
    else if (id == ROW_CONTINUE)
        session_start_from_save(arcade);
    else if (arcade->records.has_save)
        page_push(arcade, &discard_page);
    else
        session_start(arcade);
}

static void draw_name_entry(struct arcade *arcade, struct canvas *canvas, int32_t row)
{
    const struct ending *ending = &arcade->ending;
    const struct rect box = {(canvas->columns - 30) / 2, row, 30, 3};
    char title[32];
    snprintf(title, sizeof title, "Place %d in the table", ending->rank);
    panel_draw(canvas, box, INK_YELLOW, title);
    const int32_t start = text_draw(canvas, box.x + 3, row + 1, INK_SILVER, INK_BLACK, "Your name: ");
    const enum ink paper = !ending->name_edited && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK;
    const int32_t end = text_draw(canvas, start, row + 1, INK_WHITE, paper, ending->entry.name.text);
    canvas_glyph(canvas, end, row + 1, '_', INK_YELLOW, INK_BLACK);
    footer_draw(canvas, "Type a name · Enter keeps it", "");
}

static int32_t draw_picture(struct arcade *arcade, struct canvas *canvas, enum sprite_id picture, int32_t row,
                            int32_t rows)
{
    struct stamp stamp = {.sprite = picture, .zoom = page_zoom(canvas), .age = page_top(arcade)->ticks};
    stamp_shrink_to(canvas, &stamp, canvas->columns, 2 * rows);
    const struct rect size = stamp_size(canvas, &stamp);
    if (size.height > 2 * rows || size.width > canvas->columns)
        return 0;
    const int32_t taken = (size.height + 1) / 2;
    const int32_t left = (canvas->columns - size.width) / 2;
    stamp_draw(canvas, &stamp, left, 2 * row);
    return taken + (taken < rows);
}

static void draw_ending(struct arcade *arcade, struct canvas *canvas)
{
    const struct run *run = &arcade->session.play.run;
    const struct status status = run_status(run);
    const char *verdict = is_won(arcade) ? "VICTORY" : "GAME OVER";
    const enum ink ink = is_won(arcade) ? INK_YELLOW : INK_SCARLET;
    page_draw_sky(arcade, canvas);
    int32_t row = canvas->rows / 16;
    if (!canvas->look.ascii)
        row += heading_draw(canvas, row, max_of(3, canvas->rows / 6), ink, verdict) + (canvas->rows >= 24);
    row += draw_picture(arcade, canvas, status.ending_picture, row, canvas->rows - 3 - MENU_ROWS - row);

    char line[96];
    snprintf(line, sizeof line, "%s   SCORE %05d   BEST %05d", verdict, run->state.game.score,
             records_best(&arcade->records, &arcade->session.play));
    caption_draw(canvas, row++, INK_WHITE, line);
    if (text_width(status.ending) <= canvas->columns)
        caption_draw(canvas, row++, INK_FROST, status.ending);
    else
        row += paragraph_draw(canvas, (struct rect){0, row, canvas->columns, 2}, INK_FROST, INK_BLACK,
                              status.ending);
    row += canvas->rows > 24;
    if (!arcade->ending.listening)
        return;
    if (arcade->ending.naming) {
        draw_name_entry(arcade, canvas, row);
        return;
    }
    const struct rect menu =
        page_draw_menu(arcade, canvas, row, min_of(canvas->rows - 2, row + MENU_ROWS), NULL);
    row = menu.y + menu.height + 1;
    if (canvas->rows - 2 - row >= 4)
        score_list_draw(arcade, canvas, arcade->session.table, row, canvas->rows - 2 - row);
    footer_draw(canvas, "Enter selects · Esc goes to the menu", "");
}

const struct page ending_page = {
    .open = open_ending,
    .draw = draw_ending,
    .tick = tick_ending,
    .key = ending_key,
    .mouse = ending_mouse,
    .fill = fill_ending,
    .choose = choose_in_ending,
    .escape = leave_for_menu,
};
