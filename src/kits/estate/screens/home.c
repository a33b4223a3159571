// The home: the room that the hero stands in, and the morning's notes beside it.
#include "engine/stage.h"
#include "kits/estate/screens/view.h"

#include <string.h>

// For a hero whose home has no sections, or who has none.
static const estate_object lodging_objects[] = {{.picture = "kit:prop-front-door",
                                                 .use = ESTATE_EXIT,
                                                 .x = 1000,
                                                 .y = 156,
                                                 .width = 200,
                                                 .height = 370},

                                                {.picture = "builtin:ledger",
                                                 .use = ESTATE_REPORT,
                                                 .x = 760,
                                                 .y = 346,
                                                 .width = 92,
                                                 .height = 92},
                                                {.picture = "builtin:newspaper",
                                                 .use = ESTATE_GAZETTE,
                                                 .x = 862,
                                                 .y = 350,
                                                 .width = 90,
                                                 .height = 90}};
static const estate_room lodging = {
    .picture = "kit:room-bedroom", .has_desk = true, .width = 1280, .height = 720};

// "mc_bedroom" → "Bedroom", "back_yard" → "Back yard".
static const char *room_name(const estate_page *page, const char *section) {
    char *name = pl_text_copy(page->arena, section + (pl_text_starts(section, "mc_") ? 3 : 0));
    for (char *c = name; *c; c++)
        if (*c == '_' || *c == '-') *c = ' ';
    if (*name >= 'a' && *name <= 'z') *name += 'A' - 'a';
    return name;
}

static const char *link_name(const estate_page *page, const estate_object *object) {
    switch (object->use) {
    case ESTATE_REPORT: return "Daily report";
    case ESTATE_GAZETTE: return "Gazette";
    case ESTATE_EXIT: return "Out to the city";
    case ESTATE_DOOR: return room_name(page, object->location);
    case ESTATE_SCENERY: break;
    }
    return object->tooltip;
}

// The number is the object's place among those shown. A name makes for a clearer replay.
static const char *walk_command(const estate_page *page, const estate_object *object, int number) {
    if (!object->json)
        return object->use == ESTATE_EXIT     ? "@go city"
               : object->use == ESTATE_REPORT ? "@read report"
                                              : "@read gazette";
    const char *word = pl_text_empty(object->name) ? object->location : object->name;
    if (strpbrk(word, "\"\r\n") || estate_find_object(page->state, word) != object)
        return ESTATE_TEXT(page, "walk %d", number);
    return ESTATE_TEXT(page, "walk %s", pl_command_quote(page->arena, word));
}

static void draw_object(const estate_page *page, pl_stage *stage, const estate_object *object,
                        int number) {
    float x = object->x + object->width / 2;
    float y = object->y + object->height / 2;
    PL_DRAW(stage, PL_IMAGE, .picture = object->picture, .x = x, .y = y, .width = object->width,
            .height = object->height);
    bool is_link = object->use != ESTATE_SCENERY;
    if (!is_link && pl_text_empty(object->tooltip)) return;
    const char *command = is_link ? walk_command(page, object, number) : NULL;
    const char *name = link_name(page, object);
    // Only the part that is inside the picture can be pointed at.
    float left = PL_CLAMP(object->x, 0, stage->width);
    float top = PL_CLAMP(object->y, 0, stage->height);
    float width = PL_CLAMP(object->x + object->width, 0, stage->width) - left;
    float height = PL_CLAMP(object->y + object->height, 0, stage->height) - top;
    if (width <= 0 || height <= 0) return;
    pl_stage_hit(stage,
                 &(pl_hit){.key = is_link ? command : ESTATE_TEXT(page, "object %d", number),
                           .x = left + width / 2,
                           .y = top + height / 2,
                           .width = width,
                           .height = height,
                           .label = name,
                           .tooltip = pl_text_empty(object->tooltip) ? name : object->tooltip,
                           .command = command,
                           .disabled = is_link ? NULL : object->tooltip});
}

