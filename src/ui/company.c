#include "ui/company.h"

#include "keep/sitting.h"
#include "ui/arcade_runs.h"
#include "ui/page.h"

#include <string.h>

static void introduce(struct arcade *arcade)
{
    struct together *together = &arcade->together;
    records_refresh(&arcade->records);
    together->lobby = arcade->launch.lobby;
    together->modes = arcade->launch.modes;
    together->play = &arcade->session.play;
    together->name = records_name(&arcade->records, 0);
}

void company_host(struct arcade *arcade, size_t mode)
{
    arcade_abandon(arcade);
    introduce(arcade);
    arcade->mode = mode;
    arcade_start_shared(arcade);
    together_host(&arcade->together, true, arcade->now);
    arcade->session.countdowns = 0;
    page_go(arcade, &waiting_page);
}

void company_seek(struct arcade *arcade, struct search search)
{
    arcade_abandon(arcade);
    introduce(arcade);
    together_seek(&arcade->together, search);
    page_go(arcade, search.quest == QUEST_SEAT ? &waiting_page : &watch_page);
}

void company_play_again(struct arcade *arcade)
{
    if (arcade->together.role == ROLE_HOST)
        company_host(arcade, arcade->mode);
    else
        company_seek(arcade, (struct search){.quest = QUEST_SEAT, .mode = arcade_mode(arcade)});
}

void company_list(struct arcade *arcade)
{
    if (!arcade->launch.lists_games || session_is_demo(&arcade->session))
        return;
    introduce(arcade);
    together_host(&arcade->together, false, arcade->now);
}

void company_pause(struct arcade *arcade)
{
    together_pause(&arcade->together);
    if (!arcade->session.shared)
        page_go(arcade, &game_menu_page);
}

const char *company_partner(const struct arcade *arcade)
{
    return together_listing(&arcade->together)->names[MAX_PLAYERS - 1 - arcade->session.seat].text;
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

static void take_start(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    stage_reset(&session->stage);
    if (arcade->together.role == ROLE_WATCHER)
        return;
    arcade_adopt_seat(arcade, together_seat(&arcade->together));
    session->countdowns = -1;
    /* One who takes an empty seat leaves the score and the medals to the pair that made them. */
    if (strcmp(session->play.ticket.names[session->seat].text, arcade->together.name.text) != 0)
        session->play.terms.keeps = 0;
}

static void take_partner_news(struct arcade *arcade, uint32_t news)
{
    struct session *session = &arcade->session;
    if (news & NEWS_PARTNER_CAME) {
        arcade_cue(arcade, SOUND_LEVEL_START, 0);
        session_tell(session, "%s has joined", company_partner(arcade));
    }
    if (news & NEWS_PARTNER_LEFT) {
        /* The pair's score is final, whatever becomes of this process. */
        sitting_end(&arcade->records, &session->play, true);
        session_tell(session, "The autopilot takes over");
    }
    if (news & NEWS_LEFT_BEHIND) {
        /* The partner's replay goes further, and must not be overwritten by this one. */
        arcade->records.sitting.replay = random_next(&arcade->launch.random);
        arcade_abandon(arcade);
        arcade_tell(arcade, "Your partner has played on without you. The seat is open, if you want it back.");
        page_go(arcade, &title_page);
        page_push(arcade, &together_page);
    }
}

/* Each player types their own name at the end, and the entry that both write must have both. */
static void take_partners_name(struct arcade *arcade)
{
    struct play *play = &arcade->session.play;
    struct name *name = &play->ticket.names[MAX_PLAYERS - 1 - arcade->session.seat];
    if (play->progress.aided || company_partner(arcade)[0] == '\0' ||
        strcmp(name->text, company_partner(arcade)) == 0)
        return;
    *name = name_from_text(company_partner(arcade));
    arcade->ending.rank = sitting_end(&arcade->records, play, true);
}

/* The host says whether the game is in motion, and both screens follow. */
static void follow_stance(struct arcade *arcade)
{
    struct session *session = &arcade->session;
    const struct listing *listing = together_listing(&arcade->together);
    if (listing->stance == STANCE_PLAYING && listing->countdowns != session->countdowns) {
        session->countdowns = listing->countdowns;
        arcade_resume(arcade);
    } else if (listing->stance < STANCE_OVER && listing->stance != STANCE_PLAYING &&
               arcade->pages[0].page != &waiting_page) {
        page_go(arcade, &waiting_page);
    }
}

bool company_serve(struct arcade *arcade, bool ready)
{
    struct session *session = &arcade->session;
    const enum role role = arcade->together.role;
    const uint32_t news = together_serve(&arcade->together, ready, arcade->now);
    if (news & NEWS_TROUBLE)
        arcade_tell(arcade, arcade->together.trouble);
    if (news & NEWS_STARTED)
        take_start(arcade);
    if (session->shared && session->active)
        take_partner_news(arcade, news);
    if (session->shared && session->active && arcade->together.role != ROLE_NONE)
        follow_stance(arcade);
    /* At once, and not at this process's own next tick, which would add to the wait for a key's effect. */
    if (session->shared && session->active && session->play.following && (news & NEWS_TICKS) &&
        !visit_is_far_behind(&arcade->together.visit)) {
        while (session->active && arcade_advance(arcade))
            session->opening_ticks = session->countdown_ticks = 0;
    }
    if (session->shared && !session->active && together_is_shared(&arcade->together) && (news & NEWS_LISTING))
        take_partners_name(arcade);
    /* A watcher's own ticks move its picture. */
    return (news & ~(role == ROLE_WATCHER ? (uint32_t)NEWS_TICKS : 0)) != 0 || role != arcade->together.role;
}
