// From what an author wrote as a picture to an asset's name.
#include "content/loader/state.h"
#include "content/picture.h"

#include <stdlib.h>
#include <string.h>

// "Red Apple", "red_apple" and "builtin:red-apple" are all red-apple.
static const char *plain_name(pl_arena *arena, const char *written) {
    char *name = pl_text_lower(arena, written + (pl_text_starts(written, "builtin:") ? 8 : 0));
    for (char *c = name; *c; c++) {
        if (*c == ' ' || *c == '_') *c = '-';
    }
    // The set of pictures puts a word before these emoji's own names.
    static const char *const people[] = {"elf",          "fairy",   "genie",  "mage", "superhero",
                                         "supervillain", "vampire", "zombie", NULL};
    return pl_text_index(people, name) >= 0 ? pl_format(arena, "person-%s", name) : name;
}

static bool has_word(const char *name, const char *word) {
    size_t size = strlen(word);
    for (const char *at = name; size && (at = strstr(at, word)); at++) {
        if ((at == name || at[-1] == '-') && (!at[size] || at[size] == '-')) return true;
    }
    return false;
}

static const char *nearest_builtin(pl_loader *loader, const char *name) {
    pl_nearest nearest = {.word = name};
    const char *with_word = NULL;
    if (!pl_load_may_compare(loader, loader->pictures.count)) return NULL;
    for (int i = 0; i < loader->pictures.count; i++) {
        const char *other = loader->pictures.names[i];
        pl_nearest_offer(&nearest, other);
        if (has_word(other, name) && (!with_word || strlen(other) < strlen(with_word)))
            with_word = other;
    }
    return with_word ? with_word : nearest.best;
}

const char *pl_load_builtin_picture(pl_loader *loader, const char *name, const pl_place *place) {
    if (pl_text_empty(name)) return NULL;
    const pl_picture_names *known = &loader->pictures;
    const char *plain = plain_name(loader->arena, name);
    // A page has no list of names: it shows those that it carries.
    bool exists = known->count == 0
                      ? !plain[strspn(plain, "abcdefghijklmnopqrstuvwxyz0123456789-")]
                      : bsearch((const void *)&plain, (const void *)known->names,
                                (size_t)known->count, sizeof plain, pl_compare_texts) != NULL;
    if (exists) return pl_format(loader->arena, "builtin:%s", plain);
    if (!place || loader->quick || loader->no_media) return NULL;
    const char *nearest = nearest_builtin(loader, plain);
    pl_warning(loader->problems, "unknown-picture", *place, "there is no built-in picture \"%s\"",
               name);
    if (nearest) {
        pl_fix(loader->problems, "write \"%s\", or an emoji", nearest);
    } else {
        pl_fix(loader->problems,
               "write an emoji, or an emoji's English name, such as \"red-apple\"");
    }
    return NULL;
}

static bool is_emoji(const char *text) {
    bool has_symbol = false;
    for (const char *c = text; *c; c++) {
        if ((*c | 32) >= 'a' && (*c | 32) <= 'z') return false;
        has_symbol |= (*c & 0x80) != 0;
    }
    return has_symbol && pl_text_width(text) <= 16;
}

static void report_missing_file(pl_loader *loader, const char *path, pl_place place) {
    pl_nearest nearest = {.word = pl_path_stem(loader->arena, path)};
    const char *best = NULL;
    bool may_search = pl_load_may_compare(loader, loader->files->list.count);
    for (int i = 0; may_search && i < loader->files->list.count; i++) {
        const char *other = loader->files->list.items[i].path, *before = nearest.best;
        if (pl_media_type(other)) pl_nearest_offer(&nearest, pl_path_stem(loader->arena, other));
        if (nearest.best != before) best = other;
    }
    pl_warning(loader->problems, "missing-picture", place, "the picture \"%s\" is not in the game",
               path);
    if (best) {
        pl_fix(loader->problems, "write \"%s\", or add the file", best);
    } else {
        pl_fix(loader->problems, "add the file, or name a built-in picture such as \"red-apple\"");
    }
}

// Each file is scanned once, however many things show it.
static pl_picture_fault fault_of(pl_loader *loader, const pl_file *file) {
    pl_loader_state *state = loader->state;
    int known = pl_index_get(&state->picture_faults, file->path);
    if (known >= 0) return state->faults.items[known];
    pl_arena scratch = {0};
    pl_picture_info info = pl_picture_scan(&scratch, file->path, file->bytes);
    pl_picture_fault fault = {.text = pl_text_copy(loader->arena, info.fault),
                              .is_drawn = info.damage < PL_PICTURE_UNDRAWABLE};
    pl_arena_free(&scratch);
    pl_index_set(loader->arena, &state->picture_faults, file->path, state->faults.count);
    return *PL_PUSH(loader->arena, state->faults) = fault;
}

static const char *file_picture(pl_loader *loader, const char *written, pl_place place) {
    char *path = pl_text_copy(loader->arena, written);
    for (char *c = path; (c = strchr(c, '\\'));) *c = '/';
    while (*path == '/' || pl_text_starts(path, "./")) path++;
    const pl_file *file = pl_files_find(loader->files, path);
    if (loader->quick || loader->no_media) return file ? file->path : NULL;
    if (!file) {
        report_missing_file(loader, written, place);
        return NULL;
    }
    pl_picture_fault fault = fault_of(loader, file);
    if (fault.text) {
        pl_warning(loader->problems, "bad-picture", place,
                   "the picture \"%s\" cannot be shown%s: %s", written,
                   fault.is_drawn ? " whole" : "", fault.text);
        pl_fix(loader->problems, "mend the file, or save it again as SVG, PNG, JPEG or WebP");
    }
    return fault.is_drawn ? file->path : NULL;
}

const char *pl_load_picture(pl_loader *loader, const char *written, pl_place place) {
    if (pl_text_empty(written)) return NULL;
    written = pl_text_trim(loader->arena, written);
    if (strpbrk(written, "./\\")) return file_picture(loader, written, place);
    if (is_emoji(written)) return pl_format(loader->arena, "emoji:%s", written);
    return pl_load_builtin_picture(loader, written, &place);
}
