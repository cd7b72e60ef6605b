/* A shared game that stands still: for a friend to come, for a seat to open, or for a pause to end. */
#include "ui/multiplayer.h"
#include "ui/page.h"
#include "ui/pages/play_view.h"
#include "ui/runs.h"

enum { ROW_PLAY, ROW_HOST, ROW_GUIDE, ROW_SETTINGS, ROW_LEAVE };
enum { ROOMY_ROWS = 22 };

static bool is_paused(const struct ui *ui)
{
    return ui->session.together.role != ROLE_NONE &&
           together_listing(&ui->session.together)->state == LISTING_PAUSED;
}

static bool is_partners_pause(const struct ui *ui)
{
    return is_paused(ui) && together_listing(&ui->session.together)->paused_by != ui->session.seat;
}

/* The partner's pause counts down. */
static bool is_still(const struct ui *ui)
{
    return is_paused(ui) && together_seconds_to_wait(&ui->session.together, ui->now) == 0;
}

static void open_waiting(struct ui *ui)
{
    controller_release_all(&ui->controller);
    if (!is_paused(ui))
        ui->cues.music = ui->session.together.role == ROLE_HOST ? ui_mode(ui)->menu_music : SOUND_TITLE;
}

static void fill_pause(const struct ui *ui, struct menu *menu)
{
    const int32_t seconds = together_seconds_to_wait(&ui->session.together, ui->now);
    char label[sizeof menu->rows[0].label] = "Continue";
    if (seconds > 0)
        snprintf(label, sizeof label, "Play on alone in %d s", seconds);
    else if (is_partners_pause(ui))
        snprintf(label, sizeof label, "Play on alone");
    menu_add(menu, ROW_PLAY, label,
             is_partners_pause(ui) ? "The autopilot would take their seat, and the score so far be final."
                                   : NULL);
}

static void fill_waiting(const struct ui *ui, struct menu *menu)
{
    if (is_paused(ui))
        fill_pause(ui, menu);
    else if (ui->session.together.role == ROLE_HOST)
        menu_add(menu, ROW_PLAY, "Play with the autopilot",
                 "A friend can still take its seat. That run keeps no score.");
    else
        menu_add(menu, ROW_HOST, "Host a game instead", NULL);
    if (ui->session.together.role != ROLE_NONE)
        menu_add(menu, ROW_GUIDE, "How to play", NULL);
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_LEAVE, is_paused(ui) ? "Leave this game" : "Back",
             is_paused(ui) ? "The score so far still counts." : NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
}

static void choose_in_waiting(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_PLAY) {
        ui_resume(ui);
    } else if (id == ROW_GUIDE || id == ROW_SETTINGS) {
        page_push(ui, id == ROW_GUIDE ? &guide_page : &settings_page);
    } else {
        multiplayer_leave(ui);
    }
}

static bool waiting_key(struct ui *ui, const struct key_event *key)
{
    if (!is_paused(ui) || is_partners_pause(ui) || !ui_key_resumes(ui, key))
        return false;
    ui_resume(ui);
    return true;
}

static void draw_pause(struct ui *ui, struct canvas *canvas)
{
    char title[NAME_SIZE + 16] = "PAUSED";
    if (is_partners_pause(ui))
        snprintf(title, sizeof title, "PAUSED by %s", sharing_partner(&ui->session));
    play_view_draw(ui, canvas);
    page_draw_menu(ui, canvas, 1, canvas->rows - 2, title);
}

static int32_t draw_invitation(const struct ui *ui, struct canvas *canvas, int32_t row)
{
    const char *command = ui->launch.invitation;
    const struct lobby *lobby = &ui->session.together.lobby;
    if (!lobby_has(lobby, &ui->session.together.host.entrance))
        return row + lines_centre(canvas, row, INK_SALMON,
                                  "Nobody can join: this game is not in the lobby's folder.");
    char line[96];
    snprintf(line, sizeof line, "%s for two, on %s. Your friend %s:", ui_mode(ui)->title,
             difficulty_name(ui->session.table.difficulty),
             profile_is_public(&ui->profile) ? "runs"
             : lobby_is_shared(lobby)        ? "logs in to this machine and runs"
                                             : "logs in to this account and runs");
    row += lines_centre(canvas, row, INK_SILVER, line) + (canvas->rows >= ROOMY_ROWS);
    if (text_width(command) <= canvas->columns) {
        caption_draw(canvas, row, INK_LEMON, command);
        return row + 1;
    }
    return row +
           paragraph_draw(canvas, (struct rect){0, row, canvas->columns, 3}, INK_LEMON, INK_BLACK, command);
}

static void draw_waiting(struct ui *ui, struct canvas *canvas)
{
    const bool roomy = canvas->rows >= ROOMY_ROWS;
    const bool hosting = ui->session.together.role == ROLE_HOST;
    if (is_paused(ui)) {
        draw_pause(ui, canvas);
    } else {
        page_draw_sky(ui, canvas);
        int32_t row = max_of(0, canvas->rows - ROOMY_ROWS) / 3;
        if (roomy)
            row += heading_draw(canvas, row, canvas->rows / 5, hosting ? ui_mode(ui)->ink : INK_MINT,
                                hosting ? ui_mode(ui)->title : "Together") +
                   1;
        caption_draw(canvas, row++, INK_WHITE,
                     hosting ? "WAITING for a second player" : "WAITING for an open seat");
        if (hosting)
            row = draw_invitation(ui, canvas, row + roomy);
        page_draw_menu(ui, canvas, row, canvas->rows - 2, NULL);
    }
    /* News of the partner is on the same line. */
    if (ui->view.message_ticks == 0 || page_top(ui)->cursor.selected == ROW_EXIT)
        page_draw_exit_footer(ui, canvas);
}

const struct page waiting_page = {
    .open = open_waiting,
    .draw = draw_waiting,
    .tick = page_tick_sky,
    .is_still = is_still,
    .key = waiting_key,
    .fill = fill_waiting,
    .choose = choose_in_waiting,
    .escape = page_escape_to_exit,
};
