/* The title screen, and the demos that it plays when left alone. */
#include "profile/daily.h"
#include "profile/unlocks.h"
#include "session/sharing.h"
#include "ui/arcade.h"
#include "ui/far_view.h"
#include "ui/racing.h"
#include "ui/runs.h"
#include "ui/widgets/daily_board.h"
#include "ui/widgets/medal_view.h"
#include "ui/widgets/preview.h"

/* The games' ids are their places in the mode list, and so are those of their daily runs, from ROW_DAILY. */
enum { ROW_DAILY = MAX_MODES, ROW_SCORES = ROW_DAILY + MAX_MODES, ROW_TOGETHER, ROW_SETTINGS };
enum { DEMO_TICKS = SECONDS(25), GLINT_PERIOD = SECONDS(5), BOARD_PERIOD = SECONDS(5) };
/* In cells. Without room for a preview, the list is wider. */
enum {
    LIST_WIDTH = 24,
    LONE_LIST_WIDTH = 30,
    NARROWEST_PREVIEW = 36,
    USUAL_PREVIEW = 55,
    LOGO_ROWS = 20,
    AIRY_ROWS = 30
};

#define IDLE_BEFORE_DEMOS MILLISECONDS(20000)

/* The state of each of these two pages is a preview. */
static const struct page attract_page;

static void show_preview_of(struct ui *ui, const struct mode *mode)
{
    preview_start(page_state(ui), mode, &ui->launch.random);
}

static void open_title(struct ui *ui)
{
    ui->cues.music = SOUND_TITLE;
    profile_refresh(&ui->profile);
    page_top(ui)->cursor.selected = (int32_t)ui->mode;
    show_preview_of(ui, ui_mode(ui));
}

static void close_preview(struct ui *ui)
{
    struct preview *preview = page_state(ui);
    scene_view_free(&preview->scene_view);
}

static void close_title(struct ui *ui)
{
    sharing_stop_listing(&ui->session);
    close_preview(ui);
}

static void tick_title(struct ui *ui)
{
    struct preview *preview = page_state(ui);
    const int32_t selected = page_top(ui)->cursor.selected;
    if (selected < ROW_SCORES)
        ui->mode = (size_t)selected % MAX_MODES;
    if (preview->play.run.mode != ui_mode(ui))
        show_preview_of(ui, ui_mode(ui));
    if (profile_is_public(&ui->profile) && page_top(ui)->ticks % BOARD_PERIOD == 0)
        profile_refresh_scores(&ui->profile);
    arcade_look_for_partners(&ui->session);
    page_tick_sky(ui);
    preview_tick(page_state(ui), &ui->launch.random);
    /* A demo would hide who is waiting. */
    if (ui->now - ui->last_input >= IDLE_BEFORE_DEMOS && !arcade_waiting_game(&ui->session))
        page_push(ui, &attract_page);
}

static void fill_title(const struct ui *ui, struct menu *menu)
{
    const struct mode_list modes = ui->launch.modes;
    for (size_t i = 0; i < modes.count; i++)
        menu_add(menu, (int32_t)i, modes.list[i]->title, NULL)->ink = modes.list[i]->ink;
    for (size_t i = 0; i < modes.count; i++)
        if (modes.list[i]->daily)
            menu_add(menu, ROW_DAILY + (int32_t)i, "Daily", NULL)->ink = INK_AMBER;
    menu_add(menu, ROW_TOGETHER, "Together", NULL)->ink = INK_MINT;
    menu_add(menu, ROW_SCORES, "Scores", NULL);
    menu_add(menu, ROW_SETTINGS, "Settings", NULL);
    menu_add(menu, ROW_EXIT, "Exit", NULL);
    menu->rows[modes.count].apart = true;
}

