// The guide's advice, in words.
#include "kits/zoo/screens/screens.h"
#include "kits/zoo/words/words.h"

enum { LESSONS = 8, NO_TOOL = -1 };

static const struct {
    int tool;
    int title, text, touch_text;
    int lesson; // its number among a newcomer's first steps, or 0
} steps[ZOO_STEPS] = {
    [ZOO_STEP_NONE] = {NO_TOOL},
    [ZOO_STEP_FIND] = {NO_TOOL, SAY_GUIDE_FIND, SAY_GUIDE_FIND_HOW, SAY_GUIDE_FIND_TOUCH,
                       .lesson = 1},
    [ZOO_STEP_CATCH] = {NO_TOOL, SAY_GUIDE_CATCH, SAY_GUIDE_CATCH_HOW},
    [ZOO_STEP_RAISE] = {NO_TOOL, SAY_GUIDE_RAISE, SAY_GUIDE_RAISE_HOW},
    [ZOO_STEP_RECAPTURE] = {NO_TOOL, SAY_GUIDE_RECAPTURE, SAY_GUIDE_RECAPTURE_HOW},
    [ZOO_STEP_TUNE] = {ZOO_TOOL_GUN, SAY_GUIDE_TUNE, SAY_GUIDE_TUNE_HOW, SAY_GUIDE_TUNE_TOUCH,
                       .lesson = 2},
    [ZOO_STEP_THROW] = {NO_TOOL, SAY_GUIDE_THROW, SAY_GUIDE_THROW_HOW, SAY_GUIDE_THROW_TOUCH,
                        .lesson = 3},
    [ZOO_STEP_FETCH] = {NO_TOOL, SAY_GUIDE_FETCH, SAY_GUIDE_FETCH_HOW, SAY_GUIDE_FETCH_TOUCH},
    [ZOO_STEP_OPEN] = {NO_TOOL, SAY_GUIDE_OPEN, SAY_GUIDE_OPEN_HOW, SAY_GUIDE_OPEN_TOUCH,
                       .lesson = 3},
    [ZOO_STEP_LASSO] = {ZOO_TOOL_GUN, SAY_GUIDE_LASSO, SAY_GUIDE_LASSO_HOW, SAY_GUIDE_LASSO_TOUCH,
                        .lesson = 4},
    [ZOO_STEP_REEL] = {NO_TOOL, SAY_GUIDE_REEL, SAY_GUIDE_REEL_HOW, .lesson = 4},
    [ZOO_STEP_PICK_UP] = {NO_TOOL, SAY_GUIDE_PICK_UP, SAY_GUIDE_PICK_UP_HOW,
                          SAY_GUIDE_PICK_UP_TOUCH, .lesson = 4},
    [ZOO_STEP_HOME] = {NO_TOOL, SAY_GUIDE_HOME, SAY_GUIDE_HOME_HOW, .lesson = 5},
    [ZOO_STEP_PEN] = {ZOO_TOOL_PEN, SAY_GUIDE_PEN, SAY_GUIDE_PEN_HOW, SAY_GUIDE_PEN_TOUCH,
                      .lesson = 5},
    [ZOO_STEP_LET_OUT] = {ZOO_TOOL_PODS, SAY_GUIDE_LET_OUT, SAY_GUIDE_LET_OUT_HOW,
                          SAY_GUIDE_LET_OUT_TOUCH, .lesson = 5},
    [ZOO_STEP_VISIT] = {ZOO_TOOL_VISIT, SAY_GUIDE_VISIT, SAY_GUIDE_VISIT_HOW, SAY_GUIDE_VISIT_TOUCH,
                        .lesson = 6},
    [ZOO_STEP_EXIT] = {ZOO_TOOL_EXIT, SAY_GUIDE_EXIT, SAY_GUIDE_EXIT_HOW, SAY_GUIDE_EXIT_TOUCH,
                       .lesson = 7},
    [ZOO_STEP_ENTRANCE] = {ZOO_TOOL_ENTRANCE, SAY_GUIDE_ENTRANCE, SAY_GUIDE_ENTRANCE_HOW,
                           SAY_GUIDE_ENTRANCE_TOUCH, .lesson = 8},
    [ZOO_STEP_OPENED] = {NO_TOOL, SAY_GUIDE_OPENED, SAY_GUIDE_OPENED_HOW, .lesson = 8},
    [ZOO_STEP_FEED] = {ZOO_TOOL_HAND, SAY_GUIDE_HUNGRY, SAY_GUIDE_HUNGRY_HOW,
                       SAY_GUIDE_HUNGRY_TOUCH},
    [ZOO_STEP_TOILET] = {ZOO_TOOL_BLOCK, SAY_GUIDE_TOILET, SAY_GUIDE_TOILET_HOW},
    [ZOO_STEP_BREED] = {ZOO_TOOL_HAND, SAY_GUIDE_BREED, SAY_GUIDE_BREED_HOW, SAY_GUIDE_BREED_TOUCH},
    [ZOO_STEP_REFILL] = {NO_TOOL, SAY_GUIDE_REFILL, SAY_GUIDE_REFILL_HOW},
    [ZOO_STEP_SELL] = {NO_TOOL, SAY_GUIDE_SELL, SAY_GUIDE_SELL_HOW},
    [ZOO_STEP_SELL_UNHOUSED] = {NO_TOOL, SAY_GUIDE_SELL, SAY_GUIDE_NO_PEN_HOW},
    [ZOO_STEP_SAVE_UP] = {NO_TOOL, SAY_GUIDE_SAVE_UP, SAY_GUIDE_SAVE_UP_HOW},
    [ZOO_STEP_SWITCH_ON] = {NO_TOOL, SAY_GUIDE_NOBODY, SAY_GUIDE_SWITCH_HOW},
    [ZOO_STEP_LOWER_TICKET] = {NO_TOOL, SAY_GUIDE_NOBODY, SAY_GUIDE_TICKET_HOW},
    [ZOO_STEP_MOVE_FIXTURE] = {ZOO_TOOL_DIG, SAY_GUIDE_SHUT_IN, SAY_GUIDE_SHUT_IN_HOW},
};

