#include "kits/toy/screens/screens.h"

#include "engine/parts.h"
#include "engine/words/phrases.h"
#include "kits/toy/words/words.h"

enum { JARS_ON_A_PAGE = 12 };

const char *toy_say_score(pl_words words, double turns) {
    return PL_SAY(words, SAY_SCORE, {"n", .number = turns});
}

static void draw_jar(const toy_state *state, pl_ui *ui, int index) {
    const toy_jar *jar = &state->content->jars.items[index];
    pl_widget pour = {.text = PL_SAY(ui->words, SAY_POUR),
                      .style = "primary",
                      .command =
                          pl_format(ui->arena, "pour %s", pl_command_quote(ui->arena, jar->id)),
                      .disabled = toy_refusal(ui->words, state, index)};
    pl_ui_begin_ware(ui, &(pl_ware){.id = jar->id,
                                    .picture = jar->picture,
                                    .name = jar->name,
                                    .desc = jar->desc,
                                    .buy = pour});
    PL_ADD(ui, PL_METER, .text = PL_SAY(ui->words, SAY_DROPS, {"n", .number = state->drops[index]}),
           .value = state->drops[index], .max = jar->size);
    pl_ui_end(ui);
}

void toy_draw(const void *any_state, pl_ui *ui) {
    const toy_state *state = any_state;
    pl_ui_panel(ui, "spread");
    PL_ADD(ui, PL_LABEL, .level = 1, .text = ui->game->info.title);
    PL_ADD(ui, PL_BUTTON, .key = "menu", .text = PL_SAY(ui->words, PL_SAY_MENU),
           .command = "!menu");
    pl_ui_end(ui);
    PL_UI_SAY(ui, NULL, SAY_GOAL, {"n", .number = PL_MAX(0, state->content->turns - state->turns)});
    pl_pager pager = pl_ui_page(ui, "jars", state->content->jars.count, JARS_ON_A_PAGE);
    pl_ui_panel(ui, "cards");
    for (int i = pager.first; i < pager.end; i++) draw_jar(state, ui, i);
    pl_ui_end(ui);
    pl_ui_pager(ui, pager);
    if (toy_status(state) == PL_PLAYING) return;
    pl_ending_card card = {.won = toy_status(state) == PL_WON,
                           .message = toy_say_score(ui->words, state->turns)};
    pl_ui_begin_ending(ui, &card);
    pl_ui_end_ending(ui, &card);
}

void toy_assets(const void *any_content, pl_arena *arena, pl_texts *names) {
    const toy_content *content = any_content;
    for (int i = 0; i < content->jars.count; i++)
        *PL_PUSH(arena, *names) = content->jars.items[i].picture;
}
