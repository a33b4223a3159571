// Finds the game's own pictures, and checks each file by itself.
#include "kits/match3/content/loading.h"

#include "content/picture.h"
#include "content/suggest.h"

#include <stdio.h>
#include <string.h>

enum { MAX_MEDIA_BYTES = 2000000, LONGEST_MEDIA_KEY = 512 };

static const char *const picture_types[] = {".svg",  ".png",  ".jpg", ".jpeg",
                                            ".jfif", ".webp", ".gif", NULL};
static const char *const flat_folders[] = {"amulets", "backdrops", "boards", "specials", "covers",
                                           "badges",  "relics",    "pieces", NULL};
static const char *const nested_folders[] = {"amulet-sets", "floors", "icons", NULL};

typedef struct {
    const char *path;
    pl_bytes markup;
} drawing;

typedef struct {
    m3_loading *load;
    pl_index ids; // of elements in icons
    PL_LIST_OF(drawing) drawings;
} scan;

static int find(const m3_content *content, const char *folder, const char *name) {
    char key[LONGEST_MEDIA_KEY];
    if (snprintf(key, sizeof key, "%s/%s", folder, name) >= (int)sizeof key) return -1;
    if (pl_text_is_ascii(key)) return pl_index_get(&content->media_index, key);
    pl_arena scratch = {0};
    int place = pl_index_get(&content->media_index, pl_text_fold(&scratch, key));
    pl_arena_free(&scratch);
    return place;
}

const m3_media *m3_media_find(const m3_content *content, const char *folder, const char *name) {
    int place = find(content, folder, name);
    return place < 0 ? NULL : &content->media.items[place];
}

const char *m3_media_path(const m3_content *content, const char *folder, const char *name) {
    const m3_media *media = m3_media_find(content, folder, name);
    return media ? media->path : NULL;
}

const char *m3_use_media(const m3_loading *load, const char *folder, const char *name) {
    int place = find(load->content, folder, name);
    if (place < 0) return NULL;
    load->content->media.items[place].used = true;
    return load->content->media.items[place].path;
}

const char *m3_nearest_media(const m3_loading *load, const char *folder, const char *name) {
    pl_nearest nearest = {.word = name};
    for (int i = 0; pl_problems_have_room(load->problems) && i < load->content->media.count; i++) {
        const m3_media *media = &load->content->media.items[i];
        if (pl_text_is(media->folder, folder)) pl_nearest_offer(&nearest, media->name);
    }
    return nearest.best;
}

static void check_shared_ids(scan *s, const char *path, const pl_picture_info *info) {
    for (int i = 0; i < info->ids.count; i++) {
        const pl_svg_element *element = &info->ids.items[i];
        int known = pl_index_get(&s->ids, element->id);
        if (known < 0) {
            pl_index_set(s->load->arena, &s->ids, element->id, s->drawings.count);
            *PL_PUSH(s->load->arena, s->drawings) = (drawing){path, element->markup};
            continue;
        }
        const drawing *first = &s->drawings.items[known];
        if (first->path == path ||
            (first->markup.size == element->markup.size &&
             memcmp(first->markup.data, element->markup.data, first->markup.size) == 0)) {
            continue;
        }
        pl_error(s->load->problems, "icon-id-clash", pl_at_file(path),
                 "the id \"%s\" names another drawing in %s, and icons share their ids",
                 m3_clip(s->load, element->id), first->path);
        pl_fix(s->load->problems, "rename it here, and in each url(#…) that points to it");
    }
}

static pl_place at_line(const m3_loading *load, const pl_file *file, int line) {
    pl_place place = pl_at_file(file->path);
    const pl_source *source = pl_source_decode(load->arena, file->path, file->bytes);
    if (line < 1 || line > source->line_starts.count) return place;
    uint32_t start = (uint32_t)source->line_starts.items[line - 1];
    place.span = (pl_span){source, start, start};
    return place;
}

static void scan_picture(scan *s, const pl_file *file, m3_media *media) {
    m3_loading *load = s->load;
    bool is_icon = pl_text_starts(media->folder, "icons/");
    if (!is_icon && !load->warns) return;
    pl_picture_info info = pl_picture_scan(load->arena, file->path, file->bytes);
    if (info.fault && info.damage != PL_PICTURE_MALFORMED) {
        if (info.damage == PL_PICTURE_INCOMPLETE)
            memcpy(media->view_box, info.view_box, sizeof media->view_box);
        pl_warning(load->problems, "bad-picture", pl_at_file(file->path),
                   "this picture may not show: %s", info.fault);
        pl_fix(load->problems, "save it again from the program that drew it");
    } else if (info.fault) {
        pl_error(load->problems, "bad-picture", at_line(load, file, info.fault_line),
                 "this picture cannot be drawn: %s", info.fault);
        pl_fix(load->problems,
               "make it one well-formed <svg> element, or save it again as plain SVG");
    } else if (is_icon && !info.has_view_box) {
        pl_error(load->problems, "no-view-box", at_line(load, file, 1),
                 "this icon has no viewBox, so it cannot be scaled");
        pl_fix(load->problems, "give its size in the <svg> tag: viewBox=\"0 0 64 64\"");
    } else if (is_icon) {
        memcpy(media->view_box, info.view_box, sizeof media->view_box);
        check_shared_ids(s, file->path, &info);
    }
}