int zoo_step_tool(zoo_step step) {
    return steps[step].tool;
}

// An arrow that turns to a place, with the distance to it.
void zoo_compass(const zoo_screen *screen, zoo_vec place) {
    const zoo_player *player = &screen->zoo->player;
    int turn = (int)(zoo_yaw_to(player->body.at, place) - player->yaw);
    PL_ADD(screen->ui, PL_LABEL, .style = "compass",
           .vars = pl_format(screen->arena, "--turn:%ddeg", turn),
           .text = PL_SAY(screen->words, SAY_HUD_DISTANCE,
                          {"n", .number = floor(zoo_flat_distance(player->body.at, place))}));
}

void zoo_advice_card(const zoo_screen *screen) {
    const zoo_advice *advice = &screen->advice;
    if (!advice->step) return;
    const zoo_goo_kind *kind = advice->goo ? zoo_kind(screen->zoo, advice->goo) : NULL;
    const char *food =
        kind && kind->eats.count ? screen->content->foods.items[kind->eats.items[0]].name : "";
    const pl_slot *slots =
        PL_SLOTS({"name", advice->name}, {"n", .number = (double)advice->number}, {"food", food},
                 {"key", .number = steps[advice->step].tool + 1});
    int text = steps[advice->step].text,
        lesson = screen->zoo->records.visitors ? 0 : steps[advice->step].lesson;
    if (screen->ui->screen.touch && steps[advice->step].touch_text)
        text = steps[advice->step].touch_text;
    PL_BEGIN(screen->ui, PL_PANEL, .key = "advice", .style = "lesson");
    PL_ADD(screen->ui, PL_LABEL, .key = "advice-title", .level = 2, .live = true,
           .text = pl_say(screen->words, steps[advice->step].title, slots),
           .detail = lesson ? PL_SAY(screen->words, SAY_COUNT_PROGRESS, {"n", .number = lesson},
                                     {"total", .number = LESSONS})
                            : NULL);
    PL_ADD(screen->ui, PL_LABEL, .text = pl_say(screen->words, text, slots), .marked_up = true);
    if (advice->has_place) zoo_compass(screen, advice->place);
    pl_ui_end(screen->ui);
}
