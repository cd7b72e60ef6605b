/* Sending a won run to an arcade. */
#include "bench/bench.h"

#include "support/relay.h"
#include "tables/club.h"
#include "ui/runs.h"

enum { RUNS = 5, LAST_TICKS = 45 };

static bool wins_by_itself(const struct run *run)
{
    static struct run copy;
    struct events events;
    copy = *run;
    for (int32_t i = 0; i < LAST_TICKS; i++)
        run_tick(&copy, (struct command[MAX_PLAYERS]){{.aiming = false}}, &events);
    return copy.state.game.phase == PHASE_WON;
}

/* Leaves a run to be continued in the rig's home. False if the autopilot lost it. */
static bool leave_nearly_won(uint64_t seed)
{
    struct ui *ui =
        rig_open((struct launch){.mode = mode_find("overdrive"), .has_seed = true, .setup.seed = seed},
                 day_from_time(time(NULL)));
    ui_start_game(ui);
    while (ui->session.active && !wins_by_itself(&ui->session.play.run))
        rig_play(ui, LAST_TICKS / 2);
    const bool left = ui->session.active;
    rig_close(ui);
    return left;
}

static double seconds_to_row(const struct member *member, const char *row)
{
    struct terminal *terminal = member_open(member, 200, 50, "overdrive", NULL);
    menu_click(terminal, "Continue");
    terminal_await(terminal, "PAUSED");
    terminal_tap(terminal, 'p');
    terminal_await(terminal, "Sending to");
    const double start = stopwatch_now();
    terminal_await(terminal, row);
    const double seconds = stopwatch_now() - start;
    playing_quit(terminal);
    return seconds;
}

void bench_tables(const struct bench *bench)
{
    struct sshd sshd = club_start();
    struct listener relay = relay_start(sshd.listener.port, (struct slow_link){10e6, 0.075});
    double seconds[RUNS];
    (void)bench;
    sshd_route_through(&sshd, relay.port);
    for (int32_t seed = 1, done = 0; done < RUNS; seed++) {
        const struct words name = words("Member%d", seed);
        const struct member member = club_member(&sshd, name.text);
        if (leave_nearly_won((uint64_t)seed))
            seconds[done++] = seconds_to_row(&member, words("%s (sent)", name.text).text);
    }
    listener_stop(&relay);
    sshd_stop(&sshd);
    const double median = quantile(seconds, RUNS, 0.5), slowest = seconds[RUNS - 1];
    row_print(
        (struct row){.what = words("Sending a won run of overdrive, until its row shows, 150 ms round trip"),
                     .target = words("at most 1 s"),
                     .measured = words("%.2f s (median %.2f)", slowest, median),
                     .met = slowest <= 1});
}
