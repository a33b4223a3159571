// The page's way to the parts of a 3D stage, which stay in memory until the next frame.
#include "engine/scene.h"
#include "wasm/bridge.h"

PL_EXPORT("scene_part") const pl_bytes *pl_scene_export(pl_scene *scene, int part, int index) {
    return pl_bridge_reply(scene->read(scene, part, index));
}
