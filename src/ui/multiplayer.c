#include "ui/multiplayer.h"

#include "profile/recording.h"
#include "ui/page.h"
#include "ui/runs.h"

#include <string.h>

static void introduce(struct ui *ui)
{
    struct together *together = &ui->together;
    profile_refresh(&ui->profile);
    together->lobby = ui->launch.lobby;
    together->modes = ui->launch.modes;
    together->play = &ui->session.play;
    together->name = profile_name(&ui->profile, 0);
}

void multiplayer_host(struct ui *ui, size_t mode)
{
    ui_abandon(ui);
    introduce(ui);
    ui->mode = mode;
    ui_start_shared(ui);
    together_host(&ui->together, true, ui->now);
    ui->session.countdowns = 0;
    page_go(ui, &waiting_page);
}

void multiplayer_seek(struct ui *ui, struct search search)
{
    ui_abandon(ui);
    introduce(ui);
    together_seek(&ui->together, search);
    page_go(ui, search.goal == SEARCH_SEAT ? &waiting_page : &watch_page);
}

void multiplayer_play_again(struct ui *ui)
{
    if (ui->together.role == ROLE_HOST)
        multiplayer_host(ui, ui->mode);
    else
        multiplayer_seek(ui, (struct search){.goal = SEARCH_SEAT, .mode = ui_mode(ui)});
}

void multiplayer_list(struct ui *ui)
{
    if (!ui->launch.lists_games || session_is_demo(&ui->session))
        return;
    introduce(ui);
    together_host(&ui->together, false, ui->now);
}

void multiplayer_pause(struct ui *ui)
{
    together_pause(&ui->together);
    if (!ui->session.shared)
        page_go(ui, &game_menu_page);
}

const char *multiplayer_partner(const struct ui *ui)
{
    return together_listing(&ui->together)->names[MAX_PLAYERS - 1 - ui->session.seat].text;
}

struct names_text listing_names(const struct listing *listing)
{
    const char *first = listing->names[0].text;
    const char *second = listing->names[1].text;
    struct names_text names;
    snprintf(names.text, sizeof names.text, "%s%s%s", first,
             first[0] != '\0' && second[0] != '\0' ? " & " : "", second);
    return names;
}

static void take_start(struct ui *ui)
{
    struct session *session = &ui->session;
    stage_reset(&session->stage);
    if (ui->together.role == ROLE_WATCHER)
        return;
    ui_adopt_seat(ui, together_seat(&ui->together));
    session->countdowns = -1;
    /* One who takes an empty seat leaves the score and the medals to the pair that made them. */
    if (strcmp(session->play.info.names[session->seat].text, ui->together.name.text) != 0)
        session->play.terms.keeps = 0;
}

static void take_partner_news(struct ui *ui, uint32_t news)
{
    struct session *session = &ui->session;
    if (news & NEWS_PARTNER_CAME) {
        ui_cue(ui, SOUND_LEVEL_START, 0);
        session_tell(session, "%s has joined", multiplayer_partner(ui));
    }
    if (news & NEWS_PARTNER_LEFT) {
        /* The pair's score is final, whatever becomes of this process. */
        recording_end(&ui->profile, &session->play, true);
        session_tell(session, "The autopilot takes over");
    }
    if (news & NEWS_LEFT_BEHIND) {
        /* The partner's replay goes further, and must not be overwritten by this one. */
        ui->profile.recording.replay = random_next(&ui->launch.random);
        ui_abandon(ui);
        ui_tell(ui, "Your partner has played on without you. The seat is open, if you want it back.");
        page_go(ui, &title_page);
        page_push(ui, &together_page);
    }
}

/* Each player types their own name at the end, and the entry that both write must have both. */
static void take_partners_name(struct ui *ui)
{
    struct play *play = &ui->session.play;
    struct name *name = &play->info.names[MAX_PLAYERS - 1 - ui->session.seat];
    if (play->progress.aided || multiplayer_partner(ui)[0] == '\0' ||
        strcmp(name->text, multiplayer_partner(ui)) == 0)
        return;
    *name = name_from_text(multiplayer_partner(ui));
    ui->session.rank = recording_end(&ui->profile, play, true);
}

/* The host says whether the game is in motion, and both screens follow. */
static void follow_listing_state(struct ui *ui)
{
    struct session *session = &ui->session;
    const struct listing *listing = together_listing(&ui->together);
    if (listing->state == LISTING_PLAYING && listing->countdowns != session->countdowns) {
        session->countdowns = listing->countdowns;
        ui_resume(ui);
    } else if (listing->state < LISTING_OVER && listing->state != LISTING_PLAYING &&
               ui->pages[0].page != &waiting_page) {
        page_go(ui, &waiting_page);
    }
}

bool multiplayer_serve(struct ui *ui, bool ready)
{
    struct session *session = &ui->session;
    const enum role role = ui->together.role;
    const uint32_t news = together_serve(&ui->together, ready, ui->now);
    if (news & NEWS_ERROR)
        ui_tell(ui, ui->together.error);
    if (news & NEWS_STARTED)
        take_start(ui);
    if (session->shared && session->active)
        take_partner_news(ui, news);
    if (session->shared && session->active && ui->together.role != ROLE_NONE)
        follow_listing_state(ui);
    /* At once, and not at this process's own next tick, which would add to the wait for a key's effect. */
    if (session->shared && session->active && session->play.following && (news & NEWS_TICKS) &&
        !client_is_far_behind(&ui->together.client)) {
        while (session->active && ui_advance(ui))
            session->opening_ticks = session->countdown_ticks = 0;
    }
    if (session->shared && !session->active && together_is_shared(&ui->together) && (news & NEWS_LISTING))
        take_partners_name(ui);
    /* A watcher's own ticks move its picture. */
    return (news & ~(role == ROLE_WATCHER ? (uint32_t)NEWS_TICKS : 0)) != 0 || role != ui->together.role;
}