static void choose_in_title(struct ui *ui, int32_t id, int32_t direction)
{
    (void)direction;
    if (id >= ROW_SCORES) {
        page_push(ui, id == ROW_SCORES ? &scores_page : id == ROW_TOGETHER ? &together_page : &settings_page);
        return;
    }
    ui->mode = (size_t)id % MAX_MODES;
    /* A game's menu offers its own run, and a paused daily one waits on the daily page. */
    if (id < ROW_DAILY && ui_is_paused(ui) && ui->session.table.day != 0 && profile_persists(&ui->profile))
        session_put_aside(&ui->session);
    page_go(ui, id >= ROW_DAILY ? &daily_page : &game_menu_page);
}

static void paste_challenge(struct ui *ui, const struct paste *paste)
{
    if (!ui_race_code(ui, paste->text))
        ui_cue(ui, SOUND_REFUSE);
}

/* A slanted white band, made by stamping the logo again through a narrow clip. */
static void draw_glint(struct canvas *canvas, struct stamp stamp, struct rect logo, int32_t ticks)
{
    const int32_t lead = scale(ticks % GLINT_PERIOD, 2 * logo.width, SECONDS(2));
    if (!look_is_rich(canvas->look) || canvas->look.calm || canvas->look.lite ||
        lead > logo.width + logo.height)
        return;
    stamp.ink = INK_CREAM;
    for (int32_t y = 0; y < logo.height; y++) {
        canvas_clip(canvas, (struct rect){logo.x + lead - y, logo.y + y, 1 + logo.width / 40, 1});
        stamp_draw(canvas, &stamp, logo.x, logo.y);
    }
    canvas_unclip(canvas);
}

/* Returns the row after it. */
static int32_t draw_logo(struct canvas *canvas, int32_t ticks)
{
    struct stamp stamp = {.sprite = SPRITE_LOGO, .zoom = page_zoom(canvas)};
    stamp_shrink_to(canvas, &stamp, canvas->columns, canvas->rows * 2 / 3);
    struct rect logo = stamp_size(canvas, &stamp);
    if (logo.width > canvas->columns || canvas->rows < LOGO_ROWS)
        return heading_draw(canvas, 0, 3, INK_ORANGE, "MEGAMANIA");
    logo.x = (canvas->columns - logo.width) / 2;
    logo.y = 2 * (canvas->rows / 25) + (!canvas->look.ascii && logo.height % 2 != 0);
    stamp_draw(canvas, &stamp, logo.x, logo.y);
    draw_glint(canvas, stamp, logo, ticks);
    return (logo.y + logo.height + 1) / 2;
}

/* Beside a game, once it has any: its medals. */
static void draw_medals_of(const struct ui *ui, struct canvas *canvas, const struct mode *mode,
                           struct rect line)
{
    const medal_set won = achievements_medals(&ui->profile, mode);
    if (won != 0)
        medal_tally_draw(canvas, line.x + line.width - medal_tally_width(mode, won), line.y, mode, won);
}

static void draw_streak_of(const struct ui *ui, struct canvas *canvas, const struct mode *mode,
                           struct rect line)
{
    const struct streak streak = daily_streak(&ui->profile, mode);
    char text[32] = "new today";
    if (streak.played_today)
        snprintf(text, sizeof text, "streak %d", streak.days);
    else if (streak.days > 0)
        snprintf(text, sizeof text, "keep streak");
    text_draw(canvas, line.x + line.width - 1 - text_width(text), line.y,
              streak.played_today ? INK_SILVER : INK_LIME, INK_NONE, text);
}

