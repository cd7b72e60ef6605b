#include "app/serve.h"

#include "app/cpu_limit.h"
#include "app/kiosk.h"
#include "app/signals.h"
#include "app/waiting.h"
#include "arcade/admin_log.h"
#include "arcade/login_slots.h"
#include "base/clock.h"
#include "lobby/gateway.h"
#include "profile/naming.h"
#include "tables/server.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct launch *served;
static struct gateway gateway;
static struct profile *profile;
static struct problems problems, logged;

static struct table_server open_server(void)
{
    profile_set_clock(profile, time(NULL));
    if (!served->kiosk)
        return (struct table_server){.profile = profile, .accepts_runs = true, .message = ""};
    return (struct table_server){profile, served->settings->values[SETTING_ACCEPT_RUNS] != 0,
                                 served->settings->texts[SETTING_MESSAGE], login_slots_count()};
}

/* This machine's files are not the player's business, even where it is no arcade. */
static void close_server(void)
{
    for (size_t i = 0; i < problems.count; i++)
        if (problems_add_once(&logged, problems.list[i].text))
            admin_log(problems.list[i].text);
    problems.count = problems.left_out = 0;
}

static struct name introduce(struct name offered)
{
    const struct table_server server = open_server();
    const struct name name = table_server_introduce(&server, offered);
    close_server();
    return name;
}

static struct parcel answer(struct parcel request)
{
    const struct table_server server = open_server();
    const struct parcel parcel = table_server_answer(&server, request);
    close_server();
    return parcel;
}

/* The player's game learns of a new name within a heartbeat. */
static void follow_rulings(void)
{
    static int64_t due;
    if (clock_now() < due)
        return;
    due = clock_now() + LINK_HEARTBEAT / 2;
    const struct name before = naming_chosen(profile, 0);
    if (naming_follow_rulings(profile) && strcmp(before.text, naming_chosen(profile, 0).text) != 0)
        gateway_rename(&gateway, naming_chosen(profile, 0));
}

static void wait_for_news(void)
{
    struct pollfd watched[1 + GATEWAY_DESCRIPTORS] = {{signals_descriptor(), POLLIN, 0}};
    wait_for_descriptors(watched, 1 + gateway_descriptors(&gateway, watched + 1), gateway_deadline(&gateway));
    if (watched[0].revents)
        (void)signals_take();
}

static void serve(void)
{
    struct cpu_limit cpu_limit = {.spent = 0};
    gateway_open(&gateway, STDIN_FILENO, STDOUT_FILENO, &served->lobby,
                 (struct gateway_services){introduce, answer, served->kiosk}, clock_now());
    while (!signals_ending() && gateway_serve(&gateway, clock_now())) {
        follow_rulings();
        if (served->kiosk)
            cpu_limit_rest(&cpu_limit, gateway_deadline(&gateway));
        wait_for_news();
    }
    gateway_close(&gateway);
}

static const char *complaint(const struct link *link)
{
    switch (link->status) {
    case LINK_HUNG_UP:
        return NULL;
    case LINK_OPEN:
        return signals_ending() ? "the game there was told to stop"
                                : "the player's machine stopped answering";
    case LINK_OTHER_VERSION:
        return "the versions differ";
    default:
        return "--serve got data that is not valid: it works only with megamania --via";
    }
}

static void do_nothing(void)
{
}

int serve_run(const struct launch *launch)
{
    if (isatty(STDIN_FILENO)) {
        fputs("megamania: --serve works only with megamania --via, and not in a terminal\n", stderr);
        return EXIT_FAILURE;
    }
    profile = profile_create(identity_make(launch->kiosk, launch->login, launch->visitor), &launch->paths,
                             launch->modes, &problems);
    if (!profile || !signals_install(do_nothing)) {
        perror("megamania: cannot start");
        return EXIT_FAILURE;
    }
    /* The streams may be shared with other processes, so they are put back as they were. */
    const int in_flags = fcntl(STDIN_FILENO, F_GETFL), out_flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, in_flags | O_NONBLOCK);
    fcntl(STDOUT_FILENO, F_SETFL, out_flags | O_NONBLOCK);
    served = launch;
    serve();
    login_slots_leave();
    fcntl(STDIN_FILENO, F_SETFL, in_flags);
    fcntl(STDOUT_FILENO, F_SETFL, out_flags);
    const char *farewell =
        launch->kiosk ? kiosk_farewell(&(struct activity){.counts = false}, signals_ending()) : NULL;
    const char *why = farewell ? farewell : complaint(&gateway.link);
    if (why)
        fprintf(stderr, "megamania: %s\n", why);
    return why ? EXIT_FAILURE : EXIT_SUCCESS;
}
