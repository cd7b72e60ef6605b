/* balance SEEDS FIRST_SEED GAMES GROUPS: prints the games' targets and figures. Status 1 if one is missed. */
#include "modes/registry.h"
#include "support/balance.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    static struct balance balance;
    const long seeds = argc == 5 ? strtol(argv[1], NULL, 10) : 0;
    if (seeds < 1 || seeds > MAX_SAMPLE) {
        fprintf(stderr, "balance: SEEDS must be from 1 to %d\n", MAX_SAMPLE);
        return 2;
    }
    int32_t rows = 0;
    int32_t missed = 0;
    printf("| Game | %ld seeds a cell | Measured | Target | |\n|---|---|---|---|---|\n", seeds);
    for (size_t i = 0; i < all_modes.count; i++) {
        if (argv[3][0] != '\0' && strstr(argv[3], all_modes.list[i]->id) == NULL)
            continue;
        memset(&balance, 0, sizeof balance);
        balance.mode = all_modes.list[i];
        balance.seeds = (int32_t)seeds;
        balance.first_seed = strtoull(argv[2], NULL, 10);
        balance.groups = argv[4];
        balance_judge(&balance);
        rows += balance.rows;
        missed += balance.missed;
    }
    printf("\n%d of %d targets met\n", rows - missed, rows);
    return missed > 0;
}