static void draw_list(struct ui *ui, struct canvas *canvas, struct rect box)
{
    struct menu_cursor *cursor = &page_top(ui)->cursor;
    struct menu menu;
    page_fill(ui, &menu);
    const int32_t count = (int32_t)menu.count, border = count + 2 <= box.height;
    /* On a tall screen the list spreads out, to stand as high as the preview. */
    for (size_t i = 0; box.height >= 2 * count + 4 && i < menu.count; i++)
        menu.rows[i].apart = true;
    const int32_t height = menu_size(&menu, box.height - 2 * border).height;
    if (border)
        panel_draw(canvas, box, INK_STEEL,
                   profile_is_visitor(&ui->profile) ? ui->profile.identity.visitor.name.text : NULL);
    menu_draw(&menu, cursor, canvas,
              (struct rect){box.x + 1, box.y + (box.height - height) / 2, box.width - 2, height});
    for (size_t i = 0; i < menu.count; i++) {
        const int32_t id = menu.rows[i].id;
        const struct rect line = menu_line(cursor, i);
        if (line.height > 0 && id == ROW_TOGETHER)
            arcade_draw_crowd(ui, canvas, line);
        if (line.height > 0 && id < ROW_SCORES)
            (id < ROW_DAILY ? draw_medals_of : draw_streak_of)(ui, canvas,
                                                               ui->launch.modes.list[id % MAX_MODES], line);
    }
}

struct plaque_text {
    char text[64];
};

/* "Ships 3/5 · Heat 4", once there is more than a newcomer has. The heat is the highest won. */
static struct plaque_text progress_of(const struct ui *ui, const struct mode *mode)
{
    const int32_t ships = __builtin_popcount(unlocks_of(&ui->profile, mode).ships),
                  heat = unlocks_highest_win(&ui->profile, mode);
    const int32_t all = mode_variants(mode, 0).ship_count;
    struct plaque_text out = {""};
    if (heat >= 0)
        snprintf(out.text, sizeof out.text, " Heat %d won · Ships %d/%d ·", heat, ships, all);
    else if (ships > 1)
        snprintf(out.text, sizeof out.text, " Ships %d/%d ·", ships, all);
    return out;
}

/* In the preview's lower border: the player's progress and medals, or the day's twists. */
static void draw_plaque(struct ui *ui, struct canvas *canvas, const struct mode *mode, struct rect frame)
{
    const int32_t selected = page_top(ui)->cursor.selected, row = frame.y + frame.height - 1;
    const int32_t middle = frame.x + frame.width / 2, count = (int32_t)achievements_medal_count(mode);
    char text[96];
    if (selected >= ROW_DAILY && selected < ROW_SCORES && mode->daily) {
        const struct setup daily = ui_daily_setup(ui);
        snprintf(text, sizeof text, " %s + %s ", mode->daily->twist(daily.rules, daily.daily, 0)->name,
                 mode->daily->twist(daily.rules, daily.daily, 1)->name);
        text_centre(canvas, middle, row, INK_AMBER, INK_BLACK, text);
    } else if (count > 0) {
        const struct figures_text tally = medal_tally(mode, achievements_medals(&ui->profile, mode));
        snprintf(text, sizeof text, "%.40s Medals %s ", progress_of(ui, mode).text, tally.text);
        if (text_width(text) > frame.width - 2)
            snprintf(text, sizeof text, " Medals %s ", tally.text);
        text_centre(canvas, middle, row, INK_SILVER, INK_BLACK, text);
    }
}

static bool has_board(const struct ui *ui)
{
    return profile_is_public(&ui->profile) || far_view_has_tables(ui->far);
}

static struct run_list todays_list(const struct ui *ui)
{
    const struct mode_list modes = ui->launch.modes;
    size_t mode = 0;
    while (mode + 1 < modes.count && !modes.list[mode]->daily)
        mode++;
    return far_view_list(ui, profile_daily_table(&ui->profile, mode, ui->profile.world_day));
}

static void draw_preview(struct ui *ui, struct canvas *canvas, struct rect room)
{
    struct preview *preview = page_state(ui);
    const struct run_list today = todays_list(ui);
    const struct mode *shown = preview->play.run.mode;
    const int32_t selected = page_top(ui)->cursor.selected;
    const struct rect frame = has_board(ui) ? daily_board_draw(&today, canvas, room) : room;
    if (has_board(ui) && selected >= ROW_DAILY && selected < ROW_SCORES && frame.width == room.width) {
        daily_board_fill(&today, canvas, room);
        draw_plaque(ui, canvas, shown, room);
        return;
    }
    panel_draw(canvas, frame, shown->ink,
               text_width(shown->guide.tagline) + 4 <= frame.width ? shown->guide.tagline : NULL);
    preview_draw(preview, canvas, (struct rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2});
    draw_plaque(ui, canvas, shown, frame);
}

