// The commands. Each reads its arguments, refuses or acts, and knows its turn as `zoo->turn`.
#pragma once

#include "kits/zoo/rules/state.h"

typedef const char *zoo_verb(zoo_state *zoo, const pl_command *command);

zoo_verb zoo_do_wait, zoo_do_move, zoo_do_look, zoo_do_jump, zoo_do_brace, zoo_do_fire, zoo_do_tune,
    zoo_do_pod, zoo_do_activate, zoo_do_collect, zoo_do_release, zoo_do_catch;
zoo_verb zoo_do_place, zoo_do_build, zoo_do_upgrade, zoo_do_dig, zoo_do_switch, zoo_do_ticket,
    zoo_do_buy, zoo_do_sell, zoo_do_feed, zoo_do_pair, zoo_do_choose;
zoo_verb zoo_do_set, zoo_do_spawn, zoo_do_teleport, zoo_do_cross, zoo_do_give;

// Returns from the verb if the expression gives a refusal.
#define ZOO_TRY(refusal)                                                                           \
    do {                                                                                           \
        const char *why_not = (refusal);                                                           \
        if (why_not) return why_not;                                                               \
    } while (0)

// A phrase, as the refusal of the command that is being carried out.
#define ZOO_REFUSE(zoo, ...) PL_SAY((zoo)->turn->words, __VA_ARGS__)

// Three arguments from `first` on. A `reach` of 0 allows any distance.
const char *zoo_arg_cell(zoo_state *zoo, const pl_command *command, int first, double reach,
                         zoo_cell *cell);
const char *zoo_arg_thing(zoo_state *zoo, const pl_command *command, int index, const char *target,
                          int *found);
const char *zoo_arg_switch(const zoo_state *zoo, const char *word, bool *on); // "on" if absent
int zoo_goo_kind_named(const zoo_content *content, const char *word); // by id or colour code
// A goo's number, or a kind: the nearest such that is where `where` says, other than `except`.
// Without that argument, or with an `index` of -1, any will do.
const char *zoo_arg_goo(zoo_state *zoo, const pl_command *command, int index, zoo_location where,
                        const zoo_goo *except, zoo_goo **goo);
const char *zoo_why_not_reach(const zoo_state *zoo, zoo_vec at, double reach);