static void show_room(const estate_page *page, const estate_room *room, const char *title,
                      const estate_object **objects, int count) {
    pl_stage *stage = pl_stage_new(page->arena, room->width, room->height);
    PL_DRAW(stage, PL_IMAGE, .picture = room->picture, .cover = true, .x = room->width / 2,
            .y = room->height / 2, .width = room->width, .height = room->height);
    float scale = room->width / lodging.width;
    if (room->has_desk)
        PL_DRAW(stage, PL_IMAGE, .picture = "kit:prop-desk", .x = 855 * scale, .y = 505 * scale,
                .width = 230 * scale, .height = 190 * scale);
    for (int i = 0; i < count; i++) draw_object(page, stage, objects[i], i + 1);
    PL_BEGIN(page->ui, PL_PANEL, .key = ESTATE_TEXT(page, "room %s %d", title, page->state->day),
             .style = "room");
    PL_ADD(page->ui, PL_STAGE, .key = "stage", .stage = stage, .label = title);
    pl_ui_end(page->ui);

    pl_ui_panel(page->ui, "row ways");
    PL_ADD(page->ui, PL_LABEL, .key = "room-name", .style = "grow", .level = 2, .text = title,
           .live = true);
    for (int i = 0; i < count; i++) {
        estate_use use = objects[i]->use;
        if (use != ESTATE_DOOR && use != ESTATE_EXIT) continue;
        PL_ADD(page->ui, PL_BUTTON, .style = "small", .text = link_name(page, objects[i]),
               .picture = use == ESTATE_EXIT ? "builtin:cityscape" : "builtin:door",
               .command = walk_command(page, objects[i], i + 1));
    }
    pl_ui_end(page->ui);
}

static void show_lodging(const estate_page *page) {
    const estate_state *state = page->state;
    const estate_object *objects[PL_COUNT(lodging_objects)];
    for (int i = 0; i < PL_COUNT(objects); i++) objects[i] = &lodging_objects[i];
    show_room(page, &lodging,
              state->home < 0 ? "A rented room" : state->holdings[state->home].building->name,
              objects, PL_COUNT(objects));
}

static void show_section(const estate_page *page, const estate_room *room) {
    const estate_holding *home = &page->state->holdings[page->state->home];
    const estate_object **shown = PL_NEW(page->arena, const estate_object *, room->objects.count);
    int count = 0;
    for (int i = 0; i < room->objects.count; i++)
        if (estate_object_shows(home, &room->objects.items[i]))
            shown[count++] = &room->objects.items[i];
    const char *name =
        room_name(page, home->building->sections.items[page->state->section].key.name);
    show_room(page, room, ESTATE_TEXT(page, "%s · %s", home->building->name, name), shown, count);
}

static void show_morning(const estate_page *page) {
    pl_ui *ui = page->ui;
    const estate_state *state = page->state;
    PL_BEGIN(ui, PL_PANEL, .key = "morning", .style = "card morning",
             .text = state->day == 1 ? "Your first morning" : "Good morning");
    if (state->day == 1) {
        if (ui->game->info.tagline) pl_ui_text(ui, "muted", "%s", ui->game->info.tagline);
        pl_ui_text(ui, NULL, "To win, %s.", estate_goal_text(page));
    } else {
        bool several = page->view->days_ended > 1;
        double profit =
            (double)(several ? page->view->gold_change
                             : state->records[(state->day - 1) % ESTATE_DAYS_KEPT].profit);
        PL_ADD(ui, PL_LABEL, .key = "profit",
               .style = ESTATE_TEXT(page, "big %s", estate_tone(profit)), .picture = "builtin:coin",
               .text = estate_signed(page, profit),
               .detail = several ? ESTATE_TEXT(page, "over the last %s",
                                               estate_days(page, page->view->days_ended))
                                 : "yesterday's profit");
    }
    const estate_story *story = estate_story_of(state, state->day);
    if (story && story->clients != 1)
        PL_ADD(ui, PL_LABEL, .style = "small hearsay", .picture = "builtin:newspaper",
               .text = story->text);
    double worth = (double)estate_net_worth(state);
    estate_rank rank = estate_rank_at(page->settings, worth);
    if (rank.next)
        PL_ADD(ui, PL_METER, .key = "rank", .style = "small fame", .picture = "builtin:trophy",
               .text = rank.title, .value = PL_MAX(0, worth), .max = rank.next_worth,
               .value_text =
                   ESTATE_TEXT(page, "%s at %s", rank.next, estate_number(page, rank.next_worth)),
               .tooltip = "The town's name for you follows your net worth.");
    PL_ADD(ui, PL_METER, .style = "small", .picture = "builtin:bed", .text = "Your energy",
           .value = state->energy, .max = 1,
           .value_text = pl_words_percent(page->arena, state->energy),
           .tooltip = "A clean, comfortable home keeps you rested, and a rested owner coaches "
                      "every crew to greater skill.");
    pl_ui_end(ui);
}

void estate_show_home(const estate_page *page) {
    const estate_room *room = estate_room_now(page->state);
    pl_ui_panel(page->ui, "walk");
    if (room)
        show_section(page, room);
    else
        show_lodging(page);
    pl_ui_end(page->ui);
    pl_ui_panel(page->ui, "notes");
    show_morning(page);
    estate_show_advice(page);
    pl_ui_end(page->ui);
}
