/* The results: GAME OVER or VICTORY with its picture, how the run went, a name for the table, and what next.
 */
#include "input/layout.h"
#include "keep/share.h"
#include "ui/arcade_runs.h"
#include "ui/page.h"
#include "ui/results.h"
#include "ui/run_list.h"
#include "ui/viewer.h"

enum { ROW_PLAY_AGAIN, ROW_MENU, ROW_CONTINUE, ROW_WATCH, ROW_COPY };

/* Even with no key held, a player is still tapping for a moment. */
enum { DEAF_TICKS = 45 };
/* In cells. From the first two on, there is room for the picture and the card side by side. */
enum { TWO_COLUMNS = 78, TWO_COLUMNS_ROWS = 22, NARROWEST_SIDE = 44, WIDEST_CARD = 66 };
enum { CHOICES_WIDTH = 30, CHOICES_ROWS = 6, NAME_BOX_ROWS = 3, LOWEST_TABLE = 6, TEXT_ROWS = 14 };
/* In octants a picture is a little too wide for 80x24, and better for losing its edges than its detail. */
enum { CROPPED_COLUMNS = 4 };

static bool is_won(const struct arcade *arcade)
{
    return arcade->session.play.run.state.game.phase == PHASE_WON;
}

static bool is_daily(const struct arcade *arcade)
{
    return arcade->session.play.run.state.game.daily != 0;
}

static bool offers_save(const struct arcade *arcade)
{
    return arcade->records.has_save && !arcade->session.play.ticket.practice;
}

static void open_ending(struct arcade *arcade)
{
    const struct play *play = &arcade->session.play;
    const int32_t rank = arcade_finish(arcade);
    const int32_t seat = arcade->session.seat;
    arcade->ending =
        (struct ending){.rank = rank, .naming = rank > 0, .player = seat, .name = play->ticket.names[seat]};
    /* A visitor has a name. A friend at the same keyboard has none. */
    if (arcade->records.visitor.number != 0) {
        arcade->ending.naming &= session_players_here(&arcade->session) > 1;
        arcade->ending.player = 1;
        arcade->ending.name = play->ticket.names[1];
    }
    arcade->cues.music = is_won(arcade) ? SOUND_VICTORY : SOUND_GAME_OVER;
    /* Enter must not lead towards losing the save. */
    if (offers_save(arcade))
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

/* Each player is asked in turn, unless `for_all`. */
static void finish_naming(struct arcade *arcade, bool for_all)
{
    struct ending *ending = &arcade->ending;
    const struct ticket *ticket = &arcade->session.play.ticket;
    arcade_keep_name(arcade);
    arcade_cue(arcade, ending->name_taken ? SOUND_REFUSE : SOUND_MENU_SELECT, 0);
    if (ending->name_taken && !for_all) {
        ending->name = ticket->names[ending->player];
        return;
    }
    ending->naming = !for_all && ending->player + 1 < session_players_here(&arcade->session);
    if (ending->naming)
        ending->name = ticket->names[++ending->player];
}

/* The first letter replaces the name on offer; Backspace edits it. */
static void type_name(struct arcade *arcade, const struct key_event *key)
{
    struct ending *ending = &arcade->ending;
    struct name name = ending->name_edited || key->key == K_BACKSPACE ? ending->name : (struct name){""};
    const bool changed =
        key->key == K_BACKSPACE ? name_delete(&name) : key->text != 0 && name_append(&name, key->text);
    if (changed) {
        ending->name = name;
        ending->name_edited = true;
        ending->name_taken = false;
        arcade_cue(arcade, SOUND_MENU_MOVE, 0);
    }
}

static void copy_result(struct arcade *arcade)
{
    arcade->clipboard = share_text(&arcade->session.play, false);
    arcade->ending.copied = true;
    arcade_cue(arcade, SOUND_SAVED, 0);
}

static bool ending_key(struct arcade *arcade, const struct key_event *key)
{
    if (!arcade->ending.listening)
        controller_key(&arcade->controller, key, arcade->now);
    else if (!arcade->ending.naming && is_daily(arcade) && layout_latin(key) == 'c' &&
             key->stroke == STROKE_PRESS)
        copy_result(arcade);
    else if (!arcade->ending.naming)
        return false;
    else if ((key->key == K_ENTER || key->key == K_ESC) && key->stroke == STROKE_PRESS)
        finish_naming(arcade, key->key == K_ESC);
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
        finish_naming(arcade, true);
    return true;
}

static void fill_ending(const struct arcade *arcade, struct menu *menu)
{
    menu_add(menu, ROW_PLAY_AGAIN, "Play again", NULL);
    menu_add(menu, ROW_MENU, "Menu", NULL);
    if (offers_save(arcade))
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
    if (is_daily(arcade))
        menu_add(menu, ROW_COPY, arcade->ending.copied ? "Sent to the clipboard" : "Copy the result",
                 "It is also printed when you leave.");
    menu_add(menu, ROW_WATCH, "Watch the replay", NULL);
}

static void leave_for_menu(struct arcade *arcade)
{
    arcade_abandon(arcade);
    page_go(arcade, is_daily(arcade) ? &daily_page : &game_menu_page);
}

static void choose_in_ending(struct arcade *arcade, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_MENU)
        leave_for_menu(arcade);
    else if (id == ROW_CONTINUE)
        arcade_start_from_save(arcade);
    else if (id == ROW_COPY)
        copy_result(arcade);
    else if (id == ROW_WATCH)
        viewer_open_play(arcade, &arcade->session.play);
    else if (offers_save(arcade))
        page_start_new_game(arcade);
    else
        arcade_start_again(arcade);
}