// The new entry, or NULL if an earlier file of that name outranks this one.
static m3_media *add(const m3_loading *load, const pl_file *file, const char *folder,
                     const char *name) {
    m3_content *content = load->content;
    if (!pl_text_ends(file->path, ".svg") && file->bytes.size > MAX_MEDIA_BYTES) {
        pl_warning(load->problems, "large-file", pl_at_file(file->path),
                   "this file is %.1f MB, all of which goes into the built game",
                   (double)file->bytes.size / 1e6);
        pl_fix(load->problems, "shrink it to 2 MB or less");
    }
    int place = find(content, folder, name);
    if (place < 0) {
        const char *key = pl_text_fold(load->arena, pl_format(load->arena, "%s/%s", folder, name));
        pl_index_set(load->arena, &content->media_index, key, content->media.count);
        *PL_PUSH(load->arena, content->media) =
            (m3_media){folder, name, file->path, .bytes = file->bytes};
        return &content->media.items[content->media.count - 1];
    }
    m3_media *earlier = &content->media.items[place];
    bool wins = pl_text_ends(earlier->path, ".svg") && !pl_text_ends(file->path, ".svg");
    pl_warning(load->problems, "same-name", pl_at_file(wins ? earlier->path : file->path),
               "%s has the same name, and is used instead", wins ? file->path : earlier->path);
    pl_fix(load->problems, "remove or rename one of the two");
    if (!wins) return NULL;
    earlier->path = file->path;
    earlier->bytes = file->bytes;
    return earlier;
}

static bool is_passed_over(const char *path) {
    return pl_path_name(path)[0] == '.' || pl_text_ends(path, ".md") || pl_text_ends(path, ".txt");
}

static bool has_type(const m3_loading *load, const char *path, const char *const *types) {
    if (pl_text_index(types, pl_text_lower(load->arena, pl_path_extension(path))) >= 0) return true;
    pl_warning(load->problems, "unknown-file-type", pl_at_file(path),
               "this is not a kind of file that the game can use here, and is left out");
    pl_fix(load->problems, "save it as %s", pl_choices_text(load->arena, types, -1));
    return false;
}

// A picture's folder under images/, or NULL if the format has no such folder.
static const char *picture_folder(pl_arena *arena, const char *path) {
    const char *inside = path + strlen("images/"), *name = pl_path_name(path);
    if (name == inside) return "";
    char *folder = pl_text_lower(arena, pl_text_slice(arena, inside, (size_t)(name - inside - 1)));
    const char *slash = strchr(folder, '/');
    if (!slash) return pl_text_index(flat_folders, folder) >= 0 ? folder : NULL;
    const char *group = pl_text_slice(arena, folder, (size_t)(slash - folder));
    return pl_text_index(nested_folders, group) >= 0 && !strchr(slash + 1, '/') ? folder : NULL;
}

static void add_picture(scan *s, const pl_file *file) {
    m3_loading *load = s->load;
    const char *folder = picture_folder(load->arena, file->path);
    if (!folder || is_passed_over(file->path)) return;
    char *name = pl_text_lower(load->arena,
                               pl_text_trim(load->arena, pl_path_stem(load->arena, file->path)));
    for (char *space = strchr(name, ' '); space; space = strchr(space, ' ')) *space = '-';
    bool is_icon = pl_text_starts(folder, "icons/"), is_svg = pl_text_ends(file->path, ".svg");
    if (is_icon && !is_svg) {
        pl_warning(load->problems, "unknown-file-type", pl_at_file(file->path),
                   "icons must be SVG, so this file is left out");
        pl_fix(load->problems, "save it as .svg, or move it out of images/icons/ and write its "
                               "path as the thing's \"picture\"");
        return;
    }
    if (!*folder &&
        (!pl_text_is(name, "favicon") || !(is_svg || pl_text_ends(file->path, ".png")))) {
        return;
    }
    if (!has_type(load, file->path, picture_types)) return;
    if (pl_text_is(folder, "amulets") && !m3_is_id(name)) {
        pl_warning(load->problems, "bad-id", pl_at_file(file->path),
                   "this amulet is left out, because its name is not an id");
        pl_fix(load->problems, "name it in letters, digits and hyphens, with a letter first");
        return;
    }
    m3_media *media = add(load, file, folder, name);
    if (!media) return;
    media->used = is_icon || pl_text_is(folder, "specials") || pl_text_is(folder, "amulets");
    load->has_amulet_pictures |= pl_text_is(folder, "amulets") && !pl_text_is(name, "sun");
    scan_picture(s, file, media);
}

void m3_read_media(m3_loading *load) {
    m3_box *map = &load->content->map_sheet;
    *map = (m3_box){.width = M3_MAP_WIDTH, .height = M3_MAP_HEIGHT};
    if (!load->has_media) return;
    scan s = {.load = load};
    pl_file_range pictures = pl_files_under(load->loader->files, "images/");
    for (int i = 0; i < pictures.count; i++) add_picture(&s, &pictures.items[i]);
    const m3_media *background = m3_media_find(load->content, "icons/map", "background");
    load->knows_map = !background || (background->view_box[2] > 0 && background->view_box[3] > 0);
    if (!background || !load->knows_map) return;
    const double *box = background->view_box;
    *map = (m3_box){.left = box[0], .top = box[1], .width = box[2], .height = box[3]};
}
