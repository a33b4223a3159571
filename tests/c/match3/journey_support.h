// Small journeys for tests, and ways to bring a level to an end without playing it.
#pragma once

#include "kits/match3/rules/journey/private.h"
#include "support/testing.h"

#define FULL_PLAN                                                                                  \
    "['11111111','11111111','11111111','11122111','11122111','11111111','11111111','11111111']"
#define FIVE_AMULETS "['red-apple','lemon','grapes','pear','cherries']"
// One member of a game's files, to follow others.
#define THING(path, members) ",'content/" path ".jsonc':{" members "}"
#define STOP(id, more)                                                                             \
    THING("stops/" id,                                                                             \
          "'id':'" id "','name':'Stop " id "','moves':49,'amulets':" FIVE_AMULETS                  \
          ",'floor_plan':" FULL_PLAN ",'map_position':{'x':50,'y':50},'scenery':'meadow'" more)
#define BOON(id, effect, more)                                                                     \
    THING("boons/" id, "'id':'" id "','short':'B','name':'Boon " id "','description':'Has {n}.',"  \
                       "'effect':'" effect "','icon':'hammer'" more)
#define CURSE(id, effect, strength)                                                                \
    THING("curses/" id, "'id':'" id "','name':'Curse " id "','text':'By {n}.','effect':'" effect   \
                        "','strength':{'Relaxed':0,'Normal':" #strength ",'Hard':" #strength       \
                        ",'Hardest':" #strength "}")
#define OMEN(id, effect, amount)                                                                   \
    THING("omens/" id, "'id':'" id "','name':'Omen " id "','text':'By {n}.','effect':'" effect     \
                       "','amount':" #amount)
#define RELIC(id, condition, more)                                                                 \
    THING("relics/" id, "'id':'" id "','name':'Relic " id                                          \
                        "','description':'Old.','found_when':{" condition "}" more)
#define CHAMBER(id, stop, more)                                                                    \
    THING("chambers/" id, "'id':'" id "','at':'" stop "','name':'The " id "','text':'Dark.',"      \
                          "'moves':20,'floor_plan':" FULL_PLAN more)
#define CHOICE_EVENT(id, choices)                                                                  \
    THING("river-events/" id,                                                                      \
          "'id':'" id "','kind':'choice','title':'A meeting','text':'Hello.','choices':[" choices  \
          "]")
#define PUZZLE_EVENT(id, more)                                                                     \
    THING("river-events/" id, "'id':'" id "','kind':'puzzle','title':'A puzzle','text':'Try.',"    \
                              "'amulet_types':4,'moves':20,'floor_plan':" FULL_PLAN more)
#define STALL(id, currency, price, gives)                                                          \
    THING("stall/" id,                                                                             \
          "'id':'" id "','name':'Item " id "','description':'Handy.','currency':'" currency        \
          "','price':" #price ",'gives':{" gives "}")
#define UPGRADE(id, effect, amount)                                                                \
    THING("treasury/" id, "'id':'" id "','name':'Up','description':'Lasts.','currency':'gold',"    \
                          "'prices':[10,20],'effect':'" effect "','amount_per_level':" #amount)
#define SAND                                                                                       \
    THING("covers/sand", "'id':'sand','name':'Sand','text':'Buries.','popup':'Buried',"            \
                         "'letters':['s','S'],'picture':'rock'")

#define ALL_ON "'staging':{'learning_pace':'everything now'}"
#define EXAMPLE "games/match3/nine-lights"

// Stops "a", "b" and "c" (a budget of 40 each once badges have arrived), the boons "more" (moves,
// the random pool) and "smash" (aimed), these settings, and the further files.
pl_game *journey_game(const char *settings, const char *files);
pl_session *journey_session(const char *settings, const char *files);
m3_journey *journey_of(const pl_session *session);

void win_level(pl_session *session, int moves_left);
void win_stop(pl_session *session, const char *id, int moves_left); // starts it first
void lose_level(pl_session *session);
// The `swap` command that gilds most on a copy of the board, and so in the real game.
const char *best_swap(const pl_session *session);
void assert_state(const pl_session *session, const char *path, const char *text);
#define assert_count(session, path, wanted) assert_int_equal(test_number(session, path), wanted)
