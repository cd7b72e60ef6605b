#include "app/serve.h"

#include "app/cpu_limit.h"
#include "app/signals.h"
#include "app/waiting.h"
#include "base/clock.h"
#include "lobby/gateway.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

static const struct launch *served;
static struct gateway gateway;

static struct name introduce(struct name offered)
{
    return served->visitor.name.text[0] != '\0' ? served->visitor.name : offered;
}

static struct parcel answer(struct parcel request)
{
    (void)request;
    return (struct parcel){NULL, 0};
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
                 (struct gateway_services){introduce, answer}, clock_now());
    while (!signals_ending() && gateway_serve(&gateway, clock_now())) {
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
        return signals_ending() ? "the game there was told to stop" : "the player's end has fallen silent";
    case LINK_OTHER_VERSION:
        return "the versions differ";
    default:
        return "--serve was sent nonsense: it speaks only to megamania --via";
    }
}

static void do_nothing(void)
{
}

int serve_run(const struct launch *launch)
{
    if (isatty(STDIN_FILENO)) {
        fputs("megamania: --serve speaks only to megamania --via, and not to a terminal\n", stderr);
        return EXIT_FAILURE;
    }
    if (!signals_install(do_nothing)) {
        perror("megamania: cannot make a pipe");
        return EXIT_FAILURE;
    }
    /* The streams may be shared with other processes, so they are put back as they were. */
    const int in_flags = fcntl(STDIN_FILENO, F_GETFL), out_flags = fcntl(STDOUT_FILENO, F_GETFL);
    fcntl(STDIN_FILENO, F_SETFL, in_flags | O_NONBLOCK);
    fcntl(STDOUT_FILENO, F_SETFL, out_flags | O_NONBLOCK);
    served = launch;
    serve();
    fcntl(STDIN_FILENO, F_SETFL, in_flags);
    fcntl(STDOUT_FILENO, F_SETFL, out_flags);
    const char *why = complaint(&gateway.link);
    if (why)
        fprintf(stderr, "megamania: %s\n", why);
    return why ? EXIT_FAILURE : EXIT_SUCCESS;
}
