#include "engine/frame.h"

#include "engine/session.h"

#include <math.h>

typedef struct {
    pl_arena *arena;
    pl_writer *out;
    pl_buf *sprites;
    pl_index places; // of the current stage's texts
    pl_texts texts;
} frame;

// What is empty, false or zero is left out.
static void text_member(pl_writer *out, const char *key, const char *text) {
    if (!pl_text_empty(text)) pl_write_text(out, key, text);
}

static void flag_member(pl_writer *out, const char *key, bool flag) {
    if (flag) pl_write_bool(out, key, true);
}

static void number_member(pl_writer *out, const char *key, double number) {
    if (number != 0 && isfinite(number)) pl_write_number(out, key, number);
}

// A float has few digits worth sending.
static void write_float(pl_writer *out, const char *key, float number) {
    pl_write_number(out, key, isfinite(number) ? round(number * 1e4) / 1e4 : 0);
}

static void write_sound(pl_writer *out, const char *key, const pl_sound *sound) {
    pl_begin_object(out, key);
    text_member(out, "recording", sound->recording);
    pl_begin_array(out, "tones");
    for (int i = 0; i < sound->count; i++) {
        const pl_tone *tone = &sound->tones[i];
        const float numbers[] = {tone->start, tone->seconds, tone->hertz, tone->to_hertz,
                                 tone->gain};
        pl_begin_array(out, NULL);
        pl_write_int(out, NULL, tone->wave);
        for (int n = 0; n < PL_COUNT(numbers); n++) write_float(out, NULL, numbers[n]);
        pl_end_array(out);
    }
    pl_end_array(out);
    pl_end_object(out);
}

static uint32_t text_place(frame *f, const char *text) {
    if (pl_text_empty(text)) return 0;
    int place = pl_index_get(&f->places, text);
    if (place < 0) {
        *PL_PUSH(f->arena, f->texts) = text;
        place = f->texts.count;
        pl_index_set(f->arena, &f->places, text, place);
    }
    return (uint32_t)place;
}

static void pack_sprite(frame *f, const pl_sprite *sprite) {
    pl_packed_sprite packed = {
        .key = sprite->key,
        .shape = sprite->shape,
        .motion = sprite->motion,
        .ease = sprite->ease,
        .mirrored = sprite->mirrored,
        .pixelated = sprite->pixelated,
        .cover = sprite->cover,
        .x = sprite->x,
        .y = sprite->y,
        .width = sprite->width,
        .height = sprite->height,
        .turn = sprite->turn,
        .fade = sprite->fade,
        .line = sprite->line,
        .radius = sprite->radius,
        .tint_strength = sprite->tint_strength,
        .ease_seconds = sprite->ease_seconds,
    };
    packed.picture = text_place(f, sprite->picture);
    packed.text = text_place(f, sprite->text);
    packed.fill = text_place(f, sprite->fill);
    packed.stroke = text_place(f, sprite->stroke);
    packed.fill_to = text_place(f, sprite->fill_to);
    packed.filter = text_place(f, sprite->filter);
    packed.tint = text_place(f, sprite->tint);
    pl_buf_add(f->sprites, &packed, sizeof packed);
}

static void write_burst(pl_writer *out, const pl_burst *burst) {
    pl_begin_object(out, NULL);
    write_float(out, "x", burst->x);
    write_float(out, "y", burst->y);
    write_float(out, "spread", burst->spread);
    pl_write_int(out, "count", burst->count);
    text_member(out, "colour", burst->colour);
    text_member(out, "colourToo", burst->colour_too);
    text_member(out, "text", burst->text);
    pl_end_object(out);
}

