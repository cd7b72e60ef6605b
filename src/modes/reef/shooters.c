#include "modes/reef/rules.h"

enum { SPARK_SPEED = FIXED(8), SPARK_EASING = 10 };

static const struct actor newcomers[REEF_SHOOTERS] = {
    [REEF_EMBER] = {.at = UNITS(200, 330), .size = UNITS(80, 56), .hp = REEF_LIVES},
    [REEF_FROST] = {.at = UNITS(200, 490), .size = UNITS(80, 56)},
    [REEF_SPARK] = {.at = UNITS(640, -40), .size = UNITS(40, 40)},
};

void reef_shooter_join(struct reef *reef, enum reef_shooter who)
{
    reef->shooters[who] = actor_born(&reef->game, newcomers[who]);
}

static void shoot(struct reef *reef, enum reef_shooter who, struct vec velocity, struct events *out)
{
    const struct actor *shooter = &reef->shooters[who];
    const struct vec mouth = vec_add(shooter->at, vec_with_length(velocity, shooter->size.x / 2));
    pool_launch(
        POOL(reef->bullets), &reef->game,
        (struct actor){.kind = (int32_t)who, .at = mouth, .velocity = velocity, .size = reef_guns[who].size},
        out, REEF_EMBER_SHOT + (int32_t)who);
}

static void play(struct reef *reef, enum reef_shooter who, const struct command *command, struct events *out)
{
    struct actor *player = &reef->shooters[who];
    motion_steer(player, command, (struct vec){REEF_SWIM_SPEED, REEF_SWIM_SPEED}, LANDSCAPE);
    if (cooldown_use(&player->timer, command->held[ACTION_FIRE], reef_guns[who].period))
        shoot(reef, who, (struct vec){reef_guns[who].speed, 0}, out);
}

static const struct actor *nearest_enemy(const struct reef *reef, struct vec to)
{
    const struct actor *urchin = pool_nearest(POOL(reef->urchins), to);
    const struct actor *kraken = &reef->kraken.body;
    if (kraken->hp == 0)
        return urchin;
    return urchin && vec_distance(urchin->at, to) < vec_distance(kraken->at, to) ? urchin : kraken;
}

/* Spark keeps to Ember's shoulder, bobbing, and eases in so that it trails behind a dash. */
static void help(struct reef *reef, struct events *out)
{
    struct actor *spark = &reef->shooters[REEF_SPARK];
    const struct vec shoulder = {FIXED(-70), FIXED(-96) + sine(spark->age * 3, FIXED(14))};
    const struct box place = {vec_add(reef->shooters[REEF_EMBER].at, shoulder), spark->size};
    spark->velocity = vec_scale(vec_sub(box_kept_inside(place, LANDSCAPE), spark->at), 1, SPARK_EASING);
    if (vec_length(spark->velocity) > SPARK_SPEED)
        spark->velocity = vec_with_length(spark->velocity, SPARK_SPEED);
    actor_move(spark);

    const struct reef_gun *gun = &reef_guns[REEF_SPARK];
    const struct actor *enemy = nearest_enemy(reef, spark->at);
    if (cooldown_use(&spark->timer, enemy != NULL, gun->period))
        shoot(reef, REEF_SPARK, motion_lead(spark->at, enemy, gun->speed), out);
}

static bool strike(struct reef *reef, const struct actor *bullet, struct events *out)
{
    struct actor *urchin = pool_touching(POOL(reef->urchins), bullet);
    if (urchin) {
        reef_urchin_kill(reef, urchin, out);
        return true;
    }
    if (actor_touches(bullet, &reef->kraken.body)) {
        reef_kraken_hit(reef, reef_guns[bullet->kind].damage, bullet->at, out);
        return true;
    }
    return pool_touching(POOL(reef->mines), bullet) != NULL;
}

void reef_shooters_tick(struct reef *reef, const struct command commands[MAX_PLAYERS], struct events *out)
{
    pool_fly(POOL(reef->bullets), LANDSCAPE);
    for (int32_t player = 0; player < reef->game.players; player++)
        play(reef, (enum reef_shooter)player, &commands[player], out);
    if (reef->shooters[REEF_SPARK].id != 0)
        help(reef, out);
    EACH_ACTOR (bullet, reef->bullets) {
        if (strike(reef, bullet, out)) {
            events_add(out, REEF_EMBER_IMPACT + bullet->kind, bullet->at);
            actor_remove(bullet);
        }
    }
}

bool reef_threaten_ember(struct reef *reef, const struct actor *threat, struct events *out)
{
    struct actor *ember = &reef->shooters[REEF_EMBER];
    if (!actor_touches(ember, threat) || !actor_hurt(ember, 1, REEF_GRACE))
        return false;
    reef->kraken.combo = reef->kraken.combo_ticks_left = 0;
    events_add(out, REEF_EMBER_HURT, ember->at);
    if (ember->hp == 0)
        game_freeze(&reef->game, out, REEF_EMBER_DIED, ember->at);
    return true;
}
