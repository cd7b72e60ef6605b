#include "bench/bench.h"

#include <stdlib.h>
#include <unistd.h>

const char *ninvaders_path(void)
{
    const char *chosen = getenv("NINVADERS");
    const char *path = chosen ? chosen : "/usr/games/ninvaders";
    return access(path, X_OK) == 0 ? path : NULL;
}

struct terminal *ninvaders_open(void)
{
    if (!ninvaders_path())
        return NULL;
    struct terminal *terminal = terminal_open((struct terminal_options){.command = WORDS(ninvaders_path())});
    terminal_await(terminal, NINVADERS_TITLE);
    terminal_tap(terminal, K_SPACE);
    terminal_await(terminal, "Score:");
    return terminal;
}

struct cost ninvaders_cost(double seconds)
{
    struct terminal *terminal = ninvaders_open();
    if (!terminal)
        return (struct cost){0};
    const struct cost before = cost_so_far(terminal);
    for (int32_t turn = 0; stopwatch_now() < before.seconds + seconds; turn++) {
        terminal_tap(terminal, turn % 5 == 0 ? K_SPACE : turn / 40 % 2 ? K_LEFT : K_RIGHT);
        terminals_run(0.05);
    }
    const struct cost cost = cost_since(terminal, before);
    terminal_close(terminal);
    return cost;
}
