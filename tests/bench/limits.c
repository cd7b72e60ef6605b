/* What one visitor to a public arcade can take of the host. */
#include "bench/bench.h"

#include "base/numbers.h"

#include <signal.h>
#include <string.h>

enum { BACKLOG = 65536 };

static const struct load {
    const char *what, *game;
    const char *flood; /* sent without end, or NULL */
    bool huge, resizes, pixels;
} loads[] = {
    {"a 5000x5000 window", "reef", NULL, true, false, false},
    {"that window, and a flood of resizes", "overdrive", NULL, true, true, false},
    {"a flood of keys and mouse, in play", "overdrive", "\033[C \033[<35;10;10M\033[D\033[<35;60;12M", false,
     false, false},
    {"a flood of keys, in that window's title screen", "", "\033[B", true, false, false},
    {"that window in real pixels", "reef", NULL, true, false, true},
    {"real pixels, and a flood of cell sizes", "wasteland", "\033[6;22;11t\033[6;20;10t\033[6;18;9t", true,
     false, true},
};

static void measure(const struct bench *bench, const struct load *load)
{
    /* The game takes the size on trust, and draws only in the part that this terminal has. */
    const struct words command = words("%s exec %s %s --kiosk --seed 1",
                                       load->huge ? "stty rows 5000 cols 5000;" : "", PROGRAM, load->game);
    struct terminal *terminal = terminal_open((struct terminal_options){
        .command = WORDS("sh", "-c", command.text),
        .columns = load->huge ? 320 : 0,
        .rows = load->huge ? 93 : 0,
        .graphics = load->pixels ? AS_KITTY : (struct graphics_kind){.name = NULL}});
    terminal_await(terminal, "Settings");
    if (load->game[0] != '\0')
        terminal_send(terminal, "\r ", 2);
    terminals_run(1);
    const struct cost before = cost_so_far(terminal);
    while (stopwatch_now() < before.seconds + bench->seconds) {
        while (load->flood && terminal_unsent(terminal) < BACKLOG)
            terminal_send(terminal, load->flood, strlen(load->flood));
        if (load->resizes)
            terminal_signal(terminal, SIGWINCH);
        terminals_step();
    }
    const struct cost cost = cost_since(terminal, before);
    const double memory = memory_mebibytes(terminal_pid(terminal), "VmHWM:");
    terminal_close(terminal);
    row_print((struct row){.what = words("A visitor with %s", load->what),
                           .target = words("at most 10%% of a core and 16 MiB"),
                           .measured = words("%.1f%% at %.0f fps; %.1f MiB", percent_of_core(cost),
                                             cost.frames / cost.seconds, memory),
                           .met = percent_of_core(cost) <= 10 && memory <= 16});
}

void bench_limits(const struct bench *bench)
{
    for (size_t i = 0; i < COUNT_OF(loads); i++)
        measure(bench, &loads[i]);
}
