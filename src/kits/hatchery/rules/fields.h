// The plain numbers of a save, listed once for writing and for reading: name, least and most.
#pragma once

#define HATCH_TOTAL_FIELDS(X)                                                                      \
    X(eggs, 0, HATCH_MAX_COUNT)                                                                    \
    X(hatched, 0, HATCH_MAX_COUNT)                                                                 \
    X(deaths, 0, HATCH_MAX_COUNT)                                                                  \
    X(trainings, 0, HATCH_MAX_COUNT)                                                               \
    X(contests, 0, HATCH_MAX_COUNT)                                                                \
    X(wins, 0, HATCH_MAX_COUNT)                                                                    \
    X(points, 0, HATCH_MAX_HELD)                                                                   \
    X(potential, 0, HATCH_MAX_HELD)                                                                \
    X(earned, 0, HATCH_MAX_HELD)                                                                   \
    X(spent, 0, HATCH_MAX_HELD)

#define HATCH_TREE_FIELDS(X)                                                                       \
    X(branches, 1, HATCH_MAX_BRANCHES)                                                             \
    X(growing, 0, HATCH_MAX_COUNT)                                                                 \
    X(fertilizer, 0, HATCH_MAX_COUNT)                                                              \
    X(withering, 0, HATCH_MAX_COUNT)

#define HATCH_PET_FIELDS(X)                                                                        \
    X(number, 1, HATCH_MAX_COUNT)                                                                  \
    X(age, 0, HATCH_END_OF_TIME)                                                                   \
    X(sad_seconds, 0, HATCH_MAX_COUNT)                                                             \
    X(work, 0, HATCH_MAX_HELD)                                                                     \
    X(tickles_end, 0, 2 * HATCH_END_OF_TIME)                                                       \
    X(tickles, 0, 100)

#define HATCH_CREATURE_FIELDS(X)                                                                   \
    X(potential, 1, HATCH_MAX_STAT)                                                                \
    X(contests, 0, HATCH_MAX_COUNT)                                                                \
    X(wins, 0, HATCH_MAX_COUNT)

#define HATCH_PLAY_FIELDS(X)                                                                       \
    X(tick, -HATCH_LEAD_TICKS, 10000)                                                              \
    X(round, 0, 1000)                                                                              \
    X(points, -1000, HATCH_MAX_VALUE)                                                              \
    X(position, -HATCH_TILT_FALLEN, HATCH_TILT_FALLEN)                                             \
    X(speed, -HATCH_TILT_FALLEN, HATCH_TILT_FALLEN)                                                \
    X(held, -1000, 1000)                                                                           \
    X(marks, 0, HATCH_MAX_VALUE)                                                                   \
    X(pause, 0, 100)                                                                               \
    X(verdict, HATCH_NOTHING, HATCH_GREAT)                                                         \
    X(verdict_tick, -HATCH_LEAD_TICKS, 10000)                                                      \
    X(last_input, 0, HATCH_BUSHES - 1)

#define HATCH_RUNNER_FIELDS(X)                                                                     \
    X(number, 0, HATCH_MAX_COUNT)                                                                  \
    X(entry, -1, HATCH_MAX_RUNNERS)                                                                \
    X(form, 0, HATCH_MAX_COUNT)                                                                    \
    X(place, 1, HATCH_MAX_RUNNERS)
