// Small pieces that the online screens share.
#include "engine/online/screens/screens.h"

const char *pl_online_coins(pl_arena *arena, const pl_online_client *client, int64_t amount) {
    return pl_parcel_words(arena, client->rules, (pl_parcel){client->rules->coin, amount});
}

int64_t pl_online_held(const pl_online_client *client, int good) {
    return client->kit->held(client->session->state, good);
}

const char *pl_online_busy(const pl_ui *ui, const pl_online_client *client) {
    if (client->link.is_cut_off) return PL_SAY(ui->words, ONLINE_CUT_OFF);
    return client->request.method ? PL_SAY(ui->words, ONLINE_WAITING) : NULL;
}

const char *pl_online_player(const pl_ui *ui, const pl_json *object, const char *key) {
    const char *name = pl_text_in(object, key);
    return *name ? name : PL_SAY(ui->words, ONLINE_FORMER_PLAYER);
}

const char *pl_online_ago(const pl_ui *ui, const pl_online_client *client, const pl_json *time) {
    double age = -pl_online_seconds_until(client, time);
    if (age < 60) return PL_SAY(ui->words, ONLINE_JUST_NOW);
    return PL_SAY(ui->words, ONLINE_AGO, {"time", pl_say_duration(ui->words, age)});
}

const char *pl_online_tabs(pl_ui *ui, const char *key, int label, const pl_online_tab *tabs) {
    const char *open = pl_view_get(ui->view, key, tabs->value);
    bool is_inner = ui->open->first != NULL;
    PL_BEGIN(ui, PL_TABS, key, is_inner ? "online-inner" : NULL, .label = PL_SAY(ui->words, label));
    for (; tabs->value; tabs++) {
        PL_ADD(ui, PL_BUTTON, pl_format(ui->arena, "online-%s", tabs->value),
               is_inner ? "quiet" : NULL, .text = PL_SAY(ui->words, tabs->phrase),
               .selected = pl_text_is(open, tabs->value),
               .command = pl_format(ui->arena, "@set %s %s\n@set page-online", key, tabs->value));
    }
    pl_ui_end(ui);
    return open;
}

int pl_online_page_number(const pl_ui *ui) {
    return PL_CLAMP(pl_view_get_int(ui->view, "page-online", 0), 0, 9999) + 1;
}

void pl_online_pager(pl_ui *ui, const pl_json *list, int shown, int size) {
    int first = (pl_online_page_number(ui) - 1) * size;
    bool has_more = pl_int_in(list, "next") > 0;
    int end = first + (has_more ? size : PL_MAX(shown, 1));
    pl_ui_pager(ui, (pl_pager){.name = "online",
                               .count = end + has_more,
                               .size = size,
                               .first = first,
                               .end = end,
                               .has_no_total = true});
}

void pl_online_empty(pl_ui *ui, const pl_json *loaded, int phrase) {
    PL_ADD(ui, PL_LABEL, "online-empty", "card muted online-empty",
           .text = PL_SAY(ui->words, loaded ? phrase : ONLINE_ASKING));
}

void pl_online_row(pl_ui *ui, bool is_heading, const char *style, const char *const *cells) {
    PL_BEGIN(ui, PL_ROW, .style = style, .level = is_heading);
    for (; *cells; cells++) PL_ADD(ui, PL_LABEL, .text = *cells);
    pl_ui_end(ui);
}
