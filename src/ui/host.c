/* Making the arcade, and what the program round it may ask. Its pages are run by arcade.c. */
#include "ui/host.h"

#include "ui/arcade.h"
#include "ui/deck.h"

#include <stdlib.h>

static void take_visitor(struct arcade *arcade)
{
    paths_of_visitor(&arcade->visitors_paths, &arcade->launch.paths, arcade->launch.visitor.number);
    arcade->records.paths = &arcade->visitors_paths;
    arcade->records.config = arcade->visitors_paths.config;
    arcade->records.visitor = arcade->launch.visitor;
}

struct arcade *arcade_create(const struct launch *launch)
{
    struct arcade *arcade = calloc(1, sizeof *arcade);
    if (!arcade)
        return NULL;
    arcade->launch = *launch;
    arcade->records.config = launch->config ? launch->config : arcade->launch.paths.config;
    if (launch->settings)
        arcade->settings = *launch->settings;
    else
        settings_defaults(&arcade->settings, launch->modes);
    if (launch->problems)
        arcade->notices.incoming = *launch->problems;
    arcade->records.paths = &arcade->launch.paths;
    arcade->records.problems = &arcade->notices.incoming;
    arcade->records.shared_host = launch->kiosk && launch->visitor.number == 0;
    arcade->records.host = launch->kiosk ? &arcade->launch.paths : NULL;
    if (launch->visitor.number != 0)
        take_visitor(arcade);
    arcade->records.login = launch->login;
    arcade->recorder = (struct recorder){.path = launch->record, .first_only = launch->demo};
    return arcade;
}

void arcade_destroy(struct arcade *arcade)
{
    together_leave(&arcade->together);
    records_close(&arcade->records);
    deck_destroy(arcade->deck);
    play_free(&arcade->session.play);
    stage_free(&arcade->session.stage);
    stage_free(&arcade->preview.stage);
    starfield_free(&arcade->sky);
    free(arcade);
}

void arcade_set_date(struct arcade *arcade, struct date today)
{
    arcade->records.today = today;
}

void arcade_set_world_day(struct arcade *arcade, int32_t day)
{
    arcade->records.world_day = day;
}

const struct settings *arcade_settings(const struct arcade *arcade)
{
    return &arcade->settings;
}

struct cues arcade_take_cues(struct arcade *arcade)
{
    const struct cues cues = arcade->cues;
    arcade->cues.count = 0;
    return cues;
}

bool arcade_take_clipboard(struct arcade *arcade, char text[CLIPBOARD_SIZE])
{
    if (arcade->clipboard.whole[0] == '\0')
        return false;
    snprintf(text, CLIPBOARD_SIZE, "%s", arcade->clipboard.whole);
    arcade->clipboard.whole[0] = '\0';
    return true;
}

bool arcade_set_no_sound(struct arcade *arcade, const char *reason)
{
    const bool news = reason != arcade->no_sound;
    arcade->no_sound = reason;
    return news;
}

void arcade_tell(struct arcade *arcade, const char *text)
{
    problems_add(&arcade->notices.incoming, NULL, 0, "%s", text);
}

void arcade_ask_exit(struct arcade *arcade)
{
    arcade->wants_exit = true;
}

bool arcade_wants_exit(const struct arcade *arcade)
{
    return arcade->wants_exit;
}

void arcade_print_parting(struct arcade *arcade, FILE *out)
{
    fputs(arcade->parting_words.whole, out);
    notices_print(&arcade->notices, out);
    if (arcade->idle_minutes > 0)
        fprintf(out, "megamania: left after %d idle minutes\n", arcade->idle_minutes);
}

bool arcade_failed_to_record(const struct arcade *arcade)
{
    return arcade->recorder.failed;
}
