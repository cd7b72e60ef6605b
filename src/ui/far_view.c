#include "ui/far_view.h"

#include "base/text.h"
#include "profile/far_copy.h"
#include "session/racing.h"
#include "ui/pages/viewer.h"
#include "ui/racing.h"

#include <string.h>

enum { MACHINE_IN_TITLE = 18, MACHINE_IN_FOOTER = 24 };

/* No table is on view then, so none is asked for. */
static bool is_playing(const struct ui *ui)
{
    const enum page_kind kind = page_top(ui)->page->kind;
    return kind == PAGE_PLAYING || kind == PAGE_WATCHING;
}

bool far_view_serve(struct ui *ui)
{
    if (!ui->far)
        return false;
    const struct activity activity = ui_activity(ui);
    far_tell(ui->far, activity.doing, activity.game);
    return far_serve(ui->far, is_playing(ui), ui->now);
}

int64_t far_view_deadline(const struct ui *ui)
{
    return ui->far ? far_deadline(ui->far, is_playing(ui)) : NEVER;
}

bool far_view_has_tables(const struct far_tables *far)
{
    return far && far->tables_hash != 0;
}

struct run_list far_view_list(const struct ui *ui, struct table_id table)
{
    return run_list_of_table(far_view_has_tables(ui->far) ? &ui->far->scores : &ui->profile.scores, table,
                             ui->session.play.info.id);
}

struct far_label far_view_machine(const struct far_tables *far, int32_t columns)
{
    const char *destination = far->via->destination, *at = strrchr(destination, '@');
    struct far_label label;
    text_copy_printable(label.text, (size_t)min_of(columns + 1, sizeof label.text),
                        at ? at + 1 : destination);
    return label;
}

struct far_label far_view_title(const struct far_tables *far, const char *local)
{
    struct far_label title;
    if (far_view_has_tables(far))
        snprintf(title.text, sizeof title.text, "%s %.30s", far->is_fresh ? "BEST AT" : "SAVED COPY OF",
                 far_view_machine(far, MACHINE_IN_TITLE).text);
    else
        snprintf(title.text, sizeof title.text, "%s", local);
    return title;
}

struct fetch {
    struct run_record row;
    bool races;
};

static void tick_fetch(struct ui *ui)
{
    const struct fetch fetch = *(const struct fetch *)page_state(ui);
    const enum fetching fetching = far_fetch(ui->far, &fetch.row);
    const struct replay_path path = far_copy_path(&ui->profile, &fetch.row);
    page_tick_sky(ui);
    if (fetching == FETCHING_ON_ITS_WAY)
        return;
    page_pop(ui);
    const bool opened =
        fetching == FETCHING_DONE &&
        (fetch.races ? ui_race_file(ui, path.text, &fetch.row.entry.name) : viewer_open_file(ui, path.text));
    if (!opened)
        ui_cue(ui, SOUND_REFUSE);
}

static void draw_fetch(struct ui *ui, struct canvas *canvas)
{
    page_draw_sky(ui, canvas);
    caption_draw(canvas, canvas->rows / 2 - 1, INK_WHITE, "Fetching the replay from");
    caption_draw(canvas, canvas->rows / 2, INK_FROST, far_view_machine(ui->far, canvas->columns).text);
    footer_draw(canvas, "Esc goes back", "");
}

void far_view_open(struct ui *ui, struct run_record row, bool races)
{
    static const struct page fetch_page = {
        .state_size = sizeof(struct fetch), .tick = tick_fetch, .draw = draw_fetch};
    struct fetch *fetch = page_push(ui, &fetch_page);
    if (!fetch)
        return;
    *fetch = (struct fetch){row, races};
    /* A replay that is here already opens without that page being seen. */
    tick_fetch(ui);
}

void far_view_take_leader(struct ui *ui)
{
    struct session *session = &ui->session;
    const struct run_info *info = &session->play.info;
    struct run_record leader;
    struct rival rival = {.exists = false};
    if (!ui->far || info->setup.daily == 0 || racing_is_race(session) || session_is_demo(session) ||
        !ui->settings.values[SETTING_RIVAL] || !far_leader(ui->far, session->table, &leader) ||
        leader.entry.run == info->id ||
        (session->rival.exists && session->rival.challenge.score >= leader.entry.score))
        return;
    racing_rival_of_row(&rival, info, &leader.entry);
    rival.name = leader.entry.name;
    /* Without its replay, the leader is still a score to beat. */
    (void)rival_attach(&rival, far_copy_path(&ui->profile, &leader).text, (struct mode_list){&info->mode, 1});
    racing_set_rival(session, &rival);
}

static bool is_in_outbox(const struct ui *ui)
{
    return ui->far && ui->profile.outbox_latest != 0 && ui->profile.outbox_latest == ui->session.play.info.id;
}

bool far_view_wants_name(const struct ui *ui)
{
    return is_in_outbox(ui) && ui->session.play.info.names[0].text[0] == '\0' &&
           ui->far->via->name.text[0] == '\0';
}

bool far_view_draw_delivery(const struct ui *ui, struct canvas *canvas)
{
    static const char *const words[] = {[DELIVERY_SENDING] = "Sending to",
                                        [DELIVERY_WAITING] = "Waiting to send to",
                                        [DELIVERY_ENTERED] = "No higher place at",
                                        [DELIVERY_REFUSED] = "Refused by"};
    if (!is_in_outbox(ui))
        return false;
    const enum delivery delivery = ui->far->latest.delivery;
    const bool placed = delivery == DELIVERY_ENTERED && ui->far->latest.place > 0;
    const struct far_label machine =
        far_view_machine(ui->far, min_of(MACHINE_IN_FOOTER, canvas->columns / 2));
    char text[96];
    if (placed)
        snprintf(text, sizeof text, "Place %d at %s", ui->far->latest.place, machine.text);
    else
        snprintf(text, sizeof text, "%s %s", words[delivery], machine.text);
    caption_draw(canvas, canvas->rows - 1, placed ? INK_LIME : INK_SILVER, text);
    return true;
}