static void draw_title(struct ui *ui, struct canvas *canvas)
{
    page_draw_sky(ui, canvas);
    int32_t row = draw_logo(canvas, page_top(ui)->ticks);
    caption_draw(canvas, row++, INK_FROST, GAME_SUBTITLE);
    row += lines_centre(canvas, row, INK_LEMON, arcade_message(ui));
    row += canvas->rows >= AIRY_ROWS;

    const int32_t rows = canvas->rows - 1 - row - (canvas->rows >= AIRY_ROWS);
    /* A cell is twice as high as wide, so this shows 16 by 9. */
    const int32_t width =
        min_of(canvas->columns - LIST_WIDTH - 1,
               max_of(USUAL_PREVIEW, (rows - 2) * 2 * 16 / 9 + 2) + has_board(ui) * DAILY_BOARD_WIDTH);
    const int32_t left = (canvas->columns - LIST_WIDTH - width - 1) / 2;
    if (width < NARROWEST_PREVIEW) {
        draw_list(ui, canvas,
                  (struct rect){(canvas->columns - LONE_LIST_WIDTH) / 2, row, LONE_LIST_WIDTH, rows});
    } else {
        draw_list(ui, canvas, (struct rect){left, row, LIST_WIDTH, rows});
        draw_preview(ui, canvas, (struct rect){left + LIST_WIDTH + 1, row, width, rows});
    }
    if (page_top(ui)->cursor.selected == ROW_EXIT || !arcade_draw_waiting(&ui->session, canvas))
        page_draw_exit_footer(ui, canvas);
}

const struct page title_page = {
    .state_size = sizeof(struct preview),
    .open = open_title,
    .close = close_title,
    .draw = draw_title,
    .tick = tick_title,
    .paste = paste_challenge,
    .fill = fill_title,
    .choose = choose_in_title,
    .escape = page_escape_to_exit,
};

static void open_attract(struct ui *ui)
{
    show_preview_of(ui, ui_mode(ui));
}

static void tick_attract(struct ui *ui)
{
    const struct mode_list modes = ui->launch.modes;
    struct open_page *open = page_top(ui);
    preview_tick(page_state(ui), &ui->launch.random);
    if (arcade_waiting_game(&ui->session))
        page_pop(ui);
    else if (open->ticks % DEMO_TICKS == 0)
        show_preview_of(ui, modes.list[(ui->mode + (size_t)(open->ticks / DEMO_TICKS)) % modes.count]);
}

static void draw_attract(struct ui *ui, struct canvas *canvas)
{
    struct preview *preview = page_state(ui);
    const struct keymap keymap = keymap_defaults(preview->play.run.mode);
    const struct layout layout = hud_layout(preview->play.run.mode, canvas->columns, canvas->rows);
    char label[64];
    snprintf(label, sizeof label, "%s DEMO", preview->play.run.mode->title);
    scene_view_draw(&preview->scene_view, canvas, &layout.viewport, &preview->play.run);
    hud_draw(canvas, &layout,
             &(struct hud){
                 .run = &preview->play.run, .keymap = &keymap, .label = label, .advice = "press any key"});
}

static bool attract_key(struct ui *ui, const struct key_event *key)
{
    if (key->stroke == STROKE_PRESS)
        page_pop(ui);
    return true;
}

static const struct page attract_page = {
    .state_size = sizeof(struct preview),
    .open = open_attract,
    .close = close_preview,
    .draw = draw_attract,
    .tick = tick_attract,
    .key = attract_key,
    .mouse = page_leave_by_click,
    .paste = paste_challenge,
};
