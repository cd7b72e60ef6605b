/* The results as they look: GAME OVER or VICTORY with its picture, how the run went, and the choices. */
#include "ui/pages/ending.h"

#include "profile/naming.h"
#include "ui/far_view.h"
#include "ui/widgets/run_list.h"

/* In cells. From the first two on, there is room for the picture and the card side by side. */
enum { TWO_COLUMNS = 78, TWO_COLUMNS_ROWS = 22, AIRY_ROWS = 26, NARROWEST_SIDE = 44, WIDEST_CARD = 66 };
enum {
    CHOICES_WIDTH = NAME_BOX_WIDTH,
    CHOICES_ROWS = 6,
    MORE_CHOICES_ROWS = 3,
    LOWEST_TABLE = 6,
    TEXT_ROWS = 14
};
/* In octants a picture is a little too wide for 80x24, and better for losing its edges than its detail. */
enum { CROPPED_COLUMNS = 4 };
/* Where there is room for only one of them, the picture gives way to the story of the run after a while. */
enum { PICTURE_TICKS = 150, LOWEST_PICTURE = 11, ICON_ROWS = 9, WIDEST_RUN = 84 };

void ending_draw_run(struct ui *ui, struct canvas *canvas)
{
    const int32_t width = min_of(canvas->columns, WIDEST_RUN);
    const int32_t height =
        min_of(canvas->rows - 1, results_run_height(ending_results(ui), width) + ICON_ROWS);
    page_draw_sky(ui, canvas);
    results_run_draw(
        ending_results(ui), canvas,
        (struct rect){(canvas->columns - width) / 2, (canvas->rows - 1 - height) / 2, width, height});
    footer_draw(canvas, "Esc goes back", "");
}

static void draw_name_entry(const struct ui *ui, struct canvas *canvas, struct rect box)
{
    const struct ending *ending = page_state(ui);
    char title[32] = "For the shared table";
    if (ui->session.rank > 0)
        snprintf(title, sizeof title, "Place %d in the table", ui->session.rank);
    name_box_draw(&ending->box, canvas, box, ending->box.refused ? "That name is taken" : title,
                  ending->player == ui->session.seat ? "Your name: " : "Player 2: ");
    footer_draw(canvas, "Type a name · Enter saves it", "");
}

static void draw_place(const struct ui *ui, struct canvas *canvas)
{
    static const char keys[] = "Enter selects · Esc goes to the menu";
    const struct name *signed_as = &ui->session.play.info.names[ui->session.seat];
    char text[NAME_SIZE + 96];
    snprintf(text, sizeof text, "%s has place %d in the table · %s",
             signed_as->text[0] != '\0' ? signed_as->text : naming_offered(&ui->profile, 0).text,
             ui->session.rank, keys);
    footer_draw(canvas, ui->session.rank > 0 ? text : keys, keys);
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
    /* A title keeps the frame, round a list that then scrolls. */
    page_draw_menu_in(ui, canvas, box, box.height >= CHOICES_ROWS ? "What next?" : NULL);
    const char *help = menu_selected(&menu, &page_top(ui)->cursor)->help;
    if (help)
        footer_draw(canvas, help, "");
    else if (!far_view_draw_delivery(ui, canvas))
        draw_place(ui, canvas);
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
    row = results_lines_draw(ending_results(ui), canvas, row + picture.height);
    draw_choices(ui, canvas, (struct rect){0, row, canvas->columns, canvas->rows - 1 - row});
}

/* The rows of each part of the left column, above the choices. 0 leaves it out. */
struct side_plan {
    int32_t picture, run, daily;
};

static struct side_plan plan_side(struct ui *ui, int32_t rows)
{
    const int32_t daily = ending_is_daily(ui) ? DAILY_CARD_ROWS : 0, room = rows - daily - CHOICES_ROWS;
    const int32_t run =
        ui->session.play.info.mode->records ? results_run_height(ending_results(ui), NARROWEST_SIDE) : 0;
    if (run == 0 || run > room)
        return (struct side_plan){room - 1, 0, daily};
    if (room - run - 1 < LOWEST_PICTURE)
        return (struct side_plan){0, max_of(run, room - MORE_CHOICES_ROWS), daily};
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
                              results_card_height(ending_results(ui), rows)};
    struct rect left = {card.x - gap - side, row, side, rows};
    results_card_draw(ending_results(ui), canvas, card);
    ending->lacks_run = ui->session.play.info.mode->records && plan.run == 0;

    const bool pictured = picture.height > 0 && (!takes_turns || page_top(ui)->ticks < PICTURE_TICKS);
    if (pictured)
        draw_picture(
            canvas, &stamp,
            (struct rect){left.x + (side - picture.width) / 2, left.y, picture.width, picture.height});
    left.y += pictured && !takes_turns ? picture.height + 1 : 0;
    if (plan.run > 0 && !(pictured && takes_turns))
        results_run_draw(ending_results(ui), canvas, (struct rect){left.x, left.y, side, plan.run});
    left.y += plan.run;
    if (plan.daily > 0)
        results_daily_draw(
            ending_results(ui), &ending->share, canvas,
            (struct rect){left.x + (side - NARROWEST_SIDE) / 2, left.y, NARROWEST_SIDE, plan.daily},
            ending->naming ? NULL : "C copies this");
    left.y += plan.daily;
    left.height = row + rows - left.y;
    draw_choices(ui, canvas, left);

    const struct run_list list = far_view_list(ui, ui->session.table);
    const struct rect table = {card.x, card.y + card.height, card.width,
                               min_of(rows - card.height, list.count + 3)};
    if (list.count > 0 && rows - card.height >= LOWEST_TABLE && card.width >= NARROW_RUN_LIST)
        run_list_draw(&list, canvas, table,
                      far_view_has_tables(ui->far) ? far_view_title(ui->far, "").text : NULL);
}

void ending_draw(struct ui *ui, struct canvas *canvas)
{
    const struct play *play = &ui->session.play;
    const bool two_columns = canvas->columns >= TWO_COLUMNS && canvas->rows >= TWO_COLUMNS_ROWS;
    const enum ink ink = play->run.state.game.phase == PHASE_WON ? INK_YELLOW : INK_SCARLET;
    page_draw_sky(ui, canvas);
    int32_t row = canvas->rows / 32;
    if (two_columns)
        row += heading_draw(canvas, row, max_of(4, canvas->rows / 6), ink, results_verdict(play));
    else
        caption_draw(canvas, row++, ink, results_verdict(play));
    const char *cause = run_status(&play->run).ending;
    row += lines_centre(canvas, row, INK_FROST, cause ? cause : "");
    /* The story of a run needs that blank row for itself, until the screen is taller. */
    if (two_columns)
        draw_in_two_columns(ui, canvas,
                            row + (canvas->rows > (play->info.mode->records ? AIRY_ROWS : TWO_COLUMNS_ROWS)));
    else
        draw_in_one_column(ui, canvas, row);
}
