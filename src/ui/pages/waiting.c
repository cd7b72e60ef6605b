/* A shared game that stands still: for a friend to come, or to come back, for a seat, or for a pause to end.
 */
#include "ui/multiplayer.h"
#include "ui/pages/play_view.h"
#include "ui/runs.h"

enum { ROW_PLAY, ROW_WAIT, ROW_GIVE_UP_WAITING, ROW_HOST, ROW_GUIDE, ROW_SETTINGS, ROW_LEAVE };
enum { ROOMY_ROWS = 22 };

/* A game that another has stopped takes no keys of play until they have been let go, or for two seconds. */
enum { QUIET_TIME = 600000, LONGEST_DEAFNESS = 2000000 };

struct waiting {
    int64_t opened_at, last_key_at;
};

#define ALONE_HELP "The autopilot plays for them, and later points do not count."

static bool is_in(const struct ui *ui, enum listing_state state)
{
    return ui->session.together.role != ROLE_NONE &&
           together_listing(&ui->session.together)->state == (int32_t)state;
}

/* The game has begun, and shows behind the menu. */
static bool is_halted(const struct ui *ui)
{
    return is_in(ui, LISTING_PAUSED) || is_in(ui, LISTING_HOLDING);
}

static bool is_paused_by(const struct ui *ui, int32_t seat)
{
    return is_in(ui, LISTING_PAUSED) && together_listing(&ui->session.together)->paused_by == seat;
}

static bool is_partners_pause(const struct ui *ui)
{
    return is_paused_by(ui, other_seat(ui->session.seat));
}

/* The partner's pause counts down, and so does the time for which their seat is held. */
static bool is_still(const struct ui *ui)
{
    return is_in(ui, LISTING_PAUSED) && together_seconds_to_wait(&ui->session.together, ui->now) == 0;
}

static void open_waiting(struct ui *ui)
{
    *(struct waiting *)page_state(ui) = (struct waiting){ui->now, ui->now};
    controller_release_all(&ui->controller);
    if (!is_halted(ui))
        ui->cues.music = ui->session.together.role == ROLE_HOST ? ui_mode(ui)->menu_music : SOUND_TITLE;
}

static void fill_pause(const struct ui *ui, struct menu *menu)
{
    const int32_t seconds = together_seconds_to_wait(&ui->session.together, ui->now);
    char label[sizeof menu->rows[0].label] = "Continue";
    if (seconds > 0)
        snprintf(label, sizeof label, "Continue alone in %d s", seconds);
    else if (is_partners_pause(ui))
        snprintf(label, sizeof label, "Continue alone");
    menu_add(menu, ROW_PLAY, label, is_partners_pause(ui) ? ALONE_HELP : NULL);
}

/* The first row does nothing, since the player may still be pressing the fire key. */
static void fill_hold(const struct ui *ui, struct menu *menu)
{
    char label[sizeof menu->rows[0].label];
    snprintf(label, sizeof label, "Wait %d s more", together_seconds_held(&ui->session.together, ui->now));
    menu_add(menu, ROW_WAIT, label,
             multiplayer_link_trouble(&ui->launch.lobby)
                 ? "If the connection comes back in time, the run still counts."
                 : "If they come back in time, or join again, the run still counts.");
    menu_add(menu, ROW_GIVE_UP_WAITING, "Continue alone", ALONE_HELP);
}

static void fill_waiting(const struct ui *ui, struct menu *menu)
{
    if (is_in(ui, LISTING_PAUSED))
        fill_pause(ui, menu);
    else if (is_in(ui, LISTING_HOLDING))
        fill_hold(ui, menu);
    else if (ui->session.together.role == ROLE_HOST)
        menu_add(menu, ROW_PLAY, "Play with the autopilot",
                 "A friend can still replace it. That run's score is not saved.");
    else
        menu_add(menu, ROW_HOST, "Host a game instead", NULL);
    if (ui->session.together.role != ROLE_NONE)
        menu_add(menu, ROW_GUIDE, "How to play", NULL);
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_LEAVE, is_halted(ui) ? "Leave this game" : "Back",
             is_halted(ui) ? "The score so far still counts." : NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
}

static void choose_in_waiting(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_PLAY || id == ROW_GIVE_UP_WAITING)
        ui_resume(ui);
    else if (id == ROW_GUIDE)
        ui_show_guide(ui, NULL);
    else if (id == ROW_SETTINGS)
        page_push(ui, &settings_page);
    else if (id != ROW_WAIT)
        multiplayer_leave(ui);
}

