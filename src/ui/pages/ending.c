/* The results: GAME OVER or VICTORY with its picture, how the run went, a name for the table, and what next.
 */
#include "input/layout.h"
#include "profile/naming.h"
#include "session/training.h"
#include "ui/far_view.h"
#include "ui/pages/results.h"
#include "ui/pages/viewer.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/training.h"
#include "ui/widgets/name_box.h"
#include "ui/widgets/run_list.h"

#include <stdlib.h>

enum {
    ROW_PLAY_AGAIN,
    ROW_MENU,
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
/* In cells. From the first two on, there is room for the picture and the card side by side. */
enum { TWO_COLUMNS = 78, TWO_COLUMNS_ROWS = 22, NARROWEST_SIDE = 44, WIDEST_CARD = 66 };
enum { CHOICES_WIDTH = NAME_BOX_WIDTH, CHOICES_ROWS = 6, LOWEST_TABLE = 6, TEXT_ROWS = 14 };
/* In octants a picture is a little too wide for 80x24, and better for losing its edges than its detail. */
enum { CROPPED_COLUMNS = 4 };
/* Where there is room for only one of them, the picture gives way to the story of the run after a while. */
enum { PICTURE_TICKS = 150, LOWEST_PICTURE = 11, ICON_ROWS = 9, WIDEST_RUN = 84 };

struct ending {
    bool listening, naming;
    int32_t tapped_at; /* in the page's ticks */
    bool lacks_run;    /* the story of the run has no room here, so the menu leads to it */
    int32_t player;    /* whose name is being typed */
    struct name_box box;
    struct share_text share; /* of a daily run */
};

static struct results results_of(const struct ui *ui)
{
    const struct rival *rival = training_can_restart(&ui->session) ? NULL : ui_rival(ui);
    return (struct results){&ui->session.play, &ui->profile, rival, &ui->par};
}

static bool is_won(const struct ui *ui)
{
    return ui->session.play.run.state.game.phase == PHASE_WON;
}

static bool is_daily(const struct ui *ui)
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

static void open_ending(struct ui *ui)
{
    struct ending *ending = page_state(ui);
    /* A visitor has a name. A friend at the same keyboard has none. */
    const bool has_name = profile_is_visitor(&ui->profile);
    if (is_daily(ui))
        ending->share = share_text(&ui->session.play, &ui->par, MB_CUR_MAX == 1);
    if (is_daily(ui) && (!ui->session.play.info.practice || ui->launch.has_day))
        ui_set_parting_words(ui, &ending->share);
    ending->naming = (ui->session.rank > 0 || far_view_wants_name(ui)) &&
                     (!has_name || session_players_here(&ui->session) > 1);
    offer_name(ui, has_name ? 1 : ui->session.seat);
    ui->cues.music = is_won(ui) ? SOUND_VICTORY : SOUND_GAME_OVER;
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
    menu_add(menu, ROW_WAIT, label, "Your partner is cut off, and misses the ending if you leave.");
}

static void fill_ending(const struct ui *ui, struct menu *menu)
{
    const struct ending *ending = page_state(ui);
    if (together_owes_end(&ui->session.together))
        add_wait(ui, menu);
    menu_add(menu, ROW_PLAY_AGAIN, "Play again", NULL);
    menu_add(menu, ROW_MENU, "Menu", NULL);
    if (ending->lacks_run)
        menu_add(menu, ROW_RUN, "Route and build", NULL);
    if (ui_has_hangar(ui) && !is_daily(ui) && !ui->session.shared)
        menu_add(menu, ROW_HANGAR, "Change ship or heat", NULL);
    if (offers_save(ui))
        menu_add(menu, ROW_CONTINUE, "Continue", "From the last save point.");
    if (training_can_retry(&ui->session))
        menu_add(menu, ROW_RETRY, "Try that again", "Enter practises the last ten seconds.");
    menu_add(menu, ROW_COPY, "Copy the result", "With a code to challenge a friend.");
    menu_add(menu, ROW_WATCH, "Watch the replay", NULL);
}

static void leave_for_menu(struct ui *ui)
{
    session_put_aside(&ui->session);
    page_go(ui, is_daily(ui) ? &daily_page : &game_menu_page);
}

static void draw_run_page(struct ui *ui, struct canvas *canvas)
{
    const int32_t width = min_of(canvas->columns, WIDEST_RUN);
    const int32_t height = min_of(canvas->rows - 1, results_run_height(results_of(ui), width) + ICON_ROWS);
    page_draw_sky(ui, canvas);
    results_run_draw(
        results_of(ui), canvas,
        (struct rect){(canvas->columns - width) / 2, (canvas->rows - 1 - height) / 2, width, height});
    footer_draw(canvas, "Esc goes back", "");
}

static const struct page run_page = {
    .draw = draw_run_page, .key = page_leave_by_enter, .mouse = page_leave_by_click};

static void choose_in_ending(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_MENU)
        leave_for_menu(ui);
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

static void draw_name_entry(const struct ui *ui, struct canvas *canvas, struct rect box)
{
    const struct ending *ending = page_state(ui);
    char title[32] = "For the shared table";
    if (ui->session.rank > 0)
        snprintf(title, sizeof title, "Place %d in the table", ui->session.rank);
    name_box_draw(&ending->box, canvas, box, ending->box.refused ? "That name is taken" : title,
                  ending->player == ui->session.seat ? "Your name: " : "Player 2: ");
    footer_draw(canvas, "Type a name · Enter keeps it", "");
}

/* The name or the menu, at the top of `room`, once the page is listening. */
static void draw_choices(struct ui *ui, struct canvas *canvas, struct rect room)
{
    struct ending *ending = page_state(ui);
    struct menu menu;
    struct rect box = {room.x + (room.width - CHOICES_WIDTH) / 2, room.y, CHOICES_WIDTH, NAME_BOX_ROWS};
    if (!ending->listening) {
        far_view_draw_delivery(ui, canvas);
        return;
    }
    if (ending->naming) {
        draw_name_entry(ui, canvas, box);
        return;
    }
    page_fill(ui, &menu);
    box.height = min_of(room.height, (int32_t)menu.count + 2);
    page_draw_menu_in(ui, canvas, box, NULL);
    const char *help = menu_selected(&menu, &page_top(ui)->cursor)->help;
    if (help || !far_view_draw_delivery(ui, canvas))
        footer_draw(canvas, help ? help : "Enter selects · Esc goes to the menu", "");
}

/* The largest drawing of the ending's picture within these cells, and the cells it takes: none if none fits.
 */
static struct rect fit_picture(struct ui *ui, const struct canvas *canvas, struct stamp *stamp,
                               int32_t columns, int32_t rows)
{
    *stamp = (struct stamp){.sprite = run_status(&ui->session.play.run).ending_picture,
                            .zoom = page_zoom(canvas),
                            .age = page_top(ui)->ticks};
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

static void draw_in_one_column(struct ui *ui, struct canvas *canvas, int32_t row)
{
    struct ending *ending = page_state(ui);
    struct stamp stamp;
    ending->lacks_run = ui->session.play.info.mode->records != NULL;
    const struct rect picture =
        fit_picture(ui, canvas, &stamp, canvas->columns, canvas->rows - row - TEXT_ROWS);
    if (picture.height > 0)
        draw_picture(
            canvas, &stamp,
            (struct rect){(canvas->columns - picture.width) / 2, row, picture.width, picture.height});
    row = results_lines_draw(results_of(ui), canvas, row + picture.height);
    draw_choices(ui, canvas, (struct rect){0, row, canvas->columns, canvas->rows - 1 - row});
}

/* The rows of each part of the left column, above the choices. 0 leaves it out. */
struct side_plan {
    int32_t picture, run, daily;
};

static struct side_plan plan_side(struct ui *ui, int32_t rows)
{
    const int32_t daily = is_daily(ui) ? DAILY_CARD_ROWS : 0, room = rows - daily - CHOICES_ROWS;
    const int32_t run =
        ui->session.play.info.mode->records ? results_run_height(results_of(ui), NARROWEST_SIDE) : 0;
    /* The choices can do without their border. */
    if (run == 0 || run > room + 2)
        return (struct side_plan){room - 1, 0, daily};
    if (room - run - 1 < LOWEST_PICTURE)
        return (struct side_plan){0, max_of(run, room), daily};
    const int32_t with_icons = room - run - 1 - ICON_ROWS >= LOWEST_PICTURE ? run + ICON_ROWS : run;
    return (struct side_plan){room - with_icons - 1, with_icons, daily};
}

static void draw_in_two_columns(struct ui *ui, struct canvas *canvas, int32_t row)
{
    struct ending *ending = page_state(ui);
    struct stamp stamp;
    const int32_t rows = canvas->rows - 1 - row;
    const struct side_plan plan = plan_side(ui, rows);
    const bool takes_turns = plan.picture == 0 && plan.run > 0;
    const struct rect picture = fit_picture(ui, canvas, &stamp, canvas->columns - NARROWEST_CARD,
                                            takes_turns ? plan.run - 1 : plan.picture);
    const int32_t run_width = plan.run > 0 ? min_of(WIDEST_RUN, canvas->columns * 5 / 9) : 0;
    const int32_t side = max_of(max_of(NARROWEST_SIDE, run_width), picture.width),
                  spare = canvas->columns - side - NARROWEST_CARD;
    const int32_t gap = min_of(spare / 2, 4), width = min_of(WIDEST_CARD, NARROWEST_CARD + spare - 2 * gap);
    const struct rect card = {(canvas->columns + side + gap - width + 1) / 2, row, width,
                              results_card_height(results_of(ui), rows)};
    struct rect left = {card.x - gap - side, row, side, rows};
    results_card_draw(results_of(ui), canvas, card);
    ending->lacks_run = ui->session.play.info.mode->records && plan.run == 0;

    const bool pictured = picture.height > 0 && (!takes_turns || page_top(ui)->ticks < PICTURE_TICKS);
    if (pictured)
        draw_picture(
            canvas, &stamp,
            (struct rect){left.x + (side - picture.width) / 2, left.y, picture.width, picture.height});
    left.y += pictured && !takes_turns ? picture.height + 1 : 0;
    if (plan.run > 0 && !(pictured && takes_turns))
        results_run_draw(results_of(ui), canvas, (struct rect){left.x, left.y, side, plan.run});
    left.y += plan.run;
    if (plan.daily > 0)
        results_daily_draw(
            results_of(ui), &ending->share, canvas,
            (struct rect){left.x + (side - NARROWEST_SIDE) / 2, left.y, NARROWEST_SIDE, plan.daily},
            ending->naming ? NULL : "C copies this");
    left.y += plan.daily;
    left.height = row + rows - left.y;
    draw_choices(ui, canvas, left);

    const struct run_list list = far_view_list(ui, ui->session.table);
    const struct rect table = {card.x, card.y + card.height, card.width,
                               min_of(rows - card.height, list.count + 3)};
    if (list.count > 0 && rows - card.height >= LOWEST_TABLE && card.width >= NARROW_RUN_LIST)
        run_list_draw(&list, canvas, table, far_view_has_tables(ui) ? far_view_title(ui, "").text : NULL);
}

static void draw_ending(struct ui *ui, struct canvas *canvas)
{
    const struct play *play = &ui->session.play;
    const bool two_columns = canvas->columns >= TWO_COLUMNS && canvas->rows >= TWO_COLUMNS_ROWS;
    const enum ink ink = is_won(ui) ? INK_YELLOW : INK_SCARLET;
    page_draw_sky(ui, canvas);
    int32_t row = canvas->rows / 32;
    if (two_columns)
        row += heading_draw(canvas, row, max_of(4, canvas->rows / 6), ink, results_verdict(play));
    else
        caption_draw(canvas, row++, ink, results_verdict(play));
    const char *cause = run_status(&play->run).ending;
    row += lines_centre(canvas, row, INK_FROST, cause ? cause : "");
    if (two_columns)
        draw_in_two_columns(ui, canvas, row + (canvas->rows > TWO_COLUMNS_ROWS));
    else
        draw_in_one_column(ui, canvas, row);
}

const struct page ending_page = {
    .state_size = sizeof(struct ending),
    .open = open_ending,
    .close = close_ending,
    .draw = draw_ending,
    .tick = tick_ending,
    .key = ending_key,
    .mouse = ending_mouse,
    .paste = ending_paste,
    .fill = fill_ending,
    .choose = choose_in_ending,
    .escape = leave_for_menu,
};
