find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
pentaglow_header_library(expected tl/expected.hpp)
pentaglow_header_library(xxhash xxhash.h)

pentaglow_room(core
    PUBLIC pentaglow::expected fmt::fmt nlohmann_json::nlohmann_json
    PRIVATE pentaglow::xxhash)