static void draw_name_entry(const struct arcade *arcade, struct canvas *canvas, struct rect box)
{
    const struct ending *ending = &arcade->ending;
    char title[32];
    snprintf(title, sizeof title, "Place %d in the table", ending->rank);
    panel_draw(canvas, box, ending->name_taken ? INK_SALMON : INK_YELLOW,
               ending->name_taken ? "That name is taken" : title);
    const int32_t start = text_draw(canvas, box.x + 3, box.y + 1, INK_SILVER, INK_BLACK,
                                    ending->player == arcade->session.seat ? "Your name: " : "Player 2: ");
    const enum ink paper = !ending->name_edited && look_is_rich(canvas->look) ? INK_INDIGO : INK_BLACK;
    const int32_t end = text_draw(canvas, start, box.y + 1, INK_WHITE, paper, ending->name.text);
    canvas_glyph(canvas, end, box.y + 1, '_', INK_YELLOW, INK_BLACK);
    footer_draw(canvas, "Type a name · Enter keeps it", "");
}

/* The name or the menu, at the top of `room`, once the page is listening. */
static void draw_choices(struct arcade *arcade, struct canvas *canvas, struct rect room)
{
    struct menu menu;
    struct rect box = {room.x + (room.width - CHOICES_WIDTH) / 2, room.y, CHOICES_WIDTH, NAME_BOX_ROWS};
    if (!arcade->ending.listening)
        return;
    if (arcade->ending.naming) {
        draw_name_entry(arcade, canvas, box);
        return;
    }
    page_fill(arcade, &menu);
    box.height = min_of(room.height, (int32_t)menu.count + 2);
    page_draw_menu_in(arcade, canvas, box, NULL);
    const char *help = menu_selected(&menu, &page_top(arcade)->cursor)->help;
    footer_draw(canvas, help ? help : "Enter selects · Esc goes to the menu", "");
}

/* The largest drawing of the ending's picture within these cells, and the cells it takes: none if none fits.
 */
static struct rect fit_picture(struct arcade *arcade, const struct canvas *canvas, struct stamp *stamp,
                               int32_t columns, int32_t rows)
{
    *stamp = (struct stamp){.sprite = run_status(&arcade->session.play.run).ending_picture,
                            .zoom = page_zoom(canvas),
                            .age = page_top(arcade)->ticks};
    const int32_t widest = columns + (canvas->split > 0 ? CROPPED_COLUMNS : 0);
    stamp_shrink_to(canvas, stamp, widest, 2 * rows);
    const struct rect size = stamp_size(canvas, stamp);
    return size.width <= widest && size.height <= 2 * rows
               ? (struct rect){0, 0, min_of(size.width, columns), (size.height + 1) / 2}
               : (struct rect){0};
}

