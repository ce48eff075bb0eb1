add_executable(pentaglow desktop/main.cpp)
pentaglow_compile_options(pentaglow)
target_link_libraries(pentaglow PRIVATE pentaglow::cli pentaglow::client)