static void write_step(frame *f, const char *key, const pl_step *step) {
    pl_writer *out = f->out;
    pl_begin_object(out, key);
    write_float(out, "seconds", step->seconds);
    pl_write_int(out, "first", (int64_t)(f->sprites->size / sizeof(pl_packed_sprite)));
    pl_write_int(out, "count", step->sprites.count);
    for (int i = 0; i < step->sprites.count; i++) pack_sprite(f, &step->sprites.items[i]);
    pl_begin_array(out, "bursts");
    for (int i = 0; i < step->bursts.count; i++) write_burst(out, &step->bursts.items[i]);
    pl_end_array(out);
    pl_begin_array(out, "sounds");
    for (int i = 0; i < step->sounds.count; i++) write_sound(out, NULL, &step->sounds.items[i]);
    pl_end_array(out);
    pl_end_object(out);
}

static void write_guards(pl_writer *out, const pl_confirm *confirm, bool once) {
    flag_member(out, "once", once);
    if (pl_text_empty(confirm->question)) return;
    pl_begin_object(out, "confirm");
    pl_write_text(out, "question", confirm->question);
    text_member(out, "loss", confirm->loss);
    text_member(out, "yes", confirm->yes);
    pl_end_object(out);
}

static void write_hit(pl_writer *out, const pl_hit *hit) {
    pl_begin_object(out, NULL);
    text_member(out, "key", hit->key);
    write_float(out, "x", hit->x);
    write_float(out, "y", hit->y);
    write_float(out, "width", hit->width);
    write_float(out, "height", hit->height);
    text_member(out, "label", hit->label);
    text_member(out, "tooltip", hit->tooltip);
    text_member(out, "command", hit->command);
    text_member(out, "swipe", hit->swipe);
    text_member(out, "disabled", hit->disabled);
    flag_member(out, "selected", hit->selected);
    write_guards(out, &hit->confirm, hit->once);
    pl_end_object(out);
}

static void write_stage(frame *f, const pl_stage *stage) {
    pl_writer *out = f->out;
    f->places = (pl_index){0};
    f->texts = (pl_texts){0};
    pl_begin_object(out, "stage");
    write_float(out, "width", stage->width);
    write_float(out, "height", stage->height);
    pl_write_int(out, "serial", stage->serial);
    text_member(out, "done", stage->done);
    text_member(out, "pointer", stage->pointer);
    text_member(out, "keys", stage->keys);
    write_step(f, "backdrop", &stage->backdrop);
    pl_begin_array(out, "steps");
    for (int i = 0; i < stage->steps.count; i++) write_step(f, NULL, &stage->steps.items[i]);
    pl_end_array(out);
    write_step(f, "resting", &stage->resting);
    pl_begin_array(out, "hits");
    for (int i = 0; i < stage->hits.count; i++) write_hit(out, &stage->hits.items[i]);
    pl_end_array(out);
    pl_begin_array(out, "texts");
    for (int i = 0; i < f->texts.count; i++) pl_write_text(out, NULL, f->texts.items[i]);
    pl_end_array(out);
    pl_end_object(out);
}

static void write_field(pl_writer *out, const pl_widget *field) {
    static const char *const modes[] = {"text", "number", "slider", "switch", "choice", "password"};
    pl_write_text(out, "mode", modes[field->mode]);
    flag_member(out, "empty", isnan(field->value));
    if (!field->options) return;
    pl_begin_array(out, "options");
    for (const char *const *option = field->options; *option; option++) {
        pl_write_text(out, NULL, *option);
    }
    pl_end_array(out);
}

