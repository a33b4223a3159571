// Idle games of random structure, each with a planted win: a simple player practises the game
// first, and the goal, the `lose` rules and the deadline are then fitted to its best play. The
// tests take a few of them, and the benchmarks a census.
#pragma once

#include "engine/game.h"
#include "kits/idle/bots/variation.h"

typedef struct {
    const char *text; // the game's file
    const pl_game *game;
    double seconds; // of the planted win, at one command a second
} planted_game;

// The same for the same arguments. The more `practice` games the player has, the harder its win is
// to match. With `may_be_long`, about one game in eight lasts from hours to most of a year.
planted_game plant_game(pl_arena *arena, uint64_t seed, int practice, bool may_be_long);

// random_game.c: a game without its ending. Texts have single quotes in place of double ones.
typedef struct {
    const char *head;     // members, each followed by a comma
    const char *upgrades; // entries, each followed by a comma
    int resources;        // "r0" and so on; the last is the hardest to get
    int melting;          // the one that can be had only in the first season, or -1
} random_game;

// In a game that `is_slow`, all that is done by hand has a cooldown. `stretch`, a power of ten,
// then gives the same game with every duration that many times as long.
random_game make_random_game(pl_arena *arena, pl_random *random, double seconds, bool is_slow,
                             int stretch);
