/* A shared game that stands still: for a friend to come, for a seat to open, or for a pause to end. */
#include "ui/arcade_runs.h"
#include "ui/company.h"
#include "ui/page.h"
#include "ui/play_view.h"

enum { ROW_PLAY, ROW_HOST, ROW_GUIDE, ROW_SETTINGS, ROW_LEAVE };
enum { ROOMY_ROWS = 22 };

static bool is_paused(const struct arcade *arcade)
{
    return arcade->together.role != ROLE_NONE && together_listing(&arcade->together)->stance == STANCE_PAUSED;
}

static bool is_partners_pause(const struct arcade *arcade)
{
    return is_paused(arcade) && together_listing(&arcade->together)->paused_by != arcade->session.seat;
}

/* The partner's pause counts down. */
static bool is_still(const struct arcade *arcade)
{
    return is_paused(arcade) && together_seconds_bound(&arcade->together, arcade->now) == 0;
}

static void open_waiting(struct arcade *arcade)
{
    controller_release_all(&arcade->controller);
    if (!is_paused(arcade))
        arcade->cues.music =
            arcade->together.role == ROLE_HOST ? arcade_mode(arcade)->menu_music : SOUND_TITLE;
}

static void fill_pause(const struct arcade *arcade, struct menu *menu)
{
    const int32_t seconds = together_seconds_bound(&arcade->together, arcade->now);
    char label[sizeof menu->rows[0].label] = "Continue";
    if (seconds > 0)
        snprintf(label, sizeof label, "Play on alone in %d s", seconds);
    else if (is_partners_pause(arcade))
        snprintf(label, sizeof label, "Play on alone");
    menu_add(menu, ROW_PLAY, label,
             is_partners_pause(arcade) ? "The autopilot would take their seat, and the score so far be final."
                                       : NULL);
}

static void fill_waiting(const struct arcade *arcade, struct menu *menu)
{
    if (is_paused(arcade))
        fill_pause(arcade, menu);
    else if (arcade->together.role == ROLE_HOST)
        menu_add(menu, ROW_PLAY, "Play with the autopilot",
                 "A friend can still take its seat. That run keeps no score.");
    else
        menu_add(menu, ROW_HOST, "Host a game instead", NULL);
    if (arcade->together.role != ROLE_NONE)
        menu_add(menu, ROW_GUIDE, "How to play", NULL);
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_LEAVE, is_paused(arcade) ? "Leave this game" : "Back",
             is_paused(arcade) ? "The score so far still counts." : NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
}

static void choose_in_waiting(struct arcade *arcade, int32_t id, int32_t direction)
{
    (void)direction;
    if (id == ROW_PLAY) {
        together_resume(&arcade->together, arcade->now);
    } else if (id == ROW_GUIDE || id == ROW_SETTINGS) {
        page_push(arcade, id == ROW_GUIDE ? &guide_page : &settings_page);
    } else {
        arcade_abandon(arcade);
        page_go(arcade, &title_page);
        page_push(arcade, &together_page);
    }
}

static bool waiting_key(struct arcade *arcade, const struct key_event *key)
{
    if (!is_paused(arcade) || is_partners_pause(arcade) || !arcade_key_resumes(arcade, key))
        return false;
    together_resume(&arcade->together, arcade->now);
    return true;
}

static void draw_pause(struct arcade *arcade, struct canvas *canvas)
{
    char title[NAME_SIZE + 16] = "PAUSED";
    if (is_partners_pause(arcade))
        snprintf(title, sizeof title, "PAUSED by %s", company_partner(arcade));
    play_view_draw(arcade, canvas);
    page_draw_menu(arcade, canvas, 1, canvas->rows - 2, title);
}

static int32_t draw_invitation(const struct arcade *arcade, struct canvas *canvas, int32_t row)
{
    const char *command = arcade->launch.invitation;
    char line[96];
    snprintf(line, sizeof line, "%s for two, on %s. Your friend %s:", arcade_mode(arcade)->title,
             difficulty_name(arcade->session.table.difficulty),
             arcade->launch.kiosk ? "runs" : "logs in here and runs");
    row += lines_centre(canvas, row, INK_SILVER, line) + (canvas->rows >= ROOMY_ROWS);
    if (text_width(command) <= canvas->columns) {
        caption_draw(canvas, row, INK_LEMON, command);
        return row + 1;
    }
    return row +
           paragraph_draw(canvas, (struct rect){0, row, canvas->columns, 3}, INK_LEMON, INK_BLACK, command);
}

static void draw_waiting(struct arcade *arcade, struct canvas *canvas)
{
    const bool roomy = canvas->rows >= ROOMY_ROWS;
    const bool hosting = arcade->together.role == ROLE_HOST;
    if (is_paused(arcade)) {
        draw_pause(arcade, canvas);
    } else {
        page_draw_sky(arcade, canvas);
        int32_t row = max_of(0, canvas->rows - ROOMY_ROWS) / 3;
        if (roomy)
            row += heading_draw(canvas, row, canvas->rows / 5, hosting ? arcade_mode(arcade)->ink : INK_MINT,
                                hosting ? arcade_mode(arcade)->title : "Together") +
                   1;
        caption_draw(canvas, row++, INK_WHITE,
                     hosting ? "WAITING for a second player" : "WAITING for an open seat");
        if (hosting)
            row = draw_invitation(arcade, canvas, row + roomy);
        page_draw_menu(arcade, canvas, row, canvas->rows - 2, NULL);
    }
    page_draw_exit_footer(arcade, canvas);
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
