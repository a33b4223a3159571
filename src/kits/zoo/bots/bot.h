// Bots that play with a player's commands only: they catch, build, open and breed.
#pragma once

#include "engine/session.h"
#include "engine/tools.h"
#include "kits/zoo/rules/state.h"

enum { ZOO_MAX_PLOTS = 48 };

// Times are in seconds, and 0 for what never came. It holds no pointers, so workers can share it.
typedef struct {
    bool won;
    double seconds, first_capture, first_profit;
    double shown[ZOO_MAX_KINDS];
    double earned[ZOO_BOT_MINUTES + 1]; // by each whole minute
    int minutes;
    int64_t earned_in_all;
    int fights[ZOO_MAX_KINDS], snaps[ZOO_MAX_KINDS], caught[ZOO_MAX_KINDS];
    double fight_seconds[ZOO_MAX_KINDS];
    zoo_records records;
    bool ran_out_of_time;
    int64_t money;           // in hand at the end
    double lull, lull_began; // the longest time in which nothing new came
    double all_but_money;    // when only sums were left of the goal
    int unmet;               // a term of the goal that it did not reach, or -1
    char obstacle[200];      // why it did not win
} zoo_outcome;

typedef struct {
    uint64_t seed;
    int reaction;       // ticks between two looks at a fight
    int dawdle;         // ticks that each task takes to think of
    double seconds;     // it gives up after this long
    bool plays_on;      // ... and does not stop sooner for having won
    bool follows_guide; // and knows nothing else
} zoo_bot_options;

// Adds its commands to `script`, unless that is NULL.
void zoo_bot_play(const pl_game *game, const zoo_bot_options *options, pl_buf *script,
                  zoo_outcome *outcome);
zoo_bot_options zoo_bot_named(const char *name, uint64_t seed);
void zoo_playtest(const pl_game *game, const pl_playtest_options *options, pl_report *report);
void zoo_tune(const pl_game *game, const pl_tune_options *options, pl_tuning *tuning);
void zoo_confirm(const pl_game *tuned, const pl_tune_options *options, pl_tuning *tuning);

enum { ZOO_TOO_EASY_SECONDS = 40 }; // a win in less is over before the zoo has begun

// Several runs over the workers, each with its own world.
typedef struct {
    zoo_outcome *outcomes;
    int count, wins;
} zoo_runs;
zoo_runs zoo_play_runs(const pl_game *game, const pl_playtest_options *options, zoo_bot_options bot,
                       pl_arena *arena);
void zoo_advise_author(pl_report *report, const zoo_content *content, const zoo_runs *runs);
// The median of the time at that offset in each outcome, over the runs in which it came; else 0.
double zoo_median_time(const zoo_runs *runs, size_t offset, bool wins_only);

typedef struct {
    zoo_cell middle;
    int block, visit_blocks;
} zoo_plot;

typedef struct {
    pl_session *session;
    const zoo_state *zoo;
    const zoo_content *content;
    const zoo_bot_options *options;
    zoo_outcome *outcome;
    pl_arena scratch;
    pl_buf *script;
    pl_random random; // for where the newcomer happens to look
    zoo_plot plots[ZOO_MAX_PLOTS];
    int plot_count, amenities;
    int skipped_goo; // the id of a goo that it last failed to catch
} zoo_bot;

// One command; false if it was refused.
bool zoo_bot_do(zoo_bot *bot, const char *format, ...) PL_PRINTF(2);
bool zoo_bot_do_at(zoo_bot *bot, const char *verb, int block, zoo_cell cell); // block may be -1
void zoo_bot_wait(zoo_bot *bot, int ticks);
bool zoo_bot_is_done(const zoo_bot *bot);
void zoo_bot_look_at(zoo_bot *bot, zoo_vec at);
bool zoo_bot_walk(zoo_bot *bot, zoo_vec to, int near);

void zoo_bot_fight(zoo_bot *bot, const zoo_goo *goo); // from where it stands, until the beam stops
bool zoo_bot_wrangle(zoo_bot *bot, int goo);
bool zoo_bot_catch(zoo_bot *bot, int kind); // a wild one, into its bag
bool zoo_bot_get_food(zoo_bot *bot, const zoo_goo *goo);

// Each does one piece of work, and gives false if it found none that it could do now.
bool zoo_bot_follow_guide(zoo_bot *bot);
bool zoo_bot_open_zoo(zoo_bot *bot);
bool zoo_bot_mend(zoo_bot *bot);
bool zoo_bot_add_amenity(zoo_bot *bot, bool any);
bool zoo_bot_house_carried(zoo_bot *bot);
bool zoo_bot_collect_kinds(zoo_bot *bot);
bool zoo_bot_pair_any(zoo_bot *bot);
bool zoo_bot_feed(zoo_bot *bot, const zoo_goo *goo);

bool zoo_bot_build_pen(zoo_bot *bot, int block);
bool zoo_bot_upgrade(zoo_bot *bot, zoo_plot *plot);
int zoo_bot_plot_room(const zoo_bot *bot); // how many plots the clearing has
bool zoo_bot_lives_in(const zoo_goo *goo, const zoo_plot *plot);
