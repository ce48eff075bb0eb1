# These need OpenGL; the end-to-end ones need Xvfb and xdotool too.
find_program(PENTAGLOW_XVFB Xvfb)
find_program(PENTAGLOW_XDOTOOL xdotool)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT PENTAGLOW_XVFB OR NOT PENTAGLOW_XDOTOOL)
    message(WARNING "The window's tests are left out: they need Linux, Xvfb and xdotool")
    return()
endif()

pentaglow_tests(window pentaglow::client)
target_compile_definitions(test_window PRIVATE PENTAGLOW_PROGRAM="$<TARGET_FILE:pentaglow>")
add_dependencies(test_window pentaglow)
# Mesa keeps memory to the end, and is unloaded before a leak report could name it.
set_property(TEST window APPEND PROPERTY ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
