#include "app/admission.h"
#include "app/entropy.h"
#include "app/headless.h"
#include "app/lobby_setup.h"
#include "app/loop.h"
#include "app/options.h"
#include "app/race_tasks.h"
#include "app/replay_tasks.h"
#include "app/score_task.h"
#include "app/serve.h"
#include "app/signals.h"
#include "app/verify.h"
#include "app/via_setup.h"
#include "arcade/admin.h"
#include "arcade/admin_log.h"
#include "audio/player.h"
#include "modes/registry.h"
#include "store/settings_file.h"
#include "term/terminfo.h"

#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#define OWN_PROGRAM "/proc/self/exe"

/* Too large for the stack of a small system. */
static struct launch launch;
static struct settings settings;
static struct problems problems;
static struct rival rival;

/* The status of a task that prints: a failure if there were problems, or if the printing failed. */
static int finish_printing(void)
{
    if (launch.kiosk && admin_log_file_problems(&problems))
        problems_add(&problems, NULL, 0, "the arcade is not working, and its host has been told");
    for (size_t i = 0; i < problems.count; i++)
        fprintf(stderr, "megamania: %s\n", problems.list[i].text);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return problems.count > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
    perror("megamania: cannot write to standard output");
    return EXIT_FAILURE;
}

/* False if a file that the user named cannot be read: that is probably a mistake, so no defaults are used. */
static bool load_settings(const struct options *options)
{
    struct problems unneeded = {.count = 0};
    paths_find(&launch.paths, options->task == TASK_PRINT_CONFIG ? &unneeded : &problems);
    launch.config = options->config ? options->config : launch.paths.config;
    const enum file_result result = settings_load(&settings, launch.config, all_modes, &problems);
    options_override(options, &settings);
    if (options->config && result == FILE_MISSING)
        problems_add(&problems, options->config, 0, "no such file (for a new one, start with an empty file)");
    return !options->config || result == FILE_READ;
}

static int administer(const struct options *options)
{
    const enum sheet_layout plain = isatty(STDOUT_FILENO) ? SHEET_ALIGNED : SHEET_TAB_SEPARATED;
    if (paths_find(&launch.paths, &problems))
        admin_run(options->admin, options->files, &launch.paths, all_modes,
                  (struct sheet){.layout = options->json ? SHEET_JSON : plain, .out = stdout}, &problems);
    return finish_printing();
}

static struct name login_name(void)
{
    const char *name = getenv("LOGNAME") ? getenv("LOGNAME") : getenv("USER");
    const struct passwd *account = name && name[0] != '\0' ? NULL : getpwuid(getuid());
    if (account)
        name = account->pw_name;
    return name_from_text(name && name[0] != '\0' ? name : "Player");
}

/* Of the settings only `via` matters here, so a slip in another line is no failure. */
static int print_scores(const struct options *options)
{
    paths_find(&launch.paths, &problems);
    if (options->kiosk && !admit_reader(&launch.paths))
        return EXIT_FAILURE;
    settings_load(&settings, options->config ? options->config : launch.paths.config, all_modes,
                  &(struct problems){.count = 0});
    options_override(options, &settings);
    launch.login = login_name();
    score_task_print(options, &settings, &launch, &problems);
    return finish_printing();
}

/* Alone, a player needs no link, and is told of its failure on the screen. */
static int play_with_link(const struct options *options)
{
    launch.via = via_set_up(options, &settings);
    if (!launch.via)
        return loop_run(&launch);
    if (options->via && options->lobby_request != LOBBY_REQUEST_NONE && launch.via->state == VIA_DOWN) {
        problems_add(&problems, NULL, 0, "%s", launch.via->failure.text);
        return finish_printing();
    }
    if (!options->lobby)
        lobby_use_via(&launch);
    return loop_run(&launch);
}

static int play(const struct options *options)
{
    launch.settings = &settings;
    launch.replay = options->replay ? replay_task_load(options->replay, &problems) : NULL;
    if ((options->replay && !launch.replay) || !load_settings(options) ||
        !lobby_set_up(&launch, options, &problems))
        return finish_printing();
    launch.record = options->record;
    launch.rival = &rival;
    launch.modes = all_modes;
    launch.mode = options->mode;
    launch.setup = options->setup;
    launch.has_seed = options->has_seed;
    launch.has_ship = options->has_ship;
    launch.has_heat = options->has_heat;
    launch.has_day = options->has_day;
    launch.demo = options->task == TASK_DEMO;
    launch.login = login_name();
    launch.random = entropy_random();
    launch.problems = &problems;
    if (options->kiosk && !admit_player(&launch, &settings, options, &problems))
        return EXIT_FAILURE;
    return options->task == TASK_SERVE ? serve_run(&launch) : play_with_link(options);
}

static int play_headless(const struct options *options)
{
    struct run_info info = {
        .mode = options->mode, .setup = options->setup, .practice = options->setup.level > 0};
    if (!options->has_seed && options->setup.daily == 0)
        info.setup.seed = entropy_random().state;
    if (rival.exists)
        info = rival_run_info(&rival);
    info.slowed_to = options->overrides[SETTING_SPEED] % FULL_SPEED;
    if (options->record) {
        info.date = date_from_time(time(NULL));
        signals_end_streams();
    }
    const int status = headless_run(&info, &rival, options->record, stdin, stdout, stderr);
    if (signals_ending())
        signals_die_of(signals_ending());
    return status;
}

static int verify(const struct options *options)
{
    const int status = verify_files(options->files, options->file_count, stdout);
    return finish_printing() == EXIT_SUCCESS ? status : EXIT_NO_VERDICT;
}

int main(int argc, char **argv)
{
    struct options options;
    struct problem why;
    player_run_if_asked(argc, argv);
    /* Past ulimit -f a write then fails, and can be reported and undone. */
    signal(SIGXFSZ, SIG_IGN);
    /* Where there is one, the link leads to this very program even after an upgrade has replaced its file. */
    launch.program = access(OWN_PROGRAM, X_OK) == 0 ? OWN_PROGRAM : argv[0];
    terminfo_set_locale();
    if (!options_parse(&options, argc, argv, &why)) {
        fprintf(stderr, "megamania: %s\n", why.text);
        return EXIT_USAGE;
    }
    launch.kiosk = options.kiosk;
    launch.admin_log = options.kiosk ? admin_log : NULL;
    if (!replay_task_check_outputs(&options, &problems) || !race_task_load(&options, &rival, &problems))
        return finish_printing();
    switch (options.task) {
    case TASK_HELP:
        options_print_help(stdout);
        return finish_printing();
    case TASK_VERSION:
        puts("megamania " VERSION);
        return finish_printing();
    case TASK_HEADLESS:
        return play_headless(&options);
    case TASK_VERIFY:
        return verify(&options);
    case TASK_REPLAY:
        if (!options.cast)
            return play(&options);
        replay_task_cast(&options, &problems);
        return finish_printing();
    case TASK_SHARE:
        race_task_share(&options, stdout, &problems);
        return finish_printing();
    case TASK_SCORES:
        return print_scores(&options);
    case TASK_ADMIN:
        return administer(&options);
    case TASK_PRINT_CONFIG:
        if (load_settings(&options))
            settings_print(&settings, all_modes, stdout);
        return finish_printing();
    default:
        return play(&options);
    }
}
