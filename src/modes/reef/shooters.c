#include "modes/reef/rules.h"

void reef_shooter_join(struct reef *state, enum reef_shooter who)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    state->shooters[who] =
        actor_born(&state->game, (struct actor){.at = tuning->shooters[who].start,
                                                .size = tuning->shooters[who].size,
                                                .hp = who == REEF_EMBER ? tuning->ember.lives : 0});
}

static void shoot(struct reef *state, enum reef_shooter who, struct vec velocity, struct events *out)
{
    const struct actor *shooter = &state->shooters[who];
    const struct vec mouth = vec_add(shooter->at, vec_with_length(velocity, shooter->size.x / 2));
    pool_launch(POOL(state->bullets), &state->game,
                (struct actor){.kind = (int32_t)who,
                               .at = mouth,
                               .velocity = velocity,
                               .size = reef_tuning(state)->guns[who].size},
                out, EVENT_EMBER_SHOT + (int32_t)who);
}

static void play(struct reef *state, enum reef_shooter who, const struct command *command, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct actor *player = &state->shooters[who];
    motion_steer(player, command, (struct vec){tuning->ember.speed, tuning->ember.speed}, LANDSCAPE);
    if (cooldown_use(&player->timer, command->held[ACTION_FIRE], tuning->guns[who].period))
        shoot(state, who, (struct vec){tuning->guns[who].speed, 0}, out);
}

static const struct actor *nearest_enemy(const struct reef *state, struct vec to)
{
    const struct actor *urchin = pool_nearest(POOL(state->urchins), to);
    const struct actor *kraken = &state->kraken.body;
    if (kraken->hp == 0)
        return urchin;
    return urchin && vec_distance(urchin->at, to) < vec_distance(kraken->at, to) ? urchin : kraken;
}

/* Spark keeps to Ember's shoulder, bobbing, and eases in so that it trails behind a dash. */
static void help(struct reef *state, struct events *out)
{
    const struct reef_tuning *tuning = reef_tuning(state);
    struct actor *spark = &state->shooters[REEF_SPARK];
    const struct vec shoulder = {tuning->spark.shoulder.x,
                                 tuning->spark.shoulder.y +
                                     sine(spark->age * tuning->spark.bob_degrees, tuning->spark.bob)};
    const struct box place = {vec_add(state->shooters[REEF_EMBER].at, shoulder), spark->size};
    spark->velocity =
        vec_scale(vec_sub(box_kept_inside(place, LANDSCAPE), spark->at), 1, tuning->spark.easing);
    if (vec_length(spark->velocity) > tuning->spark.speed)
        spark->velocity = vec_with_length(spark->velocity, tuning->spark.speed);
    actor_move(spark);

    const struct reef_gun *gun = &tuning->guns[REEF_SPARK];
    const struct actor *enemy = nearest_enemy(state, spark->at);
    if (cooldown_use(&spark->timer, enemy != NULL, gun->period))
        shoot(state, REEF_SPARK, motion_lead(spark->at, enemy, gun->speed), out);
}

static bool is_near_line(const struct reef *state, const struct actor *bullet, const struct actor *enemy)
{
    const struct vec reach = reef_tuning(state)->bend.reach;
    const struct vec gap = vec_sub(enemy->at, bullet->at);
    return gap.x > 0 && gap.x < reach.x && magnitude(gap.y) < reach.y + enemy->size.y / 2;
}

/* Towards the first enemy near its line. */
static void bend(const struct reef *state, struct actor *bullet)
{
    const struct reef_bend_tuning *tuning = &reef_tuning(state)->bend;
    const struct actor *kraken = &state->kraken.body;
    const struct actor *target = kraken->hp > 0 && is_near_line(state, bullet, kraken) ? kraken : NULL;
    EACH_CONST_ACTOR (urchin, state->urchins)
        if (is_near_line(state, bullet, urchin) && (!target || urchin->at.x < target->at.x))
            target = urchin;
    if (!target)
        return;
    const struct vec gap = vec_sub(target->at, bullet->at);
    const fixed wanted = scale(gap.y, bullet->velocity.x, max_of(gap.x, bullet->velocity.x));
    bullet->velocity.y =
        approach(bullet->velocity.y, clamp(wanted, -tuning->most_speed, tuning->most_speed), tuning->agility);
}

static bool strike(struct reef *state, const struct actor *bullet, struct events *out)
{
    struct actor *urchin = pool_touching(POOL(state->urchins), bullet);
    if (game_guesses_shot(&state->game, bullet->kind, bullet->id))
        return urchin || actor_touches(bullet, &state->kraken.body);
    if (urchin) {
        reef_urchin_kill(state, urchin, out);
        return true;
    }
    if (actor_touches(bullet, &state->kraken.body)) {
        reef_kraken_hit(state, reef_tuning(state)->guns[bullet->kind].damage, bullet->at, out);
        return true;
    }
    return pool_touching(POOL(state->mines), bullet) != NULL;
}

void reef_shooters_tick(struct reef *state, const struct command commands[MAX_PLAYERS], struct events *out)
{
    EACH_ACTOR (bullet, state->bullets)
        if (bullet->kind != REEF_SPARK)
            bend(state, bullet);
    pool_fly(POOL(state->bullets), LANDSCAPE);
    for (int32_t player = 0; player < state->game.players; player++)
        play(state, (enum reef_shooter)player, &commands[player], out);
    if (state->shooters[REEF_SPARK].id != 0)
        help(state, out);
    EACH_ACTOR (bullet, state->bullets) {
        if (strike(state, bullet, out)) {
            events_add(out, EVENT_EMBER_IMPACT + bullet->kind, bullet->at);
            actor_remove(bullet);
        }
    }
}

bool reef_threaten_ember(struct reef *state, const struct actor *threat, enum reef_harm harm,
                         struct events *out)
{
    struct actor *ember = &state->shooters[REEF_EMBER];
    if (state->game.guess.on || !actor_touches(ember, threat) ||
        !actor_hurt(ember, 1, reef_tuning(state)->ember.grace_ticks))
        return false;
    state->kraken.combo = state->kraken.combo_ticks_left = 0;
    state->last_harm = harm;
    events_add(out, EVENT_EMBER_HURT, ember->at);
    if (ember->hp == 0)
        game_freeze(&state->game, out, EVENT_EMBER_DIED, ember->at);
    return true;
}