static void draw_picture(struct canvas *canvas, const struct stamp *stamp, struct rect cells)
{
    canvas_clip(canvas, cells_to_pixels(cells));
    stamp_draw(canvas, stamp, cells.x + (cells.width - stamp_size(canvas, stamp).width) / 2, 2 * cells.y);
    canvas_unclip(canvas);
}

static void draw_in_one_column(struct arcade *arcade, struct canvas *canvas, int32_t row)
{
    struct stamp stamp;
    const struct rect picture =
        fit_picture(arcade, canvas, &stamp, canvas->columns, canvas->rows - row - TEXT_ROWS);
    if (picture.height > 0)
        draw_picture(
            canvas, &stamp,
            (struct rect){(canvas->columns - picture.width) / 2, row, picture.width, picture.height});
    row = results_lines_draw(arcade, canvas, row + picture.height);
    draw_choices(arcade, canvas, (struct rect){0, row, canvas->columns, canvas->rows - 1 - row});
}

static void draw_in_two_columns(struct arcade *arcade, struct canvas *canvas, int32_t row)
{
    struct stamp stamp;
    const int32_t rows = canvas->rows - 1 - row;
    const struct rect picture =
        fit_picture(arcade, canvas, &stamp, canvas->columns - NARROWEST_CARD, rows - CHOICES_ROWS - 1);
    const int32_t side = max_of(NARROWEST_SIDE, picture.width),
                  spare = canvas->columns - side - NARROWEST_CARD;
    const int32_t gap = min_of(spare / 2, 4), width = min_of(WIDEST_CARD, NARROWEST_CARD + spare - 2 * gap);
    const struct rect card = {(canvas->columns + side + gap - width + 1) / 2, row, width,
                              results_card_height(arcade, rows)};
    struct rect left = {card.x - gap - side, row, side, rows};
    results_card_draw(arcade, canvas, card);

    const int32_t daily = is_daily(arcade) ? DAILY_CARD_ROWS : 0;
    if (picture.height > 0 && picture.height + daily + CHOICES_ROWS < rows) {
        draw_picture(
            canvas, &stamp,
            (struct rect){left.x + (side - picture.width) / 2, left.y, picture.width, picture.height});
        left.y += picture.height + 1;
    }
    if (daily > 0)
        results_daily_draw(
            arcade, canvas,
            (struct rect){left.x + (side - NARROWEST_SIDE) / 2, left.y, NARROWEST_SIDE, daily});
    left.y += daily;
    left.height = row + rows - left.y;
    draw_choices(arcade, canvas, left);

    const struct run_list list = run_list_of_table(&arcade->records, arcade->session.table);
    const struct rect table = {card.x, card.y + card.height, card.width,
                               min_of(rows - card.height, list.count + 3)};
    if (list.count > 0 && rows - card.height >= LOWEST_TABLE && card.width >= NARROW_RUN_LIST)
        run_list_draw(arcade, canvas, &list, table, NULL);
}

static void draw_ending(struct arcade *arcade, struct canvas *canvas)
{
    const struct play *play = &arcade->session.play;
    const bool two_columns = canvas->columns >= TWO_COLUMNS && canvas->rows >= TWO_COLUMNS_ROWS;
    const enum ink ink = is_won(arcade) ? INK_YELLOW : INK_SCARLET;
    page_draw_sky(arcade, canvas);
    int32_t row = canvas->rows / 32;
    if (two_columns)
        row += heading_draw(canvas, row, max_of(4, canvas->rows / 6), ink, results_verdict(play));
    else
        caption_draw(canvas, row++, ink, results_verdict(play));
    const char *cause = run_status(&play->run).ending;
    row += lines_centre(canvas, row, INK_FROST, cause ? cause : "");
    if (two_columns)
        draw_in_two_columns(arcade, canvas, row + (canvas->rows > TWO_COLUMNS_ROWS));
    else
        draw_in_one_column(arcade, canvas, row);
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
