cmake_minimum_required(VERSION 3.22)
project(pentaglow VERSION 0.1.0 LANGUAGES CXX)

option(PENTAGLOW_CLIENT "Build the pentaglow program (needs SDL2)" ${PROJECT_IS_TOP_LEVEL})
option(PENTAGLOW_TESTS "Build the tests" OFF)
option(PENTAGLOW_WERROR "Treat warnings as errors" OFF)
option(PENTAGLOW_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Toolchain)
include(Rooms)
include(Embed)

add_subdirectory(src/core)
foreach(room games/pentagon games/breakout games/survivors storage launch cli client ../apps)
    if(EXISTS ${PROJECT_SOURCE_DIR}/src/${room}/CMakeLists.txt)
        add_subdirectory(src/${room})
    endif()
endforeach()

if(PENTAGLOW_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