static void write_settings(pl_writer *out, const pl_widget *widget) {
    text_member(out, "key", widget->key);
    text_member(out, "style", widget->style);
    text_member(out, "vars", widget->vars);
    text_member(out, "text", widget->text);
    text_member(out, "detail", widget->detail);
    text_member(out, "label", widget->label);
    text_member(out, "tooltip", widget->tooltip);
    text_member(out, "picture", widget->picture);
    text_member(out, "command", widget->command);
    text_member(out, "disabled", widget->disabled);
    text_member(out, "shortcut", widget->shortcut);
    text_member(out, "valueText", widget->value_text);
    flag_member(out, "markedUp", widget->marked_up);
    flag_member(out, "selected", widget->selected);
    flag_member(out, "live", widget->live);
    write_guards(out, &widget->confirm, widget->once);
    number_member(out, "level", widget->level);
    number_member(out, "value", widget->value);
    number_member(out, "min", widget->min);
    number_member(out, "max", widget->max);
    number_member(out, "step", widget->step);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a kit nests its panels
static void write_widget(frame *f, const char *key, const pl_widget *widget) {
    static const char *const types[] = {"panel",  "label", "meter", "button", "field",
                                        "tabs",   "grid",  "row",   "chart",  "picture",
                                        "dialog", "stage", "scene"};
    pl_writer *out = f->out;
    pl_begin_object(out, key);
    pl_write_text(out, "type", types[widget->type]);
    write_settings(out, widget);
    if (widget->type == PL_FIELD) write_field(out, widget);
    if (widget->stage) write_stage(f, widget->stage);
    if (widget->scene) pl_write_int(out, "scene", (int64_t)(uintptr_t)widget->scene);
    if (widget->chart) {
        pl_buf svg = {.arena = f->arena};
        pl_chart_svg(widget->chart, &svg);
        pl_write_text(out, "chart", pl_buf_string(&svg));
    }
    if (widget->first) {
        pl_begin_array(out, "children");
        for (const pl_widget *child = widget->first; child; child = child->next) {
            write_widget(f, NULL, child);
        }
        pl_end_array(out);
    }
    pl_end_object(out);
}

static void write_events(pl_writer *out, const pl_events *events) {
    static const char *const types[] = {"sound", "toast", "announce", "float", "flash"};
    pl_begin_array(out, "events");
    for (int i = 0; events && i < events->list.count; i++) {
        const pl_event *event = &events->list.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "type", types[event->type]);
        text_member(out, "key", event->key);
        text_member(out, "style", event->style);
        text_member(out, "picture", event->picture);
        text_member(out, "text", event->text);
        if (event->type == PL_EVENT_SOUND) write_sound(out, "sound", &event->sound);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_music(pl_writer *out, const pl_music *music) {
    pl_begin_object(out, "music");
    text_member(out, "key", music->key);
    write_float(out, "seconds", music->seconds);
    flag_member(out, "muffled", music->muffled);
    write_sound(out, "sound", &music->sound);
    pl_end_object(out);
}

static void write_timers(pl_writer *out, const pl_ui *ui) {
    pl_begin_array(out, "timers");
    for (int i = 0; i < ui->timers.count; i++) {
        const pl_timer *timer = &ui->timers.items[i];
        pl_begin_object(out, NULL);
        pl_write_text(out, "key", timer->key);
        pl_write_text(out, "command", timer->command);
        pl_write_number(out, "seconds", timer->seconds);
        pl_end_object(out);
    }
    pl_end_array(out);
}

static void write_preferences(pl_writer *out, const pl_view_state *view) {
    pl_begin_object(out, "preferences");
    for (int i = 0; i < PL_MAX_VIEW_VALUES; i++) {
        const pl_view_value *entry = &view->values[i];
        if (entry->preference && entry->key[0]) text_member(out, entry->key, entry->value);
    }
    pl_end_object(out);
}

void pl_frame_write(const pl_ui *ui, const pl_events *events, pl_writer *out, pl_buf *sprites) {
    frame f = {.arena = ui->arena, .out = out, .sprites = sprites};
    pl_begin_object(out, NULL);
    pl_write_text(out, "status", pl_status_name(pl_session_status(ui->session)));
    pl_write_int(out, "revision", ui->session->revision);
    pl_write_int(out, "framesPerSecond", ui->frames_per_second);
    write_preferences(out, ui->view);
    write_timers(out, ui);
    write_events(out, events);
    if (ui->music) write_music(out, ui->music);
    write_widget(&f, "root", ui->root);
    pl_end_object(out);
}