/* The keys that steer and fire also choose from the menu, where they could give the run up. */
static bool is_left_over_from_play(struct ui *ui, const struct key_event *key)
{
    struct waiting *waiting = page_state(ui);
    if ((!is_in(ui, LISTING_HOLDING) && !is_partners_pause(ui)) || !action_is_button(ui_action_of(ui, key)) ||
        ui->now > sooner(waiting->last_key_at + QUIET_TIME, waiting->opened_at + LONGEST_DEAFNESS))
        return false;
    waiting->last_key_at = ui->now;
    return true;
}

static bool waiting_key(struct ui *ui, const struct key_event *key)
{
    if (is_left_over_from_play(ui, key))
        return true;
    if (!is_in(ui, LISTING_PAUSED) || is_partners_pause(ui) || !ui_key_resumes(ui, key))
        return false;
    ui_resume(ui);
    return true;
}

static void draw_pause(struct ui *ui, struct canvas *canvas)
{
    char title[NAME_SIZE + 32] = "PAUSED";
    if (is_in(ui, LISTING_HOLDING))
        snprintf(title, sizeof title, "CUT OFF from %s", sharing_partner(&ui->session));
    else if (is_partners_pause(ui))
        snprintf(title, sizeof title, "PAUSED by %s", sharing_partner(&ui->session));
    else if (is_paused_by(ui, NO_SEAT))
        snprintf(title, sizeof title, "PAUSED: %s is here", sharing_partner(&ui->session));
    play_view_draw(ui, canvas);
    page_draw_menu(ui, canvas, 1, canvas->rows - 2, title);
}

static int32_t draw_command(struct canvas *canvas, int32_t row, const char *command)
{
    if (text_width(command) > canvas->columns)
        return paragraph_draw(canvas, (struct rect){0, row, canvas->columns, 3}, INK_LEMON, INK_BLACK,
                              command);
    caption_draw(canvas, row, INK_LEMON, command);
    return 1;
}

static int32_t draw_invitation(const struct ui *ui, struct canvas *canvas, int32_t row)
{
    const struct lobby *lobby = &ui->session.together.lobby;
    const bool roomy = canvas->rows >= ROOMY_ROWS;
    char line[160];
    if (!lobby_has(lobby, &ui->session.together.host.entrance)) {
        snprintf(line, sizeof line, "Nobody can join: %s.",
                 lobby->via ? lobby->via->unlisted : "this game is not in the lobby's folder");
        return row + lines_centre(canvas, row, INK_SALMON, line);
    }
    snprintf(line, sizeof line, "%s for two, on %s. Your friend %s:", ui_mode(ui)->title,
             difficulty_name(ui->session.table.difficulty),
             profile_is_public(&ui->profile) || lobby->via ? "runs"
             : lobby_is_shared(lobby)                      ? "logs in to this machine and runs"
                                                           : "logs in to this account and runs");
    row += lines_centre(canvas, row, INK_SILVER, line);
    row += draw_command(canvas, row, ui->launch.invitation);
    if (roomy && ui->launch.far_invitation[0] != '\0') {
        caption_draw(canvas, row++, INK_SILVER, "Or, on their own machine (see man megamania-online):");
        row += draw_command(canvas, row, ui->launch.far_invitation);
    }
    return row;
}

static void draw_waiting(struct ui *ui, struct canvas *canvas)
{
    const bool roomy = canvas->rows >= ROOMY_ROWS;
    const bool hosting = ui->session.together.role == ROLE_HOST;
    if (is_halted(ui)) {
        draw_pause(ui, canvas);
    } else {
        page_draw_sky(ui, canvas);
        int32_t row = max_of(0, canvas->rows - ROOMY_ROWS) / 3;
        if (roomy)
            row += heading_draw(canvas, row, canvas->rows / 5, hosting ? ui_mode(ui)->ink : INK_MINT,
                                hosting ? ui_mode(ui)->title : "Together") +
                   1;
        caption_draw(canvas, row++, INK_WHITE,
                     hosting ? "WAITING for a second player" : "WAITING for a game to join");
        if (multiplayer_link_trouble(&ui->launch.lobby))
            row += roomy +
                   lines_centre(canvas, row + roomy, INK_SALMON, multiplayer_link_trouble(&ui->launch.lobby));
        else if (hosting)
            row = draw_invitation(ui, canvas, row + roomy);
        page_draw_menu(ui, canvas, row, canvas->rows - 2, NULL);
    }
    /* News of the partner is on the same line. */
    if (ui->view.message_ticks == 0 || page_top(ui)->cursor.selected == ROW_EXIT)
        page_draw_exit_footer(ui, canvas);
}

const struct page waiting_page = {
    .kind = PAGE_WAITING,
    .state_size = sizeof(struct waiting),
    .open = open_waiting,
    .draw = draw_waiting,
    .tick = page_tick_sky,
    .is_still = is_still,
    .key = waiting_key,
    .fill = fill_waiting,
    .choose = choose_in_waiting,
    .escape = page_escape_to_exit,
};
