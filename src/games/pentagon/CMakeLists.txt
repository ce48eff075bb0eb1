pentaglow_room(pentagon PUBLIC pentaglow::core)
